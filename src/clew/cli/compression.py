"""Tells the user of a compressed file how to pipe it in."""

from clew.errors import InputError
from clew.text import printable

# How such a file starts, and the command that writes its contents to stdout.
UNPACKERS = {
    (b"\x1f\x8b", b"\x1f\x9d"): "gzip -dc",
    tuple(b"BZh%d1AY&SY" % level for level in range(1, 10)): "bzip2 -dc",
    (b"\xfd7zXZ\0",): "xz -dc",
    (b"\x28\xb5\x2f\xfd",): "zstd -dc",
    (b"\x04\x22\x4d\x18",): "lz4 -dc",
    (b"7z\xbc\xaf",): "7z e -so",
    (b"PK\x03\x04",): "unzip -p",
}


def refuse_compressed(start: bytes, path: str | None) -> None:
    for signatures, command in UNPACKERS.items():
        if start.startswith(signatures):
            import shlex

            file = "FILE" if path in (None, "-") else printable(shlex.quote(str(path)))
            raise InputError(f"this file is compressed; pipe it in: {command} {file} | clew ...")
