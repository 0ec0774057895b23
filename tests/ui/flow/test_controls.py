from ui.flow.controls import Controls


class Screen:
    def __init__(self):
        self.now = 0.0
        self.controls = Controls(lambda: self.now)

    def show(self, label, page="one", **options):
        self.controls.begin(page)
        self.controls.add("go", print, label, **options)

    def takes_a_tap(self, after):
        self.now += after
        return self.controls.action("go") is not None


def test_a_control_ignores_taps_for_300_ms_after_its_meaning_changes():
    screen = Screen()
    screen.show("Start round 2")
    assert [screen.takes_a_tap(0.29), screen.takes_a_tap(0.02)] == [False, True]
    screen.show("Start round 2")
    assert screen.takes_a_tap(0)
    screen.show("Start round 3")
    assert not screen.takes_a_tap(0)


def test_the_same_label_on_another_page_is_another_meaning():
    screen = Screen()
    screen.show("Next")
    screen.now += 1
    screen.show("Next", page="two")
    assert not screen.takes_a_tap(0)


def test_an_instant_control_may_change_its_label():
    screen = Screen()
    screen.show("A", instant=True)
    screen.now += 1
    screen.show("a", instant=True)
    assert screen.takes_a_tap(0)


def test_card_keys_are_guarded_as_they_appear_and_never_after():
    screen = Screen()

    def show_keys():
        screen.controls.begin("one")
        screen.controls.add_keypad("card", print)

    screen.show("Skip")
    screen.now += 1
    show_keys()
    assert not screen.controls.action("card:red:1")
    screen.now += 0.31
    show_keys()
    assert screen.controls.action("card:red:1")
