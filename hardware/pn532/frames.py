"""The PN532's serial frames, to and from bytes. No I/O.

A frame is 00 00 FF LEN LCS body DCS 00. The body is a direction byte, a command's code and its data.
"""

from enum import Enum, IntEnum
from typing import NamedTuple

TO_CHIP, FROM_CHIP = 0xD4, 0xD5
WAKE_UP = b"\x55\x55" + bytes(14)

_START = b"\x00\xff"


class Command(IntEnum):
    FIRMWARE_VERSION = 0x02
    SAM_CONFIGURATION = 0x14
    RF_CONFIGURATION = 0x32
    LIST_TARGETS = 0x4A


class FixedFrame(Enum):
    """The frames with fixed bytes. An ACK from the host aborts the command in progress."""

    ACK = bytes.fromhex("0000FF00FF00")
    NACK = bytes.fromhex("0000FFFF0000")
    ERROR = bytes.fromhex("0000FF01FF7F8100")


class DataFrame(NamedTuple):
    direction: int
    code: int  # A reply's code is its command's plus one.
    data: bytes = b""


Frame = DataFrame | FixedFrame


def encode(message: DataFrame) -> bytes:
    body = bytes([message.direction, message.code]) + message.data
    return b"\x00" + _START + bytes([len(body), -len(body) % 256, *body, -sum(body) % 256, 0])


class Decoder:
    """Finds the frames in a stream that may be split anywhere and have noise between them."""

    def __init__(self) -> None:
        self._buffer = b""

    def feed(self, data: bytes) -> list[Frame]:
        buffer = self._buffer + data
        frames = []
        # Noise can look like the start of a long frame. Looking past an unfinished one keeps it from
        # holding up the real frames that follow.
        unfinished = None
        position = 0
        while (start := buffer.find(_START, position)) >= 0:
            frame, end = _frame_at(buffer, start)
            if frame is not None and (unfinished is None or isinstance(frame, DataFrame)):
                frames.append(frame)
                position, unfinished = end, None
                continue
            if end > len(buffer) and unfinished is None:
                unfinished = start
            position = start + 1
        # The last byte may be the first of a start code.
        self._buffer = buffer[max(position, len(buffer) - 1) if unfinished is None else unfinished :]
        return frames


def _frame_at(buffer: bytes, start: int) -> tuple[Frame | None, int]:
    """The frame at a start code, if it is whole and sound, and how far it reaches."""
    body_start = start + 4
    if body_start > len(buffer):
        return None, body_start
    length, check = buffer[start + 2 : body_start]
    if (length, check) == (0x00, 0xFF):
        return FixedFrame.ACK, body_start
    if (length, check) == (0xFF, 0x00):
        return FixedFrame.NACK, body_start
    if (length + check) % 256:
        return None, body_start
    end = body_start + length + 1
    body = buffer[body_start : end - 1]
    if end > len(buffer) or sum(buffer[body_start:end]) % 256:
        return None, end
    if body == b"\x7f":
        return FixedFrame.ERROR, end
    if length < 2 or body[0] not in (TO_CHIP, FROM_CHIP):
        return None, end
    return DataFrame(body[0], body[1], body[2:]), end


def listed_uid(data: bytes) -> bytes | None:
    """The UID in a reply to LIST_TARGETS: count, number, two ATQA bytes, SAK, the UID's length, the UID."""
    if len(data) < 6 or data[0] == 0:
        return None
    uid = data[6 : 6 + data[5]]
    return uid if uid and len(uid) == data[5] else None


def is_random(uid: bytes) -> bool:
    return len(uid) == 4 and uid[0] == 0x08
