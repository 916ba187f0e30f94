"""Picture files whose orientation and colours can be checked afterwards."""

import io

from PIL import Image

COLOURS = {
    "red": (220, 30, 30),
    "green": (30, 180, 60),
    "blue": (40, 60, 220),
    "yellow": (240, 220, 40),
    "white": (255, 255, 255),
    "grey": (128, 128, 128),
    "black": (0, 0, 0),
}
UPRIGHT = ["red", "green", "blue", "yellow"]
"""The quarters of `quartered`, in reading order."""


def quartered(width=120, height=80):
    corners = Image.new("RGB", (2, 2))
    corners.putdata([COLOURS[name] for name in UPRIGHT])
    return corners.resize((width, height), Image.Resampling.NEAREST)


def saved(picture, kind="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def opened(jpeg):
    return Image.open(io.BytesIO(jpeg), formats=["JPEG"])


def quarters(jpeg):
    picture = opened(jpeg)
    near, far = picture.width // 4, picture.width * 3 // 4
    return [_name(picture.getpixel((x, y))) for y in (near, far) for x in (near, far)]


def _name(pixel):
    alike = (
        name for name, colour in COLOURS.items() if max(map(lambda a, b: abs(a - b), pixel, colour)) < 30
    )
    return next(alike, pixel)


PHOTO = saved(quartered())
