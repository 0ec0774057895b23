"""The practice rounds."""

from itertools import count

from tests.gallery.stops import visit


def glowing(table):
    """The one thing to tap in Pancake's practice, if it is the learner's turn."""
    prompt = table.view.prompt
    pieces = [control for row in prompt.body.rows for _face, control in (*row.hand, *row.towers)]
    return next((control.id for control in (*pieces, *prompt.buttons) if control.live), None)


def choose(table, places, leave):
    two_buttons = table.wiring.per_seat == 2
    if not places:
        table.tap("seat:1", "secret:yes" if leave else "secret:no")
    for place in places:
        table.press(place, stay=two_buttons and not leave)
    if places and not two_buttons:
        table.wait(table.view.prompt.beats[1] - table.clock())
        table.look("practice-count")
        for place in places if leave else ():
            table.press(place)
    table.wait(5)


def walk_pancake_practice(table, names):
    table.tap("practice:pancake")
    for number in count(1):
        if len(table.table.pages) == 1:
            return
        table.look(f"practice-pancake-{number}")
        table.tap(control) if (control := glowing(table)) else table.wait(1.5)


def walk_kotatsu_practice(table, names):
    table.seat(names)
    places = range(1, len(names) - 1)
    visit(table, "practice-welcome", "practice:kotatsu")
    for place in places:
        table.press(place)
    table.look("practice-hello")
    table.tap("start")
    for number, leave in enumerate((True, False, True, False), 1):
        table.look(f"practice-offer-{number}")
        visit(table, f"practice-choose-{number}", "next")
        if number == 1:
            choose(table, places, not leave)
            table.look("practice-oops")
            table.tap("next")
        choose(table, places, leave)
        table.look(f"practice-reveal-{number}")
        visit(table, f"practice-share-{number}", "next")
        table.tap("next")
    table.look("practice-end")
