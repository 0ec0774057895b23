"""The yardstick: forty stock buttons, and a label that changes on each tap.

It gets the app's window, providers and pointer. With a number, it times that many taps.
"""

import sys

from kivy.config import Config

Config.setall("graphics", {"width": 800, "height": 480, "multisamples": 0})
Config.remove_section("input")
Config.add_section("input")
Config.set("input", "pointer", "mouse,disable_multitouch,disable_hover")

from kivy.app import App
from kivy.base import EventLoop, runTouchApp
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.button import Button
from kivy.uix.gridlayout import GridLayout
from kivy.uix.label import Label

from hardware.host.notify import Notifier


class Baseline(App):  # type: ignore[misc]
    taps = 0

    def build(self) -> BoxLayout:
        self.label, self.grid = Label(text="No taps yet", size_hint_y=0.2), GridLayout(cols=10)
        for number in range(40):
            self.grid.add_widget(Button(text=str(number + 1), on_press=self.count))
        root = BoxLayout(orientation="vertical")
        root.add_widget(self.label)
        root.add_widget(self.grid)
        return root

    def count(self, button: Button) -> None:
        self.taps += 1
        self.label.text = f"Tap {self.taps} was on {button.text}"

    def on_start(self) -> None:
        Window.bind(on_flip=self.on_first_flip)

    def on_first_flip(self, _window: object) -> None:
        Window.unbind(on_flip=self.on_first_flip)
        Clock.schedule_once(lambda _elapsed: Notifier().ready())


def time_taps(count: int) -> None:
    from bench.stopwatch import PipePanel, Stopwatch, report, resident_megabytes

    app = Baseline()
    runTouchApp(app.build(), embedded=True)
    watch = Stopwatch(PipePanel(), lambda: (Window.mainloop(), EventLoop.idle()))
    for number in range(count):
        watch.tap(*app.grid.children[number * 7 % 40].center)
    assert app.taps == count
    report(frame=watch.to_frame, work=watch.work, megabytes=resident_megabytes())


if __name__ == "__main__":
    time_taps(int(sys.argv[1])) if sys.argv[1:] else Baseline().run()
