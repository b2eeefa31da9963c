"""Walking a directed graph that may be too deep for recursion."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable
from typing import Any, TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)


class Cycle(Exception):
    """The vertices of a cycle, in order."""

    def __init__(self, vertices: list[Any]) -> None:
        self.vertices = vertices


def postorder(
    roots: Iterable[Vertex], below: Callable[[Vertex], Iterable[Vertex]], skip: Container[Any] = ()
) -> list[Vertex]:
    """What the roots reach without passing through `skip`, each vertex once and after all that lie below it."""
    done: dict[Vertex, None] = {}
    path: dict[Vertex, None] = {}
    pending = [iter(roots)]
    while pending:
        for vertex in pending[-1]:
            if vertex in done or vertex in skip:
                continue
            if vertex in path:
                vertices = list(path)
                raise Cycle(vertices[vertices.index(vertex) :])
            if lower := below(vertex):
                path[vertex] = None
                pending.append(iter(lower))
                break
            done[vertex] = None
        else:
            pending.pop()
            if path:
                done[path.popitem()[0]] = None
    return list(done)
