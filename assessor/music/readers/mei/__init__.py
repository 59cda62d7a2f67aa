"""MEI, versions 3 to 5, in common notation.

Every movement is read in order. Of an editor's alternatives the `lem`, `corr` or `reg` is played, or else the
first, and deletions are left out. An `expansion` outranks the repeat signs. Mensural notation, neumes and
tablature are not read.
"""

import numpy as np

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, TEMPO_SIGNS
from assessor.music.notes import LEFT, RIGHT
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.ensemble import Player, pianists_parts
from assessor.music.readers.instruments import named_hand, names_keyboard
from assessor.music.readers.mei import edition
from assessor.music.readers.mei.controls import Controls
from assessor.music.readers.mei.measures import Walk
from assessor.music.readers.mei.pitches import sounding_notes
from assessor.music.readers.mei.staves import Staff, Staves
from assessor.music.readers.musicxml import home_staves
from assessor.music.readers.musicxml_notes import MOST_STAVES
from assessor.music.readers.xml_loading import Element, as_bytes_of_ascii
from assessor.music.score import Document


def read_mei(data: bytes) -> ScoreBuilder:
    limits.check_size(len(data), "MEI")
    text = as_bytes_of_ascii(data)
    root = edition.document(text)
    body = next((body for music in root.iterchildren("music") for body in music.iter("body")), None)
    if body is None:
        raise Unreadable("has no notes")
    score, printed = (
        ScoreBuilder(),
        sum(1 for music in root.iterchildren("music") for _ in music.iter("measure")),
    )
    edition.choose_readings(body)
    _choose_parts(body, score)
    if b"copyof" in text or text.count(b"sameas") > text.count(b".sameas"):
        edition.write_out_copies(body)
    if not printed:
        _bar_free_music(body)
    walk = Walk(score)
    walk.read(body)
    if not walk.layers.rows:
        raise Unreadable("has no notes that a piano could play")
    controls = Controls(walk)
    _keep_the_pianists(score, sounding_notes(controls, score), controls, walk.staves)
    # Verovio makes its list from the same signs, but takes every repeat again after a da capo.
    if not (b"Transcoded from MusicXML" in text and any(measure.jump for measure in score.measures)):
        score.order = walk.expansion(body)
    _add_names(score, root)
    if printed == len(walk.starts):  # or else the bars that were read are not those that would be drawn
        score.document = Document("mei", data)
    return score


def _choose_parts(body: Element, score: ScoreBuilder) -> None:
    """A movement may be written as separate parts, beside its score or in place of it."""
    for parts in list(body.iter("parts")):
        others = parts.findall("part")
        if (
            others
            and next(parts.itersiblings("score", preceding=True), next(parts.itersiblings("score"), None))
            is None
        ):
            others.remove(max(others, key=_likeness_to_piano))
            if others and not score.assumptions:
                score.assume("parts_left_out", "Of the file's separate parts, only one was read.")
        for part in others:
            part.clear()


def _likeness_to_piano(part: Element) -> tuple[bool, int]:
    names = [part.get("label", ""), *map(edition.words, part.iter("label"))]
    return any(map(names_keyboard, names)), len({staff.get("n") for staff in part.iter("staff")})


def _bar_free_music(body: Element) -> None:
    """Staves that stand in a section with no bar lines are one bar."""
    for section in body.iter("section"):
        if section.find("staff") is not None:
            section.tag = "measure"
            section.attrib.pop("n", "")


def _keep_the_pianists(score: ScoreBuilder, notes: np.ndarray, controls: Controls, staves: Staves) -> None:
    """Number the pianist's staves from the top, and leave out all that belongs to other players."""
    heard = set(np.unique(notes["hand_staff"]).tolist())
    listed = {staff.index for _, own in staves.players for staff in own}
    loose = [
        (Player("", "", None, 1), [staff]) for staff in staves.by_name.values() if staff.index not in listed
    ]
    parts = [
        part for part in staves.players + loose if any(one.pitched and one.index in heard for one in part[1])
    ]
    if not parts:
        raise Unreadable("has no notes that a piano could play")
    kept: dict[int, Staff] = {}
    for index in pianists_parts([player for player, _ in parts], score.assumptions):
        player, own = parts[index]
        if len(own) == 1 and (hand := named_hand(player.name)) is not None:
            score.hand_of_staff[len(kept)] = hand
        kept |= {staff.index: staff for staff in own}
    numbers = np.full(len(staves.by_name), -1)
    numbers[list(kept)] = range(len(kept))
    homes, printed = numbers[notes["hand_staff"]], numbers[notes["staff"]]
    notes["hand_staff"], notes["staff"] = homes, np.where(printed < 0, homes, printed)
    score.notes = notes.compress(homes >= 0) if homes.min() < 0 else notes
    if 1 < len(kept) <= MOST_STAVES and controls.walk.numbers_layers_throughout():
        _follow_voices(score.notes)
    if len(kept) == 2 and len(playing := heard & kept.keys()) == 1:  # the other staff has only rests
        only = int(numbers[playing.pop()])
        score.hand_of_staff.setdefault(only, LEFT if only else RIGHT)
    last, places = len(score.measures), dict(zip(kept, range(len(kept)), strict=True))
    for place, staff in enumerate(kept.values()):
        score.keys += [key for key in staff.keys if key.measure < last]
        score.clefs += [clef._replace(staff=place) for clef in staff.clefs if clef.measure < last]
    for sign in controls.signs:
        if sign.staff in places or sign.staff == ALL_STAVES or sign.meaning.kind in TEMPO_SIGNS:
            place = places.get(sign.staff, ALL_STAVES)
            score.signs.append(sign if place == sign.staff else sign._replace(staff=place))


def _follow_voices(notes: np.ndarray) -> None:
    """Converters number the layers through all staves, and put one that starts on the other staff there."""
    notes["hand_staff"] = home_staves(notes, notes["measure"] * MOST_STAVES + notes["hand_staff"])


def _add_names(score: ScoreBuilder, root: Element) -> None:
    head = root.find("meiHead")
    if head is not None:
        titles = [edition.words(title) for title in head.iterfind("fileDesc/titleStmt/title")][:4]
        score.title = next(filter(None, titles), "") or edition.words(next(head.iter("title"), None))
        named = head.xpath(".//composer | .//*[@role='composer' or @role='cmp']")
        score.composer = edition.words(named[0]) if isinstance(named, list) and named else ""  # type: ignore[arg-type]
        score.headings = [*titles[::-1], score.title]
    page = next(root.iter("pgHead"), None)
    texts = [edition.words(line) for line in (page if page is not None else ())][:8]
    score.title = score.title or next(iter(texts), "")
    score.headings += texts
