"""The container of every game's weights, as `src/table/weights.rs` reads it."""

import struct
import zlib
from pathlib import Path

HEADER = struct.Struct("<4sHI")


def seal(magic: bytes, version: int, content: bytes) -> bytes:
    """The file that holds `content`."""
    return HEADER.pack(magic, version, zlib.adler32(content)) + content


def unseal(magic: bytes, version: int, file: bytes) -> bytes:
    """The content of `file`."""
    content = file[HEADER.size :]
    if file != seal(magic, version, content):
        raise ValueError(f"this is not a whole {magic.decode()} weights file of version {version}")
    return content


def replace(path: Path, contents: bytes) -> None:
    """Writes a file whole or not at all, so that a run can be stopped at any moment."""
    draft = path.with_suffix(".draft")
    draft.write_bytes(contents)
    draft.replace(path)
