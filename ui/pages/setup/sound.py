"""What plays the cues, on which sound card, and how loud."""

from functools import partial

from companion.text import printable
from hardware.sound_cards import SoundCard, SoundCards
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _
from ui.pages.setup import words
from ui.pages.setup.choices import detail, option, options, percent_steps
from ui.pages.setup.page import Setup, SetupPage
from ui.pages.setup.picker import Pick, Picker, output_pin_picker


class SoundPage(SetupPage):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._cards = SoundCards(self._root)
        self._beep = partial(self._feedback.cues.append, "score")  # Even at a table that is muted.

    def prompt(self, controls: Controls) -> Prompt:
        choices, wiring = self._choices, self._devices.wiring
        outputs = {"auto": _("Both"), "buzzer": _("Buzzer"), "speaker": _("Speaker"), "none": _("None")}
        rows = [
            Row(
                _("Play on"),
                detail(choices, "sound.output"),
                options(controls, choices, "sound.output", outputs),
            )
        ]
        if wiring.sound in ("auto", "speaker"):
            change = option(controls, choices, "sound.card", "card", self._pick_card, _("Change"))
            volume = percent_steps(controls, choices, "sound.volume", wiring.volume, 10, self._beep)
            rows.append(Row(self._speaker(), detail(choices, "sound.card", self._speaker_state()), (change,)))
            rows.append(Row(_("The speaker's volume"), detail(choices, "sound.volume"), volume))
        if wiring.sound in ("auto", "buzzer"):
            change = option(controls, choices, "sound.buzzer_pin", "buzzer", self._pick_pin, _("Other pin"))
            pin = wiring.buzzer
            name, position = (
                (_("None"), "") if pin is None else (words.source_name(pin), words.pin_position(pin))
            )
            rows.append(
                Row(_("Buzzer: {pin}", pin=name), detail(choices, "sound.buzzer_pin", position), (change,))
            )
        return Prompt(
            _("Sound"),
            Rows(tuple(rows)),
            _("A TV can play so late that the beat misleads. Use the buzzer then"),
            buttons=(controls.add("beep", self._beep, _("Beep"), instant=True),),
        )

    def _speaker(self) -> str:
        device = self._devices.status.speaker
        card = self._cards.card_of(device)
        return _(
            "Speaker: {name}", name=_card_name(card) if card else _("Automatic") if device else _("None")
        )

    def _speaker_state(self) -> str:
        status, chosen = self._devices.status, self._devices.wiring.speaker
        if chosen and not any(card.id.casefold() == chosen for card in self._cards.present()):
            return _("The one that was chosen is not plugged in")
        if not status.speaker:
            return _("No sound card was found")
        return "" if status.sound == "speaker" else _("It does not play")

    def _pick_card(self) -> None:
        def picks() -> list[Pick]:
            chosen = self._devices.wiring.speaker

            def pick(id: str | None, label: str, name: str = "") -> Pick:
                choose = partial(self._choices.choose, {"sound.card": id})
                return Pick(id or "auto", label, choose, name, (id and id.casefold()) == chosen)

            cards = (
                pick(card.id, _card_name(card), printable(card.name)[:40]) for card in self._cards.present()
            )
            return [pick(None, _("Automatic")), *cards]

        self._pages.open(Picker(self._pages, lambda: _("Where is the speaker plugged in?"), picks, 2))

    def _pick_pin(self) -> None:
        def put(pin: int | None) -> None:
            self._choices.choose({"sound.buzzer_pin": "none" if pin is None else pin})

        wiring, title = self._devices.wiring, lambda: _("Which pin is the buzzer on?")
        self._pages.open(output_pin_picker(self._pages, title, wiring, self._root, wiring.buzzer, put))


def _card_name(card: SoundCard) -> str:
    if card.kind == "hdmi":
        return f"HDMI {card.id[-1]}" if card.id[-1].isdigit() else "HDMI"
    return {"usb": "USB", "board": _("Sound board"), "headphones": _("Headphone socket")}[card.kind]
