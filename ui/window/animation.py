"""Moves a screen's flights over its still picture."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from kivy.clock import Clock
from kivy.graphics import Canvas, Color, PopMatrix, PushMatrix, Translate

from ui.screens.primitives import Flight
from ui.window.atlas import AtlasFull
from ui.window.meshes import Meshes
from ui.window.painter import Batch, Painter

FLIGHT_SECONDS = 0.4


class _PaintedFlight(NamedTuple):
    flight: Flight
    colour: Color
    translate: Translate


class AnimationLayer:
    """Made inside `with canvas`, at the depth where it is to be drawn."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._canvas = Canvas()
        self._next_frame = Clock.create_trigger(self._advance)
        self._painter: Painter | None = None
        self._flights: list[Flight] = []
        self._unpainted: list[Flight] = []
        self._moving: list[_PaintedFlight] = []
        self._started_at = 0.0

    def start(self, flights: list[Flight], painter: Painter) -> None:
        """Flights that are the same as last time carry on, or stay finished."""
        if flights == self._flights and painter is self._painter:
            return
        self.finish()
        self._flights = self._unpainted = flights
        self._painter, self._started_at = painter, self._clock()
        if flights:
            self._next_frame()

    def finish(self) -> None:
        self._unpainted = []
        if self._moving:
            self._moving = []
            self._canvas.clear()

    def _paint(self, painter: Painter) -> None:
        """Left until the frame after the tap, which should not wait for what it does not show."""
        with self._canvas, suppress(AtlasFull):
            for flight in self._unpainted:
                batch = Batch(painter.quads(flight.primitives), painter.atlas)
                PushMatrix()
                self._moving.append(_PaintedFlight(flight, Color(1, 1, 1, 0), Translate()))
                Meshes().show([batch])
                PopMatrix()
        self._unpainted = []

    def _advance(self, _: float) -> None:
        assert self._painter
        if self._unpainted:
            self._paint(self._painter)
        elapsed = self._clock() - self._started_at
        if all(elapsed >= one.flight.delay + FLIGHT_SECONDS for one in self._moving):
            self.finish()
            return
        for flight, colour, translate in self._moving:
            progress = (elapsed - flight.delay) / FLIGHT_SECONDS
            colour.a = 0 <= progress < 1
            to_go = 1 - progress * progress * (3 - 2 * progress)
            translate.xy = [round(offset * to_go * self._painter.scale) for offset in flight.offset]
        self._next_frame()
