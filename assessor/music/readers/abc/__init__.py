"""ABC, by version 2.1 of the standard. Of a file with several tunes, the first is read.

`%%score` lays out the voices, and a brace marks the piano; without it each voice is a staff, the first on
top. An accidental holds in every octave to the end of the bar, unless `%%propagate-accidentals` says
otherwise. Under `!8va(!` the letters are the sounding pitch. An empty line ends the tune, unless bars plainly
go on after it. Chord symbols, `m:` macros, `s:` lines and `I:abc-include` are not read.
"""

import re
from itertools import islice

from assessor.music import limits
from assessor.music.readers.abc import fields
from assessor.music.readers.abc.staves import assemble
from assessor.music.readers.abc.tune import Tune
from assessor.music.readers.builder import ScoreBuilder

_TUNE = re.compile(rb"[\r\n][ \t]{0,16}X:(?![|:])")


def read_abc(data: bytes) -> ScoreBuilder:
    data = b"\n" + data.removeprefix(b"\xef\xbb\xbf")
    starts = [found.start() for found in islice(_TUNE.finditer(data), 2)]
    start, end = [*(starts or [0]), len(data)][:2]
    limits.check_size(end - 1, "ABC")
    header, body = (
        re.sub(r"\r\n?", "\n", part.decode(errors="replace")) for part in (data[:start], data[start:end])
    )
    tune = Tune()
    tune.read_file_header(header)
    tune.read(body)
    score = assemble(tune)
    titles, composers, rhythms = ([fields.text(one) for one in tune.header.get(key, [])[:4]] for key in "TCR")
    score.title, score.composer = "".join(titles[:1]), "".join(composers[:1])
    score.headings = rhythms + titles
    score.implies_accidentals = tune.shared.hides_accidentals
    score.untold = {"phrase"}
    if len(starts) > 1:
        score.assume("first_tune_only", "The file holds several tunes, and only the first was read.")
    return score
