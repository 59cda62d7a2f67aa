"""Made-up exercises in ABC, where a plain letter is a crotchet and `C` is middle C."""

from assessor.grading.profile import profile
from assessor.music.reading import read_bytes


def exercise(right, left="", *, time="2/4", key="C", tempo="", bars=None):
    """Without a left hand, that staff has a bar's rest throughout."""
    left = left or "|".join(["Z"] * len([bar for bar in right.split("|") if bar.strip(" :]")]))
    words = f'Q:"{tempo}"\n' if tempo else ""
    text = f"X:1\nM:{time}\nL:1/4\n{words}%%score {{1 | 2}}\nV:1\nV:2 clef=bass\nK:{key}\n"
    text += f"[V:1] {right} |]\n[V:2] {left} |]\n"
    return profile(read_bytes(text.encode(), "exercise.abc"), bars)
