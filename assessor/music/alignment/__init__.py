"""Which played note is which written note, or which note of another take."""

from assessor.music.alignment.aligner import align
from assessor.music.alignment.likeness import fingerprint
from assessor.music.alignment.result import Alignment, Jump, Pass
from assessor.music.alignment.settings import AlignmentSettings
from assessor.music.alignment.transposition import in_key_of, retuned

__all__ = ["Alignment", "AlignmentSettings", "Jump", "Pass", "align", "fingerprint", "in_key_of", "retuned"]
