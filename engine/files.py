"""Writing a file so that a failure or a kill leaves the old one whole."""

import os
from pathlib import Path

from engine.refusal import Refusal


def write_atomically(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device cannot be replaced.
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise Refusal(f"Cannot write {path.name}: {error.strerror or error}.") from error


def _replace(path: Path, content: bytes) -> None:
    existed = path.exists()
    if existed and not os.access(path, os.W_OK):
        raise PermissionError("the file is read-only")
    temporary = path.with_name(f".fourfold-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if existed:
                temporary.chmod(path.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except BaseException:
        if temporary.exists():
            temporary.unlink()
        raise
