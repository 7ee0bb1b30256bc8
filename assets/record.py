#!/usr/bin/env python3
"""Remakes assets/demo.gif by playing the release binary in a pseudo-terminal.

    cargo build --release && python3 assets/record.py

Needs `pip install pyte pillow`, and the DejaVu Sans Mono font (Debian: fonts-dejavu-core).
"""
import functools
import os
import pty
import select
import tempfile
import termios
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
COLUMNS, ROWS = 80, 24
CELL = (10, 20)
MARGIN = 12
RIGHT, DOWN, UP, ENTER = "\x1b[C", "\x1b[B", "\x1b[A", "\r"
# Each key, and the seconds to watch after it.
SCRIPT = [
    ("", 1.4), (DOWN, 0.8), (DOWN, 0.8), (UP + UP, 0.5), (ENTER, 1.2),
    (RIGHT, 0.7), ("c", 1.8), ("3", 1.5), ("5", 5.6), ("t", 2.2), (ENTER, 1.8), ("5", 1.6), ("3", 7.0),
    ("m", 0.7), ("2", 1.8), ("1", 0.4), (ENTER, 0.9), ("4", 0.8), ("1" + ENTER, 1.3),
    ("6", 0.7), ("4", 1.6), ("7", 0.7), ("2", 1.6),
]
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
PAPER = "#14161b"
INKS = {
    "default": "#d8dce4", "brightblack": "#5c6370", "red": "#f07178", "green": "#8fd67b",
    "brown": "#ffcb6b", "blue": "#74aefc", "magenta": "#d39bf0", "cyan": "#6fd6dc",
}
# pyte names the first sixteen colours by value when they are chosen by number.
for value, name in zip(pyte.graphics.FG_BG_256[1:7] + pyte.graphics.FG_BG_256[8:9], [*list(INKS)[2:], "brightblack"]):
    INKS[value] = INKS[name]


@functools.cache
def tile(letter, ink, paper, bold, reverse):
    front, back = INKS.get(ink, f"#{ink}"), PAPER if paper == "default" else f"#{paper}"
    if reverse:
        front, back = back, front
    image = Image.new("RGB", CELL, back)
    pen = ImageDraw.Draw(image)
    # Blocks are drawn by hand, since a font's leave seams between cells.
    if letter in QUADRANTS:
        width, height = CELL[0] // 2, CELL[1] // 2
        for dot in (dot for dot in range(4) if QUADRANTS.index(letter) >> dot & 1):
            left, top = dot % 2 * width, dot // 2 * height
            pen.rectangle((left, top, left + width - 1, top + height - 1), fill=front)
    else:
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 17)
        pen.text((0, 0), letter, font=font, fill=front)
    return image


def picture(cells):
    image = Image.new("RGB", (COLUMNS * CELL[0] + 2 * MARGIN, ROWS * CELL[1] + 2 * MARGIN), PAPER)
    for index, cell in enumerate(cells):
        row, column = divmod(index, COLUMNS)
        image.paste(tile(cell.data, cell.fg, cell.bg, cell.bold, cell.reverse), (MARGIN + column * CELL[0], MARGIN + row * CELL[1]))
    return image


def play(home):
    """Yields the time and the cells of each screen that the app draws."""
    child, terminal = pty.fork()
    if child == 0:
        termios.tcsetwinsize(0, (ROWS, COLUMNS))
        binary = ROOT / "target/release/boardgames-tui"
        os.execve(binary, [binary], {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"})
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    for keys, seconds in SCRIPT:
        os.write(terminal, keys.encode())
        until = time.monotonic() + seconds
        while select.select([terminal], [], [], max(0, until - time.monotonic()))[0]:
            while select.select([terminal], [], [], 0.008)[0]:
                stream.feed(os.read(terminal, 65536))
            yield time.monotonic(), [screen.buffer[row][column] for row in range(ROWS) for column in range(COLUMNS)]
    os.write(terminal, b"q")
    os.waitpid(child, 0)


def main():
    with tempfile.TemporaryDirectory() as home:
        times, screens = zip(*play(home))
    pictures = [picture(cells) for cells in screens]
    # One palette for all frames lets each store only what changed.
    samples = pictures[:: len(pictures) // 12]
    sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * sample.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in pictures)
    durations = [1000 * (end - start) for start, end in zip(times, times[1:])] + [3000]
    first.save(ROOT / "assets/demo.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


if __name__ == "__main__":
    main()
