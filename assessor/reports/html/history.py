"""The page for a pupil's term."""

from assessor.reports.history import TAKE_HEADERS, stubborn_text, take_rows
from assessor.reports.html import page
from assessor.reports.html.drawing import Band
from assessor.reports.html.lesson_note import history_note
from assessor.reports.html.marked_bars import troubled_bars
from assessor.reports.html.markup import Markup, joined, tag
from assessor.reports.html.music import engraved
from assessor.reports.html.names import refusals
from assessor.reports.html.review import HOW_TO_READ
from assessor.reports.html.roll import Roll, roll_key
from assessor.reports.html.trends import trend_charts
from assessor.reports.views.names import distinct_names, file_name
from assessor.studio.term import History, PieceHistory
from assessor.words import counted, sentence_case

_MOST_DRAWN = 8  # pieces with a piano roll and music: those last played
_MOST_STUBBORN = 5
_HEADERS = {"From": "Dated by", "Step": "Against the last", "Trouble": "Trouble spots"}  # a page has room


def history_page(history: History) -> str:
    pieces = history.pieces
    dates = sorted(take.date for piece in pieces for take in piece.takes)
    current = sorted(pieces, key=lambda piece: piece.takes[-1].date)[-_MOST_DRAWN:]
    overview = (
        (piece.name, len(piece.takes), piece.takes[0].date, piece.takes[-1].date, piece.trend)
        for piece in pieces
    )
    return page.document(
        "Term report",
        file_name(history.folder),
        [
            counted(len(pieces), "piece"),
            counted(len(dates), "take"),
            " to ".join(dict.fromkeys(dates[:1] + dates[-1:])),
        ],
        page.note(history_note(history)),
        page.table(("Piece", "Takes", "First", "Latest", "Trend"), overview, align="nrrrr"),
        (_piece(piece, number, drawn=piece in current) for number, piece in enumerate(pieces)),
        refusals(history.refused, distinct_names(refusal.file for refusal in history.refused)),
        page.assumed(history.assumed),
    )


def _piece(piece: PieceHistory, number: int, *, drawn: bool) -> Markup | None:
    stubborn = [
        (page.badge(str(label), "trouble"), sentence_case(stubborn_text(one)))
        for label, one in enumerate(piece.stubborn[:_MOST_STUBBORN], 1)
    ]
    return page.section(
        piece.name,
        tag("p", tag("b", piece.summary), class_="lead"),
        page.bullets(piece.overall.reasons[:3] if piece.overall else ()),
        trend_charts(piece),
        page.table([_HEADERS.get(name, name) for name in TAKE_HEADERS], take_rows(piece), align="llnlr"),
        [tag("h3", "Stubborn passages"), page.bullets(stubborn, class_="places")] if stubborn else None,
        _latest(piece, number) if drawn else None,
    )


def _latest(piece: PieceHistory, number: int) -> Markup:
    """The take in which the stubborn passages are placed, and the lines of the score that hold them."""
    take = next((take for take in reversed(piece.takes) if take.progress), piece.takes[-1])
    labels = {one.trouble: str(label) for label, one in enumerate(piece.stubborn[:_MOST_STUBBORN], 1)}
    bands = {
        spot: Band(spot.start, spot.end, labels.get(spot, ""), "trouble") for spot in take.review.trouble
    }
    roll = Roll(take.review, take.review.findings, list(bands.values()))
    picture = roll.whole(f"The take of {take.date} as a piano roll")
    stubborn = [(spot, band) for spot, band in bands.items() if band.label]
    shading = " Trouble spots are shaded." * bool(bands)
    return joined(
        tag(
            "figure",
            tag("h3", f"The take of {take.date}"),
            page.caption(HOW_TO_READ, shading),
            picture,
            roll_key(roll),
        ),
        engraved(*troubled_bars(take.review, stubborn), excerpts=True, place=number),
    )
