"""The sound in an audio or video file, through PyAV. It comes in blocks, so memory does not grow with length."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import chain, groupby, takewhile
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer

from assessor.audio.endings import ends_early
from assessor.errors import InputError

LIMIT_HOURS = 2

# Playlists and the like, which would have FFmpeg open other files or addresses, are not among these.
_CONTAINERS = "mov,mp3,aac,ogg,matroska,flac,wav,aiff,caf,asf,avi,amr"
_DAMAGED = "is cut off or damaged; copy it from the phone again"
_SLACK_SECONDS = 1.0  # between the length that a file declares and what it holds
_CUT_OFF = "is cut off before its end; copy it from the phone again"
_LAST_FRAMES, _DIED_AWAY = 20, 0.1  # half a second of an MP3, and its level beside that of the playing
_RUN_UP_SECONDS = 0.5  # that a decoder needs after a seek
_FIRST_YEAR = 2001  # a device whose clock was never set says 1904, 1970 or 2000
# Tags need not be UTF-8. From version 19, PyAV allows for that unasked and has no such option.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}


@contextmanager
def _opened(path: str | Path) -> Iterator[InputContainer]:
    try:
        options = {"format_whitelist": _CONTAINERS}
        with av.open(f"file:{path}", container_options=options, **_ANY_TAGS) as container:
            yield container
    except av.FFmpegError:
        raise InputError(path, _DAMAGED) from None


def _sound_of(container: InputContainer, path: str | Path) -> av.AudioStream:
    if not container.streams.audio:
        raise InputError(path, "is a video with no sound" if container.streams.video else _DAMAGED)
    for stream in container.streams.audio:
        if stream.codec_context is not None:
            return stream
    raise InputError(path, "holds sound in a format that cannot be decoded; export it as m4a or WAV")


def samples(path: str | Path, rate: int) -> Iterator[np.ndarray]:
    """All of the sound, in mono."""
    with _opened(path) as container:
        yield from _resampled(_whole(container, path), rate)


def check_ending(path: str | Path) -> None:
    """Refuse at once a file that stops in the middle of a record. Other cuts show only when it is decoded."""
    with _opened(path) as container:
        stream, kind = _sound_of(container, path), container.format.name.partition(",")[0]
        if not ends_early(path, kind, next(container.demux(stream)).pos or 0):
            return
        if kind == "mp3":  # recorders that never flush their encoder stop in mid-frame, after the playing
            levels = [frame.to_ndarray().std() for frame in _whole(container, path)]
            if levels and max(levels[-_LAST_FRAMES:]) < _DIED_AWAY * max(levels):
                return
    raise InputError(path, _CUT_OFF)


def _resampled(frames: Iterator[av.AudioFrame], rate: int) -> Iterator[np.ndarray]:
    for _, alike in groupby(frames, lambda frame: (frame.format.name, frame.layout.name, frame.rate)):
        resampler = av.AudioResampler("flt", "mono", rate, frame_size=1 << 14)
        for frame in chain(alike, [None]):
            if frame is not None:
                frame.pts = None
            for block in resampler.resample(frame):
                yield np.nan_to_num(block.to_ndarray()[0], posinf=0, neginf=0)


def _whole(container: InputContainer, path: str | Path) -> Iterator[av.AudioFrame]:
    """Every frame of sound. Half a take would be judged as one that broke off, so a cut-off file is refused."""
    stream = _sound_of(container, path)
    declared, held, reached = _declared_seconds(container, stream), 0.0, 0.0
    _check_length(declared, path)
    for packet in container.demux():
        if packet.pts is not None and packet.time_base:
            reached = max(reached, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream is stream:  # the packets that flush a decoder have no true `stream_index`
            try:
                frames = stream.decode(packet)
            except av.InvalidDataError:
                # At the stated end it is a tag. A FLAC with no stated length has no other sign of a cut.
                if reached < declared - _SLACK_SECONDS or (container.format.name == "flac" and not declared):
                    raise
                continue
            for frame in frames:
                held += frame.samples / frame.rate
                _check_length(held, path)
                yield frame
    if reached < declared - _SLACK_SECONDS:
        raise InputError(path, _CUT_OFF)


def _declared_seconds(container: InputContainer, stream: av.AudioStream) -> float:
    """The length in the file's header, or 0 where FFmpeg could only guess one from the file's size."""
    if container.format.name in ("mp3", "aac", "amr") and not stream.start_time:
        return 0.0
    return (container.duration or 0) / av.time_base


def _check_length(seconds: float, path: str | Path) -> None:
    if seconds > LIMIT_HOURS * 3600:
        raise InputError(path, f"lasts longer than the limit of {LIMIT_HOURS} hours for sound")


def recorded_at(path: str | Path) -> datetime | None:
    """The local time at which a recording says that it was made."""
    with suppress(InputError), _opened(path) as container:
        holders = (*(stream.metadata for stream in container.streams), container.metadata)
        tags = {name.lower(): text for holder in holders for name, text in holder.items()}
        # Apple's own tag has the clock of the place, and survives trimming and export.
        for name in ("com.apple.quicktime.creationdate", "creation_time", "date"):
            with suppress(KeyError, ValueError, OverflowError, OSError):
                when = datetime.fromisoformat(tags[name])
                if when.year >= _FIRST_YEAR:
                    return (when.astimezone() if name == "creation_time" else when).replace(tzinfo=None)
    return None


def excerpt(path: str | Path, start_seconds: float, end_seconds: float) -> bytes:
    """A stretch of a recording, on the clock of its notes, as MP3 (`audio/mpeg`): 6 kB a second, with no tags."""
    rate, out = 32_000, io.BytesIO()
    sound = _stretch(path, max(start_seconds, 0), end_seconds, rate)
    from_edge = np.minimum(np.arange(len(sound)), np.arange(len(sound))[::-1])
    sound *= np.minimum(from_edge / (0.01 * rate), 1)  # no click at the cuts
    frame = av.AudioFrame.from_ndarray(sound[None], "flt", "mono")
    frame.rate = rate
    with av.open(out, "w", "mp3") as container:
        stream = container.add_stream("libmp3lame", rate, layout="mono", bit_rate=48_000)
        container.mux(stream.encode(frame) + stream.encode(None))
    return out.getvalue()


def _stretch(path: str | Path, start: float, end: float, rate: int) -> np.ndarray:
    """Only this much is decoded. The notes' clock starts at the first frame, whatever its time stamp."""
    with _opened(path) as container:
        stream = _sound_of(container, path)
        frames = _timed_frames(container, stream)
        first = next(frames, None)
        origin = first[0] if first else 0.0
        if start > _RUN_UP_SECONDS and stream.time_base:
            container.seek(int((origin + start - _RUN_UP_SECONDS) / stream.time_base), stream=stream)
            frames = _timed_frames(container, stream)
            first = next(frames, None)
        if first is None:
            raise InputError(path, _CUT_OFF)
        skipped = max(round((origin + start - first[0]) * rate), 0)
        wanted = chain([first], takewhile(lambda timed: timed[0] < origin + end, frames))
        sound = np.concatenate(list(_resampled((frame for _, frame in wanted), rate)))
    return np.append(sound[skipped:][: round((end - start) * rate)], np.float32(0))


def _timed_frames(container: InputContainer, stream: av.AudioStream) -> Iterator[tuple[float, av.AudioFrame]]:
    for packet in container.demux(stream):
        with suppress(av.InvalidDataError):
            yield from ((frame.time, frame) for frame in stream.decode(packet) if frame.time is not None)
