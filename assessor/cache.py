"""Records kept between runs. Whatever is wrong with the cache, the only effect is that work is done again.

An entry is keyed by a file's content and by the code that measured it, and holds neither the file's name nor
its date. Each user has a subfolder that only they can open, and one that someone else owns is not used. On
Windows it inherits its parent's permissions.
"""

import hashlib
import os
import re
import stat
import threading
from contextlib import suppress
from pathlib import Path

LIMIT_BYTES = 512 << 20
_SHARDS = 64  # folders that each keep to their part of the limit, so that no run has to list the whole cache
_ENTRY = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]{8})?")
_DIGEST_BYTES = 32


def cache_folder() -> Path:
    """This user's own folder, so that several people can be given one ASSESS_CACHE_DIR."""
    base = os.environ.get("ASSESS_CACHE_DIR")
    if not base:
        from platformdirs import user_cache_dir

        base = user_cache_dir("piano-assessor", appauthor=False)
    return Path(os.path.expanduser(base), f"profiles-{os.getuid()}" if os.name == "posix" else "profiles")  # noqa: PTH111


class Cache:
    """Bytes by key, one checksummed file each. The entries unused for longest make room for new ones."""

    def __init__(self, context: str, *, limit_bytes: int = LIMIT_BYTES) -> None:
        """`context` is all that an entry depends on besides the content: versions and options."""
        self._context = hashlib.sha256(context.encode())
        self._folder = cache_folder()
        self._usable = _make_private(self._folder)
        self._shard_limit_bytes = limit_bytes // _SHARDS
        self._shard_bytes: dict[Path, int] = {}
        self._lock = threading.Lock()

    def key(self, content: bytes) -> str:
        digest = self._context.copy()
        digest.update(content)
        return digest.hexdigest()

    def get(self, key: str) -> bytes | None:
        path = self._path(key)
        try:
            if not self._usable or not _plausible(path.lstat()):
                return None
            entry = path.read_bytes()
        except OSError:
            return None
        record = entry[_DIGEST_BYTES:]
        if entry[:_DIGEST_BYTES] != _checksum(key, record):
            return None
        with suppress(OSError):
            os.utime(path)
        return record

    def put(self, key: str, record: bytes) -> None:
        if not self._usable:
            return
        path, entry = self._path(key), _checksum(key, record) + record
        partial = path.with_suffix(f".{os.urandom(4).hex()}")
        with self._lock, suppress(OSError):
            path.parent.mkdir(mode=0o700, exist_ok=True)
            self._make_room(path.parent, len(entry))
            with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
                stream.write(entry)
            partial.replace(path)

    def _path(self, key: str) -> Path:
        return self._folder / f"{int(key[:2], 16) % _SHARDS:02d}/{key}"

    def _make_room(self, shard: Path, needed_bytes: int) -> None:
        used = self._shard_bytes.get(shard)
        if used is None or used + needed_bytes > self._shard_limit_bytes:
            entries = [
                (entry.stat(), entry.path) for entry in os.scandir(shard) if _ENTRY.fullmatch(entry.name)
            ]
            used = sum(status.st_size for status, _ in entries)
            for status, path in sorted(entries, key=lambda entry: entry[0].st_mtime):
                if used + needed_bytes <= self._shard_limit_bytes:
                    break
                Path(path).unlink(missing_ok=True)
                used -= status.st_size
        self._shard_bytes[shard] = used + needed_bytes


def _checksum(key: str, record: bytes) -> bytes:
    """It covers the key, so that a sound entry under another's name fails too."""
    return hashlib.sha256(key.encode() + record).digest()


def _plausible(status: os.stat_result) -> bool:
    return stat.S_ISREG(status.st_mode) and status.st_size < LIMIT_BYTES // _SHARDS


def _make_private(folder: Path) -> bool:
    """Whether the folder now exists and no other user can read or plant entries in it."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.lstat()
        if os.name != "posix":
            return True
        if status.st_uid != os.getuid() or not stat.S_ISDIR(status.st_mode):
            return False
        if status.st_mode & 0o077:
            folder.chmod(status.st_mode & 0o700)
        return not folder.stat().st_mode & 0o077
    except OSError:
        return False
