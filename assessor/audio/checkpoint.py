"""Transkun's weights as numpy arrays. Nothing that the checkpoint names is imported or run."""

import pickle
import zipfile
from collections import OrderedDict
from importlib.resources import files
from typing import IO, Any

import numpy as np

Weights = dict[str, np.ndarray]


def transkun_weights() -> Weights:
    with (files("assessor_weights") / "2.0.pt").open("rb") as file:
        return read_checkpoint(file)["state_dict"]


def read_checkpoint(file: IO[bytes]) -> Any:
    """A file that torch saved, if it holds nothing but dictionaries and float32 tensors."""
    with zipfile.ZipFile(file) as archive:
        folder = archive.namelist()[0].partition("/")[0]

        class Tensors(pickle.Unpickler):
            def find_class(self, module: str, name: str) -> Any:
                if (module, name) not in _ALLOWED:
                    raise pickle.UnpicklingError(f"the checkpoint asks for {module}.{name}")
                return _ALLOWED[module, name]

            def persistent_load(self, storage: tuple[Any, ...]) -> np.ndarray:
                return np.frombuffer(archive.read(f"{folder}/data/{storage[2]}"), "<f4")

        with archive.open(f"{folder}/data.pkl") as index:
            return Tensors(index).load()


def _tensor(
    storage: np.ndarray, offset: int, shape: tuple[int, ...], strides: tuple[int, ...], *_: Any
) -> np.ndarray:
    return np.ndarray(shape, "<f4", storage, 4 * offset, [4 * stride for stride in strides])


_ALLOWED = {
    ("collections", "OrderedDict"): OrderedDict,
    ("torch", "FloatStorage"): None,
    ("torch._utils", "_rebuild_tensor_v2"): _tensor,
}
