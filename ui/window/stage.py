"""The app's one widget: it paints a screen's primitives, and says which control a touch means."""

from array import array
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Canvas, Color, MatrixInstruction, Mesh, PopMatrix, PushMatrix, Rectangle, Translate
from kivy.graphics.transformation import Matrix
from kivy.uix.widget import Widget

from ui.flow.views import View
from ui.screens.box import Box, Point
from ui.screens.frame import screen
from ui.screens.primitives import Flight, Primitive, spots
from ui.window.atlas import Atlas, AtlasFull
from ui.window.painter import Painter

SMALLEST_SHEET = (800, 480)
LARGEST_SHEET = (1000, 640)
LARGEST_SCALE = 4.0
FLIGHT_SECONDS = 0.4
DIMMED = 0.7
QUAD_BYTES = 16 * 4


class Quads:
    """A mesh of any number of quads."""

    _indices = array("H")

    def __init__(self) -> None:
        self._mesh = Mesh(mode="triangles")

    def show(self, quads: bytes, atlas: Atlas) -> None:
        count = len(quads) // QUAD_BYTES
        for quad in range(len(self._indices) // 6, count):
            self._indices.extend([4 * quad + corner for corner in (0, 1, 2, 2, 3, 0)])
        self._mesh.texture = atlas.texture
        self._mesh.vertices = array("f", quads) if count else []
        self._mesh.indices = self._indices[: 6 * count] if count else []


class Stage(Widget):  # type: ignore[misc]
    def __init__(self, on_tap: Callable[[str | None], None], clock: Callable[[], float]) -> None:
        super().__init__()
        self.primitives: list[Primitive] = []
        self.sheet = Box(0, 0, *SMALLEST_SHEET)
        self.scale = 1.0
        self._on_tap = on_tap
        self._clock = clock
        self.view: View | None = None
        self._painter: Painter | None = None
        self._flights: list[Flight] = []
        self._boarding: list[Flight] = []
        self._airborne: list[tuple[Flight, Any, Any]] = []
        self._take_off = 0.0
        self._next_frame = Clock.create_trigger(self._fly)
        with self.canvas:
            PushMatrix()
            self._to_window = MatrixInstruction()
            Color(1, 1, 1)
            self._picture = Quads()
            self._sky = Canvas()
            PopMatrix()
            self._shade_colour = Color(0, 0, 0, 0)
            self._shade = Rectangle(size=(0, 0))
        self.bind(size=self._resized)

    def show(self, view: View) -> None:
        """An unchanged view touches nothing, so it causes no redraw."""
        if view != self.view:
            self.view = view
            self._draw(view)

    def on_touch_down(self, touch: Any) -> bool:
        if not touch.is_mouse_scrolling:
            point = self._on_sheet(touch.x, touch.y)
            self._on_tap(
                next((spot.control for spot in spots(self.primitives) if spot.box.holds(*point)), None)
            )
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
        self._flights = []
        if self.view:
            self._draw(self.view)

    def _fit_window(self) -> Painter:
        # Kivy reports 96 dpi whatever the panel, so everything scales from the window's size.
        fit = min(self.width / SMALLEST_SHEET[0], self.height / SMALLEST_SHEET[1])
        self.scale = min(max(fit, 0.5), LARGEST_SCALE)
        size = (self.width / self.scale, self.height / self.scale)
        bounds = zip(SMALLEST_SHEET, size, LARGEST_SHEET, strict=True)
        self.sheet = Box(0, 0, *(min(max(low, side), high) for low, side, high in bounds))
        # A Pi 3's largest texture is 2048 px, which serves up to 1920x1080.
        side = 1024 if self.scale <= 1 else 2048 if self.sheet.w * self.scale <= 2048 else 4096
        return Painter(self.scale, Atlas(side))

    def _draw(self, view: View) -> None:
        painter = self._painter = self._painter or self._fit_window()
        self.primitives = list(screen(view, self.sheet))
        try:
            self._paint(painter)
        except AtlasFull:
            painter.forget()
            self.land()
            self._paint(painter)
        self._place(view.flipped)
        self._shade_colour.a = DIMMED if view.dimmed else 0
        self._shade.size = self.size if view.dimmed else (0, 0)

    def _place(self, flipped: bool) -> None:
        """Centres the sheet in the window, whose y runs up, and turns it round if asked."""
        left = round((self.width - self.sheet.w * self.scale) / 2)
        top = round((self.height - self.sheet.h * self.scale) / 2)
        matrix = Matrix().scale(-1 if flipped else 1, 1 if flipped else -1, 1)
        matrix.translate(self.width - left if flipped else left, top if flipped else self.height - top, 0)
        self._to_window.matrix = matrix

    def _paint(self, painter: Painter) -> None:
        self._picture.show(painter.quads(self.primitives), painter.atlas)
        flights = [primitive for primitive in self.primitives if type(primitive) is Flight]
        if flights == self._flights:
            return
        self.land()
        self._flights, self._take_off = flights, self._clock()
        self._boarding = flights
        if flights:
            self._next_frame()

    def _board(self, painter: Painter) -> None:
        """Left until the frame after the tap, which should not wait for what it does not show."""
        with self._sky, suppress(AtlasFull):
            for flight in self._boarding:
                quads = painter.quads(flight.primitives)
                PushMatrix()
                self._airborne.append((flight, Color(1, 1, 1, 0), Translate()))
                Quads().show(quads, painter.atlas)
                PopMatrix()
        self._boarding = []

    def _fly(self, _: float) -> None:
        if self._boarding and self._painter:
            self._board(self._painter)
        elapsed = self._clock() - self._take_off
        if all(elapsed >= flight.delay + FLIGHT_SECONDS for flight, *_ in self._airborne):
            self.land()
            return
        for flight, colour, translate in self._airborne:
            progress = (elapsed - flight.delay) / FLIGHT_SECONDS
            colour.a = 0 <= progress < 1
            to_go = 1 - progress * progress * (3 - 2 * progress)
            translate.xy = [round(offset * to_go * self.scale) for offset in flight.offset]
        self._next_frame()

    def land(self) -> None:
        """Ends any animation."""
        self._boarding = []
        if self._airborne:
            self._airborne = []
            self._sky.clear()
