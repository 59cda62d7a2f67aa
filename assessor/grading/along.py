"""What a profile knows of each place in a piece. It is held packed, so that a whole library fits in memory."""

import json
import zlib
from collections.abc import Mapping
from functools import lru_cache
from itertools import starmap
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN, NAMES
from assessor.grading.descriptors.figures.occurrences import OCCURRENCE
from assessor.grading.descriptors.printed.reading import ByBar
from assessor.music.bars import sections
from assessor.music.passage import Passage

_FOLLOWED = np.array([COLUMN[name] for name, descriptor in CATALOGUE.items() if descriptor.measure.demand])


class Along(NamedTuple):
    passages: tuple[Passage, ...]  # a second or more each, in playing order: whole bars, where there are bars
    printed: tuple[int, ...]  # each one's first bar, by its position in the file; empty without bars
    local: np.ndarray  # passages by NAMES, float16; NaN but for the descriptors that have a `demand`
    bar_labels: tuple[str, ...]  # as they are played
    bar_places: tuple[int, ...]  # their positions in the file
    occurrences: np.ndarray  # of the figures
    by_bar: ByBar  # where the things that rules ask about are printed
    sections: Mapping[int, int] = MappingProxyType({})  # by position in the file; made when it is unpacked

    def packed(self) -> bytes:
        firsts, lasts = [one.first_bar for one in self.passages], [one.last_bar for one in self.passages]
        lists = (firsts, lasts, self.printed, self.bar_labels, self.bar_places, self.by_bar.labels)
        arrays = (
            np.array([(one.start, one.end) for one in self.passages], "<f8").tobytes(),
            self.local[:, _FOLLOWED].astype("<f2").T.tobytes(),
            self.occurrences.tobytes(),
        )
        head = json.dumps([*lists, len(self.occurrences)], separators=(",", ":")).encode()
        return zlib.compress(b"".join((head, b"\n", *arrays)), 1) + self.by_bar.packed


@lru_cache(maxsize=4)
def unpacked(packed: bytes) -> Along:
    stream = zlib.decompressobj()
    head, _, arrays = stream.decompress(packed).partition(b"\n")
    firsts, lasts, printed, bar_labels, bar_places, page_labels, runs = json.loads(head)
    times = np.frombuffer(arrays, "<f8", 2 * len(firsts))
    followed = np.frombuffer(arrays, "<f2", len(firsts) * len(_FOLLOWED), times.nbytes)
    local = np.full((len(firsts), len(NAMES)), np.nan, np.float16)
    local[:, _FOLLOWED] = followed.reshape(len(_FOLLOWED), -1).T
    passages = zip(times[::2].tolist(), times[1::2].tolist(), firsts, lasts, strict=True)
    return Along(
        tuple(starmap(Passage, passages)),
        tuple(printed),
        local,
        tuple(bar_labels),
        tuple(bar_places),
        np.frombuffer(arrays, OCCURRENCE, runs, times.nbytes + followed.nbytes),
        ByBar(tuple(page_labels), stream.unused_data),
        sections(bar_labels, bar_places),
    )
