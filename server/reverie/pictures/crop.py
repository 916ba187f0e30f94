"""The part of a picture to keep."""

from typing import NamedTuple

from reverie.refusal import Refusal, quoted

Box = tuple[int, int, int, int]

_ROUNDING = 0.001
"""How far a page's arithmetic may overshoot an edge."""


class Crop(NamedTuple):
    """Fractions of the upright picture's width and height, as a browser shows it."""

    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1

    def as_stored(self, orientation: int) -> "Crop":
        """The same part of a picture that is stored turned or mirrored, by its EXIF orientation."""
        left, top, right, bottom = self
        if orientation in (2, 3, 6, 7):
            left, right = 1 - right, 1 - left
        if orientation in (3, 4, 7, 8):
            top, bottom = 1 - bottom, 1 - top
        return Crop(top, left, bottom, right) if orientation >= 5 else Crop(left, top, right, bottom)

    def square(self, width: int, height: int) -> Box:
        """The largest square in its middle, in pixels."""
        side = max(round(min((self.right - self.left) * width, (self.bottom - self.top) * height)), 1)
        left = min(max(round(((self.left + self.right) * width - side) / 2), 0), width - side)
        top = min(max(round(((self.top + self.bottom) * height - side) / 2), 0), height - side)
        return left, top, left + side, top + side


def read_crop(text: str | None) -> Crop:
    if not text:
        return Crop()
    try:
        left, top, right, bottom = edges = [float(edge) for edge in text.split(",")]
        if left < right and top < bottom and all(-_ROUNDING <= edge <= 1 + _ROUNDING for edge in edges):
            return Crop(*(min(max(edge, 0), 1) for edge in edges))
    except ValueError:
        pass
    raise Refusal(
        "bad_crop", f"`crop` must be left,top,right,bottom as fractions from 0 to 1, not {quoted(text)}."
    )
