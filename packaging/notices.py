#!/usr/bin/env python3
"""Prints the licence texts of every crate that ships for a target, from the lock file."""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

LICENCE_FILES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")
# Crates that are parts of another, whose licence files they go by.
PART_OF = {"winapi-x86_64-pc-windows-gnu": "winapi"}
# What a crate holds under a licence that it does not carry as a file.
ALSO_HOLDS = {"dejavu": Path(__file__).with_name("dejavu-font-licence.txt")}
APACHE_TERMS = re.compile(
    r"Apache License\s+Version 2.0, January.*?END OF TERMS AND CONDITIONS(\s+APPENDIX.*?third-party archives\.)?",
    re.DOTALL,
)
DEBIANS_APACHE = "The Apache License 2.0 is in /usr/share/common-licenses/Apache-2.0."


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    version: str
    licence: str
    folder: Path
    authors: tuple[str, ...]

    def texts(self) -> list[str]:
        files = [path for path in sorted(self.folder.iterdir()) if path.name.upper().startswith(LICENCE_FILES)]
        if self.name in ALSO_HOLDS:
            files.append(ALSO_HOLDS[self.name])
        if not files and self.licence == "MIT" and self.authors:
            return [mit_licence(self.authors)]
        return [path.read_text(encoding="utf-8").strip() for path in files if path.is_file()]


def mit_licence(authors: tuple[str, ...]) -> str:
    """For a crate that names the MIT licence and its authors, but leaves the text out."""
    own = (Path(__file__).resolve().parent.parent / "LICENSE").read_text(encoding="utf-8")
    terms = own[own.index("Permission is hereby granted") :].strip()
    return f"Copyright (c) {', '.join(authors)}\n\n{terms}"


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def shipped(target: str) -> list[Crate]:
    # Macros run only while building, so none of their code ships.
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}")
    wanted = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    return sorted(
        Crate(
            package["name"],
            package["version"],
            package["license"],
            Path(package["manifest_path"]).parent,
            tuple(package["authors"]),
        )
        for package in json.loads(cargo("metadata", "--format-version", "1"))["packages"]
        if (package["name"], "v" + package["version"]) in wanted
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="such as x86_64-unknown-linux-gnu")
    parser.add_argument("--debian", action="store_true", help="refer to Debian's copy of the Apache licence")
    options = parser.parse_args()
    crates = shipped(options.target)
    by_name = {crate.name: crate for crate in crates}

    print("boardgames-tui is built with Rust's standard library (copyright The Rust Project Developers,")
    print("MIT OR Apache-2.0) and the crates below. Each licence text follows once, under the crates that carry it.\n")
    carriers: dict[str, list[str]] = {}
    for crate in crates:
        print(f"  {crate.name} {crate.version}: {crate.licence}")
        texts = (by_name[PART_OF[crate.name]] if crate.name in PART_OF else crate).texts()
        if not texts:
            sys.exit(f"notices.py: {crate.name} {crate.version} comes with no licence text")
        for text in texts:
            shown = APACHE_TERMS.sub(DEBIANS_APACHE, text) if options.debian else text
            carriers.setdefault(shown, []).append(f"{crate.name} {crate.version}")
    for text, names in carriers.items():
        print("", "=" * 79, *names, "=" * 79, "", text, sep="\n")


if __name__ == "__main__":
    main()
