"""Records kept between runs. Whatever is wrong with the cache, the only effect is that work is done again.

An entry is keyed by a file's content and by the code that measured it, and holds neither the file's name nor
its date. Each user has a subfolder that only they can open, and one that someone else owns is not used. On
Windows it inherits its parent's permissions.
"""

# ruff: noqa: PTH105, PTH123 (building a Path takes as long as reading an entry)

import hashlib
import os
import re
import stat
import threading
from contextlib import suppress
from pathlib import Path

LIMIT_BYTES = 512 << 20
_SHARDS = 64  # folders that each keep to their part of the limit, so that no run has to list the whole cache
_EMPTIED_TO = 0.9  # of a full one, so that it is not listed again for each new entry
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
        self._usable = make_private(self._folder)
        self._shard_limit_bytes = limit_bytes // _SHARDS
        self._shards = [f"{self._folder}/{number:02d}" for number in range(_SHARDS)]
        self._shard_bytes: dict[str, int] = {}
        self._lock = threading.Lock()

    def key(self, content: bytes) -> str:
        digest = self._context.copy()
        digest.update(content)
        return digest.hexdigest()

    def get(self, key: str) -> bytes | None:
        path = f"{self._shard(key)}/{key}"
        try:
            if not self._usable or not _plausible(os.lstat(path)):
                return None
            with open(path, "rb", buffering=0) as stream:
                checksum, record = stream.read(_DIGEST_BYTES), stream.readall()
        except OSError:
            return None
        if checksum != _checksum(key, record):
            return None
        with suppress(OSError):
            os.utime(path)
        return record

    def put(self, key: str, record: bytes) -> None:
        if not self._usable:
            return
        shard, entry = self._shard(key), _checksum(key, record) + record
        partial = f"{shard}/{key}.{os.urandom(4).hex()}"
        with self._lock, suppress(OSError):
            self._make_room(shard, len(entry))
            with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
                stream.write(entry)
            os.replace(partial, f"{shard}/{key}")

    def _shard(self, key: str) -> str:
        return self._shards[int(key[:2], 16) % _SHARDS]

    def _make_room(self, shard: str, needed_bytes: int) -> None:
        used = self._shard_bytes.get(shard)
        if used is None or used + needed_bytes > self._shard_limit_bytes:
            Path(shard).mkdir(mode=0o700, exist_ok=True)
            entries = [
                (entry.stat(), entry.path) for entry in os.scandir(shard) if _ENTRY.fullmatch(entry.name)
            ]
            used = sum(status.st_size for status, _ in entries)
            is_full = used + needed_bytes > self._shard_limit_bytes
            for status, path in sorted(entries, key=lambda entry: entry[0].st_mtime) if is_full else ():
                if used + needed_bytes <= _EMPTIED_TO * self._shard_limit_bytes:
                    break
                Path(path).unlink(missing_ok=True)
                used -= status.st_size
        self._shard_bytes[shard] = used + needed_bytes


def _checksum(key: str, record: bytes) -> bytes:
    """It covers the key, so that a sound entry under another's name fails too."""
    return hashlib.sha256(key.encode() + record).digest()


def _plausible(status: os.stat_result) -> bool:
    return stat.S_ISREG(status.st_mode) and status.st_size < LIMIT_BYTES // _SHARDS


def make_private(folder: Path) -> bool:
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
