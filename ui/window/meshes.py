"""Puts quads on a canvas."""

from array import array
from collections.abc import Iterable
from itertools import zip_longest

from kivy.graphics import InstructionGroup, Mesh

from ui.window.painter import Batch

QUAD_BYTES = 16 * 4
QUADS_PER_MESH = 10_000
"""Kivy takes at most 65,535 indices for a mesh, and a quad has six."""


class Meshes:
    """Any number of quads, in as few meshes as will hold them: for any ordinary screen, one."""

    _indices = array("H")

    def __init__(self) -> None:
        self._group = InstructionGroup()
        self._meshes: list[Mesh] = []

    def __len__(self) -> int:
        return len(self._meshes)

    def show(self, batches: Iterable[Batch]) -> None:
        most = QUADS_PER_MESH * QUAD_BYTES
        parts = [
            Batch(quads[start : start + most], atlas)
            for quads, atlas in batches
            for start in range(0, len(quads), most)
        ]
        for part, mesh in list(zip_longest(parts, self._meshes)):
            if part is None:
                self._meshes.remove(mesh)
                self._group.remove(mesh)
            else:
                self._fill(mesh or self._add_mesh(), part)

    def _add_mesh(self) -> Mesh:
        mesh = Mesh(mode="triangles", noadd=True)
        self._meshes.append(mesh)
        self._group.add(mesh)
        return mesh

    def _fill(self, mesh: Mesh, batch: Batch) -> None:
        count = len(batch.quads) // QUAD_BYTES
        for quad in range(len(self._indices) // 6, count):
            self._indices.extend([4 * quad + corner for corner in (0, 1, 2, 2, 3, 0)])
        mesh.texture = batch.atlas.texture
        mesh.vertices = array("f", batch.quads)
        mesh.indices = self._indices[: 6 * count]
