"""Reads the kernel's small files, which come and go with their devices."""

from pathlib import Path


def read(file: Path) -> str:
    """The file's text, or nothing if it is gone."""
    try:
        return file.read_text(errors="replace").strip()
    except OSError:
        return ""


def read_bits(file: Path) -> set[int]:
    """The bits set in a kernel bitmap: 64-bit words in hex, the highest first."""
    bitmap = int("".join(word.zfill(16) for word in read(file).split()) or "0", 16)
    return {bit for bit in range(bitmap.bit_length()) if bitmap >> bit & 1}
