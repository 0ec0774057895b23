"""The app's one widget: it paints a screen's primitives, and says which control a touch means."""

from collections.abc import Callable, Iterator
from typing import Any

from kivy.base import EventLoop
from kivy.graphics import Color, MatrixInstruction, PopMatrix, PushMatrix, Rectangle
from kivy.graphics.transformation import Matrix
from kivy.uix.widget import Widget

from ui.flow.toolkit.views import Control, Prompt, View
from ui.screens.box import Box, Point
from ui.screens.frame import screen
from ui.screens.legibility import Legibility
from ui.screens.primitives import Flight, Primitive, Spot, names_in, spot_at
from ui.window.animation import AnimationLayer
from ui.window.atlas import Atlas, AtlasFull
from ui.window.meshes import Meshes
from ui.window.painter import Batch, Painter, paint_afresh
from ui.window.short_names import alike
from ui.window.touch_filter import TouchFilter

SMALLEST_SHEET = (800, 480)
LARGEST_SHEET = (1000, 640)
LARGEST_SCALE = 4.0
DIMMED = 0.7


class Stage(Widget):  # type: ignore[misc]
    def __init__(
        self,
        on_tap: Callable[[Spot | None], None],
        clock: Callable[[], float],
        on_extra_touch: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_extra_touch` hears of each contact that is no tap: a second finger, or part of a palm."""
        super().__init__()
        self.view: View | None = None
        self.primitives: list[Primitive] = []
        self.sheet = Box(0, 0, *SMALLEST_SHEET)
        self.scale = 1.0
        self._on_tap, self._on_extra_touch = on_tap, on_extra_touch
        self._touches = TouchFilter()
        self._painter: Painter | None = None
        with self.canvas:
            PushMatrix()
            self._to_window = MatrixInstruction()
            Color(1, 1, 1)
            self.meshes = Meshes()
            self._animation = AnimationLayer(clock)
            PopMatrix()
            self._shade_colour = Color(0, 0, 0, 0)
            self._shade = Rectangle(size=(0, 0))
        self.bind(size=self._resized)

    def show(self, view: View) -> None:
        """An unchanged view touches nothing, so it causes no redraw."""
        if view != self.view:
            earlier, self.view = self.view, None  # In case the drawing fails half way.
            self._draw(view)
            if not earlier or (earlier.flipped, earlier.dimmed) != (view.flipped, view.dimmed):
                self._place(view)
            self.view = view

    def prepare(self, prompt: Prompt, corner: tuple[Control, ...]) -> None:
        """Paints it without showing it, which leaves its words and shapes ready. Raises AtlasFull."""
        if self.view and self._painter:
            self._painter.quads(screen(self.view._replace(prompt=prompt, right=corner), self.sheet))

    def finish_animation(self) -> None:
        self._animation.finish()

    def on_touch_down(self, touch: Any) -> bool:
        if touch.is_mouse_scrolling:
            return True
        point = self._on_sheet(touch.x, touch.y)
        if self._touches.is_tap(touch.uid, touch.time_start, point, _queued_touch_times()):
            self._on_tap(spot_at(point, self.primitives))
        else:
            self._on_extra_touch()
        return True

    def on_touch_up(self, touch: Any) -> bool:
        self._touches.lift(touch.uid)
        return True

    def window_point(self, point: Point) -> Point:
        """Where a point of the sheet is, in Kivy's coordinates."""
        x, y, _ = self._to_window.matrix.transform_point(point[0] * self.scale, point[1] * self.scale, 0)
        return x, y

    def _on_sheet(self, x: float, y: float) -> Point:
        x, y, _ = self._to_window.matrix.inverse().transform_point(x, y, 0)
        return x / self.scale, y / self.scale

    def _resized(self, *_: object) -> None:
        self._painter = None
        if self.view:
            self._draw(self.view)
            self._place(self.view)

    def _fit_window(self) -> Atlas:
        # Kivy reports 96 dpi whatever the panel, so everything scales from the window's size.
        fit = min(self.width / SMALLEST_SHEET[0], self.height / SMALLEST_SHEET[1])
        self.scale = min(max(fit, 0.5), LARGEST_SCALE)
        size = (self.width / self.scale, self.height / self.scale)
        bounds = zip(SMALLEST_SHEET, size, LARGEST_SHEET, strict=True)
        self.sheet = Box(0, 0, *(min(max(low, side), high) for low, side, high in bounds))
        # A Pi 3's largest texture is 2048 px, which serves up to 1920x1080.
        side = 1024 if self.scale <= 1 else 2048 if self.sheet.w * self.scale <= 2048 else 4096
        return Atlas(side)

    def _draw(self, view: View) -> None:
        atlas = self._painter.atlas if self._painter else self._fit_window()
        self.primitives = list(screen(view, self.sheet))
        legibility = Legibility(view.large_print, view.flat, alike(names_in(self.primitives)))
        if not self._painter or self._painter.legibility != legibility:
            self._painter = Painter(self.scale, atlas, legibility)
        painter = self._painter
        try:
            batches = [Batch(painter.quads(self.primitives), painter.atlas)]
        except AtlasFull:
            self.finish_animation()  # Its sprites are about to be overwritten.
            batches = paint_afresh(self.primitives, painter)
        self.meshes.show(batches)
        self._animation.start([one for one in self.primitives if type(one) is Flight], painter)

    def _place(self, view: View) -> None:
        """Centres the sheet in the window, whose y runs up, and turns it round or dims it if asked."""
        flipped = view.flipped
        self._shade_colour.a = DIMMED if view.dimmed else 0
        self._shade.size = self.size if view.dimmed else (0, 0)
        left = round((self.width - self.sheet.w * self.scale) / 2)
        top = round((self.height - self.sheet.h * self.scale) / 2)
        matrix = Matrix().scale(-1 if flipped else 1, 1 if flipped else -1, 1)
        matrix.translate(self.width - left if flipped else left, top if flipped else self.height - top, 0)
        self._to_window.matrix = matrix


def _queued_touch_times() -> Iterator[float]:
    """When each touch landed that Kivy has read with the present one, up to the first that lifts."""
    for action, touch in EventLoop.input_events:
        if action == "end":
            return
        if action == "begin":
            yield touch.time_start
