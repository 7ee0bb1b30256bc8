#!/usr/bin/env python3
"""Remakes packaging/icon.ico: three marbles on wood. Needs `pip install pillow`."""

from pathlib import Path

from PIL import Image, ImageDraw

SIDE = 1024
# Each hole's centre, and its marble's colour.
HOLES = [((512, 300), "#3d8fe0"), ((292, 690), "#d9483b"), ((732, 690), "#45b065")]


def main() -> None:
    image = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((16, 48, SIDE - 16, SIDE - 8), 190, fill="#6b4220")
    pen.rounded_rectangle((16, 16, SIDE - 16, SIDE - 56), 190, fill="#c48f52")
    for (x, y), glass in HOLES:
        pen.circle((x, y), 200, fill="#4a2c14")
        pen.circle((x, y), 164, fill=glass)
        pen.circle((x - 58, y - 62), 42, fill="#fff4e0")
    image.save(Path(__file__).with_name("icon.ico"), sizes=[(side, side) for side in (16, 24, 32, 48, 256)])


if __name__ == "__main__":
    main()
