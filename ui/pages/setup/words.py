"""How the set-up pages name pins, keys and the state of each part."""

from collections.abc import Iterable

from hardware.signals import Fault, Role, Source, Status
from hardware.wiring import Wiring, header_pin
from ui.i18n import _
from ui.pages.setup.bodies import Remark


def place_name(place: int) -> str:
    return _("Place {place}", place=place)


def source_name(source: Source) -> str:
    return f"GPIO{source}" if isinstance(source, int) else _("key {key}", key=source.upper())


def pin_position(pin: int) -> str:
    return _("header pin {number}", number=header_pin(pin))


def pin_names(pins: Iterable[int]) -> str:
    """No more than fit on a line."""
    names = [source_name(pin) for pin in sorted(pins)]
    return ", ".join(names[:3]) + ("…" if len(names) > 3 else "")


def role_name(role: Role) -> str:
    return _("leave") if role == "leave" else _("stay")


def kind_of_buttons(wiring: Wiring) -> str:
    if wiring.switches:
        return _("A switch under each piece")
    return _("Two buttons a place") if wiring.per_seat == 2 else _("One button a place")


def pin_troubles(status: Status, pins: Iterable[int]) -> list[Remark]:
    """Of the header as a whole, and of these pins' leads."""
    remarks = []
    if status.lost_pins:
        remarks.append(Remark(f"{pin_names(status.lost_pins)}: {_(status.pin_fault)}", "cross"))
    elif status.pin_fault == Fault.NO_EDGES:
        remarks.append(Remark(_(status.pin_fault), "cross"))
    elif status.pin_fault:
        remarks.append(Remark(_("{fault} The keyboard stands in.", fault=_(status.pin_fault))))
    if noisy := status.noisy_pins.intersection(pins):
        text = _("{pins}: a noisy lead. Keep it away from mains cables.", pins=pin_names(noisy))
        remarks.append(Remark(text, "cross"))
    return remarks


def sound_state(status: Status) -> Remark:
    if status.sound == "none":
        return Remark(_("No sound is set up."))
    return Remark(_("Sound: speaker.") if status.sound == "speaker" else _("Sound: buzzer."), "tick")


def reader_state(status: Status, uid: str) -> Remark:
    """`uid` is the tag last seen, if any."""
    if status.reader_fault:
        return Remark(_(status.reader_fault), "cross")
    if uid:
        return Remark(_("The reader saw tag {uid}.", uid=uid), "tick")
    if status.resting_tag:
        return Remark(_("A card lies on the reader. Lift it, and tap it again."), "tick")
    if status.reader == "ready":
        return Remark(_("The reader is ready."), "tick")
    return Remark(
        _("No card has been read yet.") if status.reader == "none" else _("Looking for the reader.")
    )
