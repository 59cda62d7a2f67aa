"""The play buttons, pressed in a real browser that renders the sound instead of playing it."""

import base64
import json
import re
import shutil
import wave
from dataclasses import replace

import numpy as np
import pytest

import assessor
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music.clips import clip
from assessor.music.examples import FOLDER
from assessor.music.notes import RIGHT
from assessor.music.reading import read, read_bytes
from assessor.reports.html.progress import progress_page
from assessor.reports.html.review import review_page
from tests.made_up_music import changed, perform, tune, with_notes, without
from tests.reports.pages import parsed, words

OLD, NEW, SCORE = (FOLDER / name for name in ("lesson-old.mid", "lesson-new.mid", "minuet-in-g.musicxml"))

# Stands in for the speakers. It is injected by the browser, so the page's policy stays as it is.
OFFLINE = """window.AudioContext = function () {
    window.speakers = new OfflineAudioContext(1, 8000 * 40, 8000);
    speakers.resume = () => {};
    return speakers;
}"""
RENDER = """async () => {
    const sound = await speakers.startRendering();
    return Array.from(sound.getChannelData(0).slice(0, 8000 * 3));
}"""


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the browser extra")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


def opened(browser, html, tmp_path):
    (tmp_path / "page.html").write_text(html, encoding="utf-8")
    page = browser.new_page(offline=True)
    page.add_init_script(OFFLINE)
    page.goto((tmp_path / "page.html").as_uri())
    return page


def strongest_pitch(sound):
    hertz = np.argmax(abs(np.fft.rfft(sound, 1 << 16))) * 8000 / (1 << 16)
    return round(69 + 12 * np.log2(hertz / 440))


@pytest.fixture(scope="module")
def lesson():
    return progress_page(assessor.progress(OLD, NEW, score=SCORE))


def test_each_spot_has_both_takes_and_the_score(lesson):
    tree = parsed(lesson)
    labels = {tuple(words(spot, "button")) for spot in tree.xpath("//p[@class='buttons']")}
    assert labels == {("Old take", "New take", "As written")}
    assert "own sound" not in lesson


def test_a_botched_ending_is_heard_as_it_was_and_as_it_should_be():
    score = tune(4, bars=3)
    score = with_notes(score, score.notes[score.notes["hand"] == RIGHT])
    old = perform(score)
    new = changed(without(old, [9, 11]), 9, pitch=73)
    tree = parsed(progress_page(progress(old, new, grammar=load_grammar(), score=score)))
    heard = {
        one.text_content(): json.loads(one.get("data-notes")) for one in tree.xpath("//button[@data-notes]")
    }
    for label in ("Old take", "As written"):
        assert [pitch for _, _, pitch, _ in heard[label]][-3:] == score.notes["pitch"][-3:].tolist()


def test_a_button_sounds_its_notes_and_stops_the_one_before(browser, lesson, tmp_path):
    page = opened(browser, lesson, tmp_path)
    old, _, written = page.locator("button.play").all()[:3]
    old.click()
    written.click()
    assert [one.get_attribute("aria-pressed") for one in (old, written)] == ["false", "true"]
    opening = [pitch for onset, _, pitch, _ in json.loads(written.get_attribute("data-notes")) if onset == 0]
    assert strongest_pitch(page.evaluate(RENDER)[900:2000]) in opening
    page.wait_for_selector("[aria-pressed=true]", state="detached")


def test_a_sound_recording_is_played_itself_and_the_page_says_so(browser, tmp_path):
    pytest.importorskip("onnxruntime", reason="needs the audio extra")

    with wave.open(str(tmp_path / "take.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(
            (8000 * np.sin(2 * np.pi * 1760 * np.arange(8000 * 120) / 8000)).astype("<i2").tobytes()
        )
    take = replace(read(OLD), file=str(tmp_path / "take.wav"))
    html = review_page(review(take, grammar=load_grammar(), score=read(SCORE)))
    assert "holds the pupil's own sound" in words(parsed(html))[0]
    assert base64.b64decode(re.search(r'data-sound="([^"]+)', html)[1])
    page = opened(browser, html, tmp_path)
    page.evaluate("""() => { const start = AudioBufferSourceNode.prototype.start;
        window.started = new Promise((done) => {
            AudioBufferSourceNode.prototype.start = function () { start.call(this); done(); }; }); }""")
    page.get_by_text("This take", exact=True).first.click()
    page.evaluate("started")
    assert strongest_pitch(page.evaluate(RENDER)) == 93


def test_a_clip_sounds_grace_notes_first_and_holds_pedalled_notes():
    text = "**kern\n*MM60\n*ped\n4c\n8qe\n4d\n*Xped\n4f\n*-\n"

    heard = clip(read_bytes(text.encode(), "a.krn"))
    assert heard.notes["onset_seconds"].tolist() == pytest.approx([0, 0.93, 1, 2])
    assert heard.sounding_seconds.tolist() == pytest.approx([2, 1.07, 1, 1])
