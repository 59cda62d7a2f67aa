"""The charts and the music that the page of a review or of a comparison is drawn with."""

from assessor.listening.results import Progress, Review
from assessor.reports.html import roll
from assessor.reports.html.faulty_notes import faulty_notes
from assessor.reports.html.marked_bars import troubled_bars
from assessor.reports.html.music import engraved
from assessor.reports.html.player import player
from assessor.reports.html.rendering import render
from assessor.reports.views.lesson import LessonView


def lesson_page(template: str, view: LessonView, result: Progress | Review) -> str:
    latest = result.new if isinstance(result, Progress) else result
    wholes, close_ups = roll.wholes(view.rolls), list(map(roll.close_ups, view.rolls))
    return render(
        template,
        view=view,
        player=player(result, (place for some in view.lists for place in some.featured)),
        wholes=wholes,
        close_ups=close_ups,
        legend=roll.legend([*wholes, *(chart for charts in close_ups for chart in charts.values())]),
        music=engraved(*troubled_bars(latest, view.places), faulty_notes(latest)),
    )
