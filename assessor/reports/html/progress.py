"""The page for two takes of one piece."""

from assessor.listening.results import ComparedPassage, Progress
from assessor.reports.html import page
from assessor.reports.html.drawing import Band
from assessor.reports.html.lesson_note import progress_note
from assessor.reports.html.marked_bars import troubled_bars
from assessor.reports.html.markup import Markup, tag
from assessor.reports.html.music import engraved
from assessor.reports.html.review import HOW_TO_READ, card, lesser, listening_facts, piece_title, worst
from assessor.reports.html.roll import Roll, roll_key
from assessor.reports.progress import assumptions, side_by_side
from assessor.reports.review import where
from assessor.reports.views.names import file_name

_MOST_IN_A_LIST = 4
_FIXED = "Fixed"


def progress_page(progress: Progress) -> str:
    old, new = progress.old, progress.new
    lists = {
        "Practise next": progress.practise,
        "Also still in trouble": [one for one in progress.still if one not in progress.practise],
        "Also newly in trouble": [one for one in progress.newly if one not in progress.practise],
        _FIXED: progress.fixed,
    }
    shown = {
        heading: list(passages) if passages is progress.practise else worst(passages, _MOST_IN_A_LIST)
        for heading, passages in lists.items()
    }
    labels = {
        one: str(number) for number, one in enumerate((one for some in shown.values() for one in some), 1)
    }
    bands = {
        one: Band(one.start, one.end, labels.get(one, ""), "fixed" if heading == _FIXED else "trouble")
        for heading, passages in lists.items()
        for one in passages
    }
    newly = set(progress.newly)
    old_bands = {
        one: Band(one.old_start, one.old_end, band.label, "fixed" if one in newly else "trouble")
        for one, band in bands.items()
        if one.old_start or one.old_end
    }
    before = Roll(old, progress.old_findings, list(old_bands.values()))
    after = Roll(new, progress.new_findings, list(bands.values()))

    def pair(passage: ComparedPassage) -> Markup:
        sides = (("Old", before, old_bands.get(passage)), ("New", after, bands[passage]))
        rolls = (
            tag(
                "div",
                tag("h3", name),
                roll.close_up(band, f"{name} take, {where(passage)}")
                if band
                else page.caption("Not played."),
            )
            for name, roll, band in sides
        )
        return card(passage, bands[passage], tag("div", rolls, class_="cards"))

    seconds = max(before.seconds, after.seconds)
    takes = [
        tag(
            "figure",
            tag("h3", f"{name}: {file_name(review.file)}"),
            roll.whole(f"The {name.lower()} take", seconds=seconds),
        )
        for name, review, roll in (("Old", old, before), ("New", new, after))
    ]
    passages = [
        page.section(heading, map(pair, some), lesser(len(lists[heading]) - len(some)))
        for heading, some in shown.items()
    ]
    shading = " A solid frame marks trouble, and a dashed one the same passage where it went well." * bool(
        bands
    )
    return page.document(
        "Progress report",
        piece_title(new) or file_name(new.file),
        [f"old: {file_name(old.file)}", f"new: {file_name(new.file)}", *listening_facts(new)],
        page.answer(progress.summary, tone=f"sentence {progress.verdict}"),
        page.note(progress_note(progress)),
        page.section("Why", page.bullets(progress.reasons)),
        page.section(
            "The two recordings", page.caption(HOW_TO_READ, shading), takes, roll_key(before, after)
        ),
        passages,
        page.section("The music", engraved(*troubled_bars(new, bands.items()))),
        page.measurements(("Old", "New"), side_by_side(progress)),
        page.assumed(assumptions(progress)),
    )
