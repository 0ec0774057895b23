import random

import pytest

from hardware.pn532.frames import FROM_CHIP, TO_CHIP, DataFrame, Decoder, FixedFrame, encode, listed_uid

SEEN_ON_DEVICES = {
    "00 00 FF 00 FF 00": FixedFrame.ACK,
    "00 00 FF FF 00 00": FixedFrame.NACK,
    "00 00 FF 01 FF 7F 81 00": FixedFrame.ERROR,
    "00 00 FF 03 FD D4 14 01 17 00": DataFrame(TO_CHIP, 0x14, b"\x01"),
    "00 00 FF 02 FE D5 15 16 00": DataFrame(FROM_CHIP, 0x15),
    "00 00 FF 02 FE D4 02 2A 00": DataFrame(TO_CHIP, 0x02),
    "00 00 FF 06 FA D5 03 32 01 06 07 E8 00": DataFrame(FROM_CHIP, 0x03, b"\x32\x01\x06\x07"),
    "00 00 FF 06 FA D4 32 05 00 01 02 F2 00": DataFrame(TO_CHIP, 0x32, b"\x05\x00\x01\x02"),
    "00 00 FF 02 FE D5 33 F8 00": DataFrame(FROM_CHIP, 0x33),
    "00 00 FF 04 FC D4 4A 01 00 E1 00": DataFrame(TO_CHIP, 0x4A, b"\x01\x00"),
    "00 00 FF 03 FD D5 4B 00 E0 00": DataFrame(FROM_CHIP, 0x4B, b"\x00"),
    "00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 7B CB 51 96 22 80 C0 00": DataFrame(
        FROM_CHIP, 0x4B, bytes.fromhex("01 01 00 44 00 07 04 7B CB 51 96 22 80")
    ),
}
STREAM = bytes.fromhex(" ".join(SEEN_ON_DEVICES))
FRAMES = list(SEEN_ON_DEVICES.values())


def decode(*pieces):
    decoder = Decoder()
    return [frame for piece in pieces for frame in decoder.feed(piece)]


def byte_by_byte(data):
    return decode(*(bytes([byte]) for byte in data))


@pytest.mark.parametrize(("seen", "frame"), SEEN_ON_DEVICES.items())
def test_real_frames_encode_and_decode(seen, frame):
    assert decode(bytes.fromhex(seen)) == [frame]
    assert (encode(frame) if isinstance(frame, DataFrame) else frame.value) == bytes.fromhex(seen)


def test_a_stream_may_be_split_at_any_byte():
    for cut in range(len(STREAM) + 1):
        assert decode(STREAM[:cut], STREAM[cut:]) == FRAMES
    assert byte_by_byte(STREAM) == FRAMES


@pytest.mark.parametrize("noise", ["55 55 00 00", "FF", "00", "00 FF 07", "00 FF 03 FD D5", "D5 4B 01"])
def test_noise_between_frames_is_passed_over(noise):
    stream = bytes.fromhex(f" {noise} ".join(["", *SEEN_ON_DEVICES]))
    assert decode(stream) == byte_by_byte(stream) == FRAMES


def test_the_start_of_a_long_frame_that_never_ends_does_not_hold_up_a_reply():
    assert byte_by_byte(bytes.fromhex("00 FF F0 10") + encode(FRAMES[-1])) == [FRAMES[-1]]


def test_a_uid_that_looks_like_an_ack_is_still_a_uid():
    message = DataFrame(FROM_CHIP, 0x4B, bytes.fromhex("01 01 00 44 00 07 04 00 00 FF 00 FF 00"))
    assert byte_by_byte(encode(message)) == [message]


def test_no_single_flipped_bit_gives_a_wrong_message():
    good = encode(FRAMES[-1])
    for bit in range(8 * len(good)):
        bad = (int.from_bytes(good) ^ 1 << bit).to_bytes(len(good))
        assert decode(bad) in ([], [FRAMES[-1]])


@pytest.mark.parametrize(
    ("data", "uid"),
    [
        ("00", None),
        ("", None),
        ("01 01 00 44 00 07 04 7B", None),
        ("01 01 00 04 20 04 AA BB CC DD 05 78 80 70 02", b"\xaa\xbb\xcc\xdd"),
    ],
)
def test_a_uid_is_as_long_as_the_reply_says(data, uid):
    assert listed_uid(bytes.fromhex(data)) == uid


@pytest.mark.soak
def test_fuzz_never_crashes_hoards_or_loses_the_next_reply(sized):
    rng = random.Random(532)
    decoder, marker = Decoder(), FRAMES[-1]
    for _ in range(sized(3_000, 300_000)):
        start = rng.randrange(len(STREAM))
        junk = bytearray(STREAM[start : start + rng.randrange(40)] + rng.randbytes(rng.randrange(9)))
        for _ in range(rng.randrange(4)):
            length = rng.randrange(256)
            spot = rng.randint(0, len(junk))
            junk[spot : spot + 1] = rng.choice([b"", b"\0", b"\xff", bytes([0, 255, length, -length % 256])])
        for frame in decoder.feed(bytes(junk)):
            if isinstance(frame, DataFrame):
                assert (listed_uid(frame.data) or b"") in frame.data
        assert len(decoder._buffer) <= 260
        # One in 256 damaged frames passes the checksum and takes a bite of the next, hence the repeats.
        if rng.random() < 0.1:
            assert marker in decoder.feed(encode(marker) * 13)
