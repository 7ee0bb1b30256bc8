#!/usr/bin/env python3
"""Remakes the README's recording and stills by playing the release binary in kitty, on a virtual display.

    cargo build --release && python3 packaging/record.py

Needs `pip install pillow`, and Debian's xvfb, kitty, xdotool, libgl1-mesa-dri and fonts-dejavu-core.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageGrab

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
BINARY = ROOT / "target/release/boardgames-tui"
KITTY_SETTINGS = {
    "font_family": "DejaVu Sans Mono",
    "font_size": "12",
    "remember_window_size": "no",
    "initial_window_width": "96c",
    "initial_window_height": "28c",
    "window_padding_width": "8",
    "update_check_interval": "0",
    "background": "#14161b",
    "foreground": "#d8dce4",
    "color2": "#8fd67b",
    "color3": "#ffcb6b",
    "color5": "#d39bf0",
    "color6": "#6fd6dc",
    "color8": "#737b8a",
}
SECONDS_TO_START = 2.5
SECONDS_A_FRAME = 0.06
FRAMES_FOR_PALETTE = 12


@dataclass(frozen=True)
class Scene:
    arguments: str
    # Keys by xdotool's names, and the seconds to watch after them.
    script: list[tuple[str, float]]


@dataclass(frozen=True)
class Frame:
    image: Image.Image
    seconds: float


RECORDING = [
    Scene("mancala", [("", 1.6), ("5", 6.5), ("9", 7.0), ("v", 2.2), ("g", 4.0)]),
    Scene(
        "puzzle pegs --level 3 --seed 1",
        [("", 2.0), ("1 2", 0.6), ("1 4", 1.0), ("2", 0.5), ("9", 1.0), ("1 4", 0.5), ("5", 1.0)]
        + [("8", 0.5), ("3", 1.0), ("1 Return", 0.5), ("6", 3.0)],
    ),
]
STILLS = {
    "mancala.png": Scene("mancala --board kalah --moves 3,6,2,1,5", [("Right", 1.0)]),
    "pegs.png": Scene("pegs --moves 4-1,6-4,15-6", [("c 1 3", 1.5)]),
}


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def xdotool(environment: dict[str, str], *arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], env=environment, check=True, capture_output=True, text=True).stdout


def play(scene: Scene, display: str) -> list[Frame]:
    with tempfile.TemporaryDirectory() as home:
        environment = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display, "LANG": "C.UTF-8"}
        settings = [f"--override={name}={value}" for name, value in KITTY_SETTINGS.items()]
        command = ["kitty", "--config", "NONE", *settings, str(BINARY), *scene.arguments.split()]
        with running(command, environment) as kitty:
            window = xdotool(environment, "search", "--sync", "--onlyvisible", "--pid", str(kitty.pid)).split()[0]
            xdotool(environment, "windowmove", window, "0", "0", "windowfocus", window)
            time.sleep(SECONDS_TO_START)
            geometry = xdotool(environment, "getwindowgeometry", window).split()[-1]
            width, height = (int(length) for length in geometry.split("x"))
            frames: list[Frame] = []
            for keys, seconds in scene.script:
                if keys:
                    xdotool(environment, "key", *keys.split())
                frames += watch(display, (0, 0, width, height), seconds)
            return frames


def watch(display: str, box: tuple[int, int, int, int], seconds: float) -> list[Frame]:
    frames = []
    until = time.monotonic() + seconds
    while (began := time.monotonic()) < until:
        image = ImageGrab.grab(box, xdisplay=display)
        time.sleep(max(0, began + SECONDS_A_FRAME - time.monotonic()))
        frames.append(Frame(image, time.monotonic() - began))
    return frames


def save_recording(frames: list[Frame]) -> None:
    # One palette for all frames lets each store only what changed.
    samples = [frame.image for frame in frames[:: len(frames) // FRAMES_FOR_PALETTE]]
    sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * sample.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.image.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [1000 * frame.seconds for frame in frames]
    first.save(ASSETS / "demo.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> None:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1100x700x24"]
    with running(command, dict(os.environ)) as server:
        assert server.stdout
        display = ":" + server.stdout.readline().strip()
        save_recording([frame for scene in RECORDING for frame in play(scene, display)])
        for name, scene in STILLS.items():
            play(scene, display)[-1].image.save(ASSETS / name, optimize=True)


if __name__ == "__main__":
    main()
