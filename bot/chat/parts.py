"""One cache for the parts of every game's pictures, so that together they stay within a size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T", bound=Image.Image | tuple[Image.Image, int, int])

MOST_BYTES = 18_000_000


class _Parts:
    def __init__(self) -> None:
        self._parts: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()

    def get(self, key: Hashable) -> Any:
        with self._lock:
            if key not in self._parts:
                return None
            self._parts.move_to_end(key)
            return self._parts[key][0]

    def put(self, key: Hashable, part: Image.Image | tuple[Image.Image, int, int]) -> None:
        image = part[0] if isinstance(part, tuple) else part
        size = 1000 + image.width * image.height * (1 if image.mode == "L" else 4)
        with self._lock:
            self._bytes += 0 if key in self._parts else size
            self._parts[key] = part, size
            while self._bytes > MOST_BYTES:
                self._bytes -= self._parts.popitem(last=False)[1][1]


_PARTS = _Parts()


def kept(draw: Callable[P, T]) -> Callable[P, T]:
    """Like `functools.cache`, for a function that draws. The parts unused for longest make room."""

    @wraps(draw)
    def from_cache(*arguments: P.args, **options: P.kwargs) -> T:
        key = (draw, arguments, *options.items())
        part: T | None = _PARTS.get(key)
        if part is None:
            _PARTS.put(key, part := draw(*arguments, **options))
        return part

    return from_cache
