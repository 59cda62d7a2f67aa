"""Reading a report back, and scores whose every bar can be recognised on the page."""

import re
from importlib.resources import files

import lxml.html

from assessor.music.writing import midi_bytes

MARKUP = """<img src=x onerror=alert(1)> "a" & 'b' [bold]&amp;<!--"""

_PLAYER = files("assessor.reports.html").joinpath("templates/player.js").read_text(encoding="utf-8")
_ELEMENTS = """html head meta title style body main header footer article section aside div figure figcaption
    h1 h2 h3 p span strong b small ul ol li button script table thead tbody tr th td
    svg defs g use path rect circle ellipse polygon polyline text tspan"""


def parsed(page):
    """The page's tree, once it is known to run only our player and to load nothing."""
    tree = lxml.html.fromstring(page.encode())
    assert tree.xpath("//script/text()") in ([], [_PLAYER])
    assert {element.tag for element in tree.iter()} <= set(_ELEMENTS.split())
    ids = tree.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert set(tree.xpath("//@href")) <= {f"#{name}" for name in ids}
    assert not tree.xpath("//@src | //@style | //@*[starts-with(name(), 'on')]")
    styles = "".join(tree.xpath("//style/text()"))
    assert not re.search(r"@import|url\((?!data:)", styles)
    assert tree.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")[0].startswith(
        "default-src 'none';"
    )
    return tree


def words(tree, xpath="//main"):
    return [element.text_content() for element in tree.xpath(xpath)]


def rows(tree, heading):
    """The cells of the table in a section."""
    return [words(row, "td") for row in tree.xpath("//section[h2=$heading]//tbody/tr", heading=heading)]


def saved(take, path):
    path.write_bytes(midi_bytes(take.notes))
    return path


# A pickup of three semiquavers, then bars that each hold one more, so a bar is known by its count of notes.
LABELS = ("0", "1", "2", "X1", "3", "3a", "4", "1", "2", "3", "4", "5")
REPEAT_AFTER = 4  # from the first whole bar


def _steps(printed):
    notes = ["CDEFGAB"[(printed * 3 + index * (1 + printed % 5)) % 7] for index in range(printed + 3)]
    return notes if printed == 0 else notes + [None] * (16 - len(notes))


def musicxml(*, title="Counting", extra="", timewise=False):
    bars = []
    for printed, label in enumerate(LABELS):
        inside = "".join(
            f"<note>{f'<pitch><step>{step}</step><octave>5</octave></pitch>' if step else '<rest/>'}"
            "<duration>1</duration><type>16th</type></note>"
            for step in _steps(printed)
        )
        if printed == 0:
            inside = (
                "<attributes><divisions>4</divisions><time><beats>4</beats><beat-type>4</beat-type></time>"
                f'<clef><sign>G</sign><line>2</line></clef></attributes><sound tempo="60"/>{extra}{inside}'
            )
        if printed == 1:
            inside = f'<barline location="left"><repeat direction="forward"/></barline>{inside}'
        if printed == REPEAT_AFTER:
            inside += '<barline location="right"><repeat direction="backward"/></barline>'
        inside = f'<part id="P">{inside}</part>' if timewise else inside
        bars.append(f'<measure number="{label}">{inside}</measure>')
    kind, body = (
        ("timewise", "".join(bars)) if timewise else ("partwise", f'<part id="P">{"".join(bars)}</part>')
    )
    return (
        f"<score-{kind}><work><work-title>{title}</work-title></work><part-list>"
        f'<score-part id="P"><part-name>Piano</part-name></score-part></part-list>{body}</score-{kind}>'
    )


def kern(*, extra=()):
    lines = ["!!!OTL: Counting", "!!!filter: myank -m 2-4", "**kern", "*clefG2", "*M4/4", "*MM60", *extra]
    for printed, label in enumerate(LABELS):
        sign = {1: "!|:", REPEAT_AFTER + 1: ":|!"}.get(printed, "")
        lines += [f"={label.removeprefix('X1')}{sign}", ""] if printed else []
        lines += [f"16{step.lower() * 2 if step else 'r'}" for step in _steps(printed)]
    return "\r\n".join([*lines, "==", "*-", ""])


def mei(*, extra=""):
    bars = []
    for printed, label in enumerate(LABELS):
        inside = "".join(
            f'<note pname="{step.lower()}" oct="5" dur="16"/>' if step else '<rest dur="16"/>'
            for step in _steps(printed)
        )
        sign = {0: 'metcon="false"', 1: 'left="rptstart"', REPEAT_AFTER: 'right="rptend"'}.get(printed, "")
        bars.append(
            f'<measure n="{printed}" label="{label}" {sign}><staff n="1"><layer n="1">{inside}</layer></staff>'
            f"{extra * (printed == 1)}</measure>"
        )
    return (
        '<mei xmlns="http://www.music-encoding.org/ns/mei" xmlns:xlink="http://www.w3.org/1999/xlink" meiversion="5.0">'
        '<meiHead/><music><body><mdiv><score><scoreDef meter.count="4" meter.unit="4" midi.bpm="60"><staffGrp>'
        '<staffDef n="1" lines="5" clef.shape="G" clef.line="2"/></staffGrp></scoreDef>'
        f"<section>{''.join(bars)}</section></score></mdiv></body></music></mei>"
    )


def abc():
    bars = (
        "".join(step.lower() if step else "z" for step in _steps(printed))
        + {0: " |: ", REPEAT_AFTER: " :| "}.get(printed, " | ")
        for printed in range(len(LABELS))
    )
    return f"X:1\nT:Counting\nM:4/4\nL:1/16\nQ:1/4=60\nK:C\n{''.join(bars)}\n"


def coloured(tree):
    """For each passage's number, the positions of its coloured bars, told by counting their note heads."""
    found = {}
    for bar in tree.xpath("//g[@data-passage]"):
        for number in bar.get("data-passage").split():
            found.setdefault(number, []).append(len(bar.xpath(".//use[contains(@href, 'E0A4')]")) - 3)
    return found
