"""The sound in an audio or video file, through PyAV. It comes in blocks, so memory does not grow with length."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import chain, groupby
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from assessor.errors import InputError

LIMIT_HOURS = 2

# Playlists and the like, which would have FFmpeg open other files or addresses, are not among these.
_CONTAINERS = "mov,mp3,aac,ogg,matroska,flac,wav,aiff,caf,asf,avi,amr"
_DAMAGED = "is cut off or damaged; copy it from the phone again"
_SLACK_SECONDS = 1.0  # between the length that a file declares and what it holds
_FIRST_YEAR = 2001  # a device whose clock was never set says 1904, 1970 or 2000


@contextmanager
def _opened(path: str | Path) -> Iterator[InputContainer]:
    try:
        options = {"format_whitelist": _CONTAINERS}
        with av.open(f"file:{path}", container_options=options, metadata_errors="replace") as container:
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


def _resampled(frames: Iterator[av.AudioFrame], rate: int) -> Iterator[np.ndarray]:
    for _, alike in groupby(frames, lambda frame: (frame.format.name, frame.layout.name, frame.rate)):
        resampler = av.AudioResampler("flt", "mono", rate, frame_size=1 << 14)
        for frame in chain(alike, [None]):
            for block in resampler.resample(frame):
                yield np.nan_to_num(block.to_ndarray()[0], posinf=0, neginf=0)


def _whole(container: InputContainer, path: str | Path) -> Iterator[av.AudioFrame]:
    """Every frame of sound. Half a take would be judged as one that broke off, so a cut-off file is refused."""
    stream = _sound_of(container, path)
    declared, held, reached = _declared_seconds(container, stream, path), 0.0, 0.0
    _check_length(declared, path)
    for packet in container.demux():
        if packet.pts is not None and packet.time_base:
            reached = max(reached, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream.index == stream.index:
            try:
                frames = stream.decode(packet)
            except av.InvalidDataError:
                if reached < declared - _SLACK_SECONDS:  # at the very end it is a tag or half a packet
                    raise
                continue
            for frame in frames:
                held += frame.samples / frame.rate
                _check_length(held, path)
                frame.pts = None
                yield frame
    if reached < declared - _SLACK_SECONDS:
        raise InputError(
            path, f"is cut off: it holds {reached:.0f} of its {declared:.0f} seconds; copy it again"
        )


def _declared_seconds(container: InputContainer, stream: av.AudioStream, path: str | Path) -> float:
    """The length in the file's header, or 0 where FFmpeg could only guess one from the file's size."""
    seconds = (container.duration or 0) / av.time_base
    if container.format.name == "wav" and stream.bit_rate:
        with Path(path).open("rb") as file:
            size = int.from_bytes(file.read(8)[4:], "little")
        return size * 8 / stream.bit_rate if Path(path).stat().st_size < size < 0x7FFF0000 else seconds
    if container.format.name in ("mp3", "aac", "amr") and not stream.start_time:
        return 0.0
    return seconds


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
    first, last, seen, parts = round(max(start_seconds, 0) * rate), round(end_seconds * rate), 0, []
    for block in samples(path, rate):
        parts.append(block[max(first - seen, 0) : max(last - seen, 0)].copy())
        if (seen := seen + len(block)) >= last:
            break
    sound = np.concatenate([*parts, np.zeros(1, np.float32)])
    edge = np.minimum(np.arange(len(sound)), np.arange(len(sound))[::-1]) / (
        0.01 * rate
    )  # no click at the cuts
    frame = av.AudioFrame.from_ndarray((sound * np.minimum(edge, 1)).astype(np.float32)[None], "flt", "mono")
    frame.rate = rate
    with av.open(out, "w", "mp3") as container:
        stream = container.add_stream("libmp3lame", rate, layout="mono", bit_rate=48_000)
        container.mux(stream.encode(frame) + stream.encode(None))
    return out.getvalue()
