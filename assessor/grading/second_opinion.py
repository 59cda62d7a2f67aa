"""A saved DBN-ELM that grades beside the rubric. It gives a level and no reasons."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from assessor.errors import InputError
from assessor.grading.belief_network import DbnElm
from assessor.grading.descriptors.catalogue import COLUMN
from assessor.grading.profile import Profile

LARGEST_FILE_BYTES = 5_000_000


@dataclass(frozen=True)
class SecondOpinion:
    levels: tuple[str, ...]  # easiest first
    descriptors: tuple[str, ...]
    usual: np.ndarray  # stands in for a descriptor that was not measured, such as a recording's tempo
    network: DbnElm

    def level_indices(self, values: np.ndarray) -> np.ndarray:
        """The level of each row of values, whose columns follow catalogue.NAMES."""
        chosen = values[:, [COLUMN[name] for name in self.descriptors]]
        return self.network.predict(np.where(np.isnan(chosen), self.usual, chosen))

    def level(self, movements: Sequence[Profile]) -> str:
        """A work's level: that of its hardest movement."""
        return self.levels[self.level_indices(np.array([one.values for one in movements])).max()]

    def json(self) -> str:
        """The text of the file that `load_second_opinion` reads."""
        network = self.network
        columns = zip(self.descriptors, network.lowest, self.usual, network.highest, strict=True)
        return _File(
            model="dbn-elm",
            version=1,
            levels=dict(zip(self.levels, network.shares, strict=True)),
            descriptors={
                name: _Range(lowest=lowest, usual=usual, highest=highest)
                for name, lowest, usual, highest in columns
            },
            layers=[
                _Layer(weights=weights.tolist(), biases=biases.tolist())
                for weights, biases in (*network.machines, network.hidden)
            ],
            output=network.output.tolist(),
        ).model_dump_json(indent=1)


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class _Range(_Part):
    lowest: float
    usual: float
    highest: float


class _Layer(_Part):
    weights: list[list[float]]
    biases: list[float] = Field(min_length=1)


class _File(_Part):
    model: Literal["dbn-elm"]
    version: Literal[1]
    levels: dict[str, float] = Field(min_length=2)  # what each level's output is divided by
    descriptors: dict[str, _Range] = Field(min_length=1)
    layers: list[_Layer] = Field(min_length=1)  # the Boltzmann machines, then the ELM's hidden layer
    output: list[list[float]]

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if unknown := self.descriptors.keys() - COLUMN.keys():
            raise ValueError(f"unknown descriptor {min(unknown)}")
        sizes = [len(self.descriptors), *(len(layer.biases) for layer in self.layers), len(self.levels)]
        for number, matrix in enumerate([*(layer.weights for layer in self.layers), self.output]):
            if [len(row) for row in matrix] != [sizes[number + 1]] * sizes[number]:
                raise ValueError(f"layer {number + 1} has the wrong number of weights")
        return self


def load_second_opinion(path: str | Path) -> SecondOpinion:
    """Read a file that `assess rubric fit --method dbn-elm` wrote."""
    try:
        with Path(path).open("rb") as file:
            stored = _File.model_validate_json(file.read(LARGEST_FILE_BYTES))
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from error
    except ValidationError as error:
        problem = error.errors()[0]
        cause = ": ".join([*map(str, problem["loc"][:2]), problem["msg"].removeprefix("Value error, ")])
        raise InputError(
            path, f"is not a model from `assess rubric fit --method dbn-elm` ({cause})"
        ) from error
    lowest, usual, highest = np.array(
        [[one.lowest, one.usual, one.highest] for one in stored.descriptors.values()]
    ).T
    *machines, hidden = ((np.array(layer.weights), np.array(layer.biases)) for layer in stored.layers)
    shares = np.array(list(stored.levels.values()))
    network = DbnElm(lowest, highest, tuple(machines), hidden, np.array(stored.output), shares)
    return SecondOpinion(tuple(stored.levels), tuple(stored.descriptors), usual, network)
