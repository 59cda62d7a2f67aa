"""What is heard in sound recordings, saved as MIDI files."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from assessor.batch.crew import Crew, Means, loaded
from assessor.batch.folders import Found, find_music, name_of
from assessor.errors import InputError, NoMusicError
from assessor.music.performance import Performance
from assessor.music.readers.sound import SOUND_SUFFIXES, is_sound
from assessor.music.reading import TAKE_SUFFIXES, read, read_bytes
from assessor.specs.saving import MIDI, check_writable, save


def find_takes(paths: Sequence[str | Path]) -> list[Found]:
    """As `find_music`, with sound. A transcription that lies beside its recording is not a second take."""
    found = find_music(paths, TAKE_SUFFIXES)
    sounds = (file for file in found if isinstance(file, str) and file.lower().endswith(SOUND_SUFFIXES))
    beside = {_beside(file) for file in sounds} - set(map(Path, paths))
    return [file for file in found if not (Path(name_of(file)) in beside and _was_heard(name_of(file)))]


def _was_heard(file: str) -> bool:
    with suppress(InputError):
        return read(file, hands="right").source == "audio"
    return False


def _beside(recording: str) -> Path:
    return Path(recording).parent / f"{Path(recording).stem}.mid"


def destinations(paths: Iterable[str], folder: Path | None) -> dict[Found, Path]:
    """For the recordings in files and folders: beside each, or in `folder` under the same subfolders."""
    outputs: dict[Found, Path] = {}
    for path in paths:
        for file in find_music([path], SOUND_SUFFIXES):
            if isinstance(file, NoMusicError):
                file = InputError(file.file, "holds no sound or video recordings")
            own = _beside(name_of(file))
            inside = Path(path) if own.parent.is_relative_to(path) else own.parent
            outputs[file] = folder / own.relative_to(inside) if folder else own
    return outputs


def transcribe_all(
    outputs: Mapping[Found, Path | None],
    *,
    overwrite: bool = False,
    make_folders: bool = False,
    means: Means | None = None,
) -> list[Performance | InputError]:
    """Each recording's notes, saved where `outputs` says. What cannot be saved is refused before it is heard."""
    wanted_by = Counter(outputs.values())

    def checked(file: Found, output: Path | None) -> Found:
        if isinstance(file, InputError) or not is_sound(file):
            if isinstance(unread := loaded(file), InputError):
                return unread
            return InputError(str(file), "is not a sound or video recording")
        if output and wanted_by[output] > 1:
            return InputError(file, f"would be saved as {output}, as another recording would; rename one")
        try:
            if output and (output.parent.exists() or not make_folders):
                check_writable(output, MIDI, overwrite=overwrite, inputs=[file])
        except InputError as refusal:
            return refusal
        return file

    def kept(file: Found, output: Path | None) -> Performance | InputError:
        if isinstance(midi := load(file), InputError):
            return midi
        if output:
            output.parent.mkdir(parents=True, exist_ok=True)
            save(output, midi, MIDI, overwrite=overwrite)
        return read_bytes(midi, str(file))

    files = [checked(file, output) for file, output in outputs.items()]
    with Crew(means) as crew:
        load = crew.loader(files)
    return list(map(kept, files, outputs.values()))
