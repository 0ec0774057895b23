"""Silence is not a choice."""

from companion.kotatsu.events import Choose
from tests.crowd.mixed import kotatsu, pad, says
from ui.web.messages import Gone


def statuses(phone):
    return [player.get("status", "") for player in phone.overview["players"]]


def test_who_has_not_chosen_or_is_gone_shows_before_the_count_and_in_the_reveal(evening):
    table, aki, ben, chie = kotatsu(evening)
    aki.tap("offer1:5", "choice1:0")
    chie.deliver(Gone(chie.id))
    assert statuses(aki) == ["has chosen", "phone: not yet", "phone is gone"]
    assert {"phone: not yet", "phone is gone"} <= set(table.texts())
    table.tap("count")
    table.wait(8)
    assert table.texts().count("phone sent nothing") == 2
    assert statuses(aki) == ["stays", *["stays · phone sent nothing"] * 2]
    ben.tap("leave2")
    assert table.events[-1] == Choose((2,))


def test_one_who_goes_by_their_button_is_not_marked(evening):
    table, *_ = kotatsu(evening)
    table.tap("offer:5")
    for place in (1, 2, 3):
        table.press(place)
    table.wait(8)
    assert table.events[-1] == Choose(()) and "phone sent nothing" not in table.texts()


def test_a_vote_marks_them_too(evening):
    table, aki, ben, _chie = pad(evening)
    table.tap("menu", "tools", "open-vote")
    aki.tap("choice1:1")
    ben.tap("choice2:0")
    table.tap("count")
    table.wait(8)
    assert says(aki, "phone sent nothing") and any("phone sent nothing" in text for text in table.texts())


def test_a_choice_goes_when_its_phone_leaves_the_seat(evening):
    table, aki, *_ = kotatsu(evening)
    aki.tap("offer1:5", "choice1:1", "rise1")
    for place in (1, 2, 3):
        table.press(place)
    table.wait(8)
    assert table.events[-1] == Choose(())


def test_no_seat_changes_hands_during_a_count(evening):
    table, aki, ben, _chie = kotatsu(evening)
    aki.tap("offer1:5", "choice1:1")
    ben.tap("rise2")
    table.tap("count")
    for phone, control in ((aki, "rise1"), (aki, "sit2")):
        phone.deliver(phone.touch(control))
        assert phone.refusal == "No seat changes hands during a count"
    table.wait(8)
    assert table.events[-1] == Choose((1,))
