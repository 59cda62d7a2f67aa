"""The characters for the symbols that files set among words, by their names in SMuFL."""

SEGNO, CODA = "𝄋", "𝄌"
_NOTES = {
    "Whole": "\U0001d15d",
    "HalfUp": "\U0001d15e",
    "QuarterUp": "♩",
    "8thUp": "♪",
    "16thUp": "\U0001d161",
}

SYMBOLS = {
    **dict.fromkeys(("segno", "segnoSerpent1", "segnoSerpent2"), SEGNO),
    **dict.fromkeys(("coda", "codaSquare"), CODA),
    "dalSegno": "D.S.",
    "daCapo": "D.C.",
    **{f"{set_}{name}": note for set_ in ("metNote", "note", "unicodeNote") for name, note in _NOTES.items()},
    **dict.fromkeys(("metAugmentationDot", "augmentationDot", "unicodeAugmentationDot"), "."),
    "space": " ",
    "dynamicPiano": "p",
    "dynamicMezzo": "m",
    "dynamicForte": "f",
    "dynamicRinforzando": "r",
    "dynamicSforzando": "s",
    "dynamicZ": "z",
}
