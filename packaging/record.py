#!/usr/bin/env python3
"""Remakes the README's recording and stills by playing the release binary in a pseudo-terminal.

    cargo build --release && python3 packaging/record.py

Needs `pip install pyte pillow`, and the DejaVu Sans Mono font (Debian: fonts-dejavu-core).
"""

import functools
import os
import pty
import select
import tempfile
import termios
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont
from pyte.screens import Char

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
CELL_WIDTH = 8
CELL_HEIGHT = 16
MARGIN = 12
ENTER = "\r"
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
PAPER = "#14161b"
COLOURS = {
    "red": "#f07178",
    "green": "#8fd67b",
    "brown": "#ffcb6b",
    "blue": "#74aefc",
    "magenta": "#d39bf0",
    "cyan": "#6fd6dc",
    "white": "#d8dce4",
    "brightblack": "#737b8a",
}
# pyte names the first sixteen colours by value when they are chosen by number.
INKS = COLOURS | dict(zip(pyte.graphics.FG_BG_256[1:9], COLOURS.values(), strict=True)) | {"default": COLOURS["white"]}


@dataclass(frozen=True)
class Scene:
    arguments: str
    # Keys, and the seconds to watch after them.
    script: list[tuple[str, float]]
    columns: int = 116
    rows: int = 34


RECORDING = [
    Scene("mancala", [("", 1.6), ("5", 7.0), ("9", 7.0), ("v", 2.2), ("g", 4.5), ("w", 1.8), ("2", 4.5)]),
    Scene(
        "puzzle pegs --level 3 --seed 1",
        [("", 2.0), ("12", 0.6), ("14", 1.0), ("2", 0.5), ("9", 1.0), ("14", 0.5), ("5", 1.0)]
        + [("8", 0.5), ("3", 1.0), ("1" + ENTER, 0.5), ("6", 3.0)],
    ),
]
STILLS = {
    "mancala.png": Scene("mancala --moves 3,5,7,0", [("", 0.5), ("ct", 1.5)]),
    "pegs.png": Scene("pegs --moves 4-1,6-4,15-6", [("", 0.5), ("c13", 1.5)]),
}


@functools.cache
def tile(cell: Char) -> Image.Image:
    front = INKS.get(cell.fg, f"#{cell.fg}")
    back = PAPER if cell.bg == "default" else f"#{cell.bg}"
    if cell.reverse:
        front, back = back, front
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), back)
    pen = ImageDraw.Draw(image)
    # Blocks are drawn as rectangles, since a font's leave seams between cells.
    if cell.data in QUADRANTS:
        width, height = CELL_WIDTH // 2, CELL_HEIGHT // 2
        for dot in (dot for dot in range(4) if QUADRANTS.index(cell.data) >> dot & 1):
            left, top = dot % 2 * width, dot // 2 * height
            pen.rectangle((left, top, left + width - 1, top + height - 1), fill=front)
    else:
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if cell.bold else "DejaVuSansMono.ttf", 13.4)
        pen.text((0, 0), cell.data, font=font, fill=front)
    return image


def picture(rows: list[list[Char]]) -> Image.Image:
    size = (len(rows[0]) * CELL_WIDTH + 2 * MARGIN, len(rows) * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, PAPER)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            image.paste(tile(cell), (MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT))
    return image


def play(scene: Scene) -> Iterator[tuple[float, list[list[Char]]]]:
    """Yields the time and the cells of each screen that the app draws."""
    with tempfile.TemporaryDirectory() as home:
        child, terminal = pty.fork()
        if child == 0:
            termios.tcsetwinsize(0, (scene.rows, scene.columns))
            binary = str(ROOT / "target/release/boardgames-tui")
            environment = {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
            os.execve(binary, [binary, *scene.arguments.split()], environment)
        screen = pyte.Screen(scene.columns, scene.rows)
        stream = pyte.ByteStream(screen)
        for keys, seconds in scene.script:
            os.write(terminal, keys.encode())
            until = time.monotonic() + seconds
            while select.select([terminal], [], [], max(0, until - time.monotonic()))[0]:
                while select.select([terminal], [], [], 0.008)[0]:
                    stream.feed(os.read(terminal, 65536))
                yield time.monotonic(), [[screen.buffer[y][x] for x in range(scene.columns)] for y in range(scene.rows)]
        os.write(terminal, b"q")
        os.waitpid(child, 0)


def record() -> None:
    times, screens = zip(*(frame for scene in RECORDING for frame in play(scene)), strict=True)
    pictures = [picture(rows) for rows in screens]
    # One palette for all frames lets each store only what changed.
    samples = pictures[:: len(pictures) // 16]
    sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * sample.height))
    palette = sheet.quantize(255 - len(COLOURS), Image.Quantize.MAXCOVERAGE, kmeans=1)
    # The text's colours cover too little to be chosen.
    inks = [part for colour in COLOURS.values() for part in ImageColor.getrgb(colour)]
    palette.putpalette(inks + (palette.getpalette() or []))
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in pictures)
    durations = [1000 * (end - start) for start, end in zip(times, times[1:], strict=False)] + [3000]
    first.save(ASSETS / "demo.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> None:
    record()
    for name, scene in STILLS.items():
        *_, (_, last) = play(scene)
        picture(last).save(ASSETS / name, optimize=True)


if __name__ == "__main__":
    main()
