"""A correction can bring up a chance that lies in the past."""


def test_it_asks_what_happened_and_orders_no_move(evening):
    table = evening().start_pancake(hand=9)
    table.cards("red 5", "blue 2", "green 9", "red 3", "red 7", "blue 4", "blue 8")
    table.tap("wrong:top:2:2")
    table.cards("blue 3")
    assert {"Did Chie move a card then? Tap it, or tap No move", "No move"} <= {*table.texts()}
    table.tap("skip")
    assert table.title == "Chie, tap the card you played"
