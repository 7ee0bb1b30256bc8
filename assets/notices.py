#!/usr/bin/env python3
"""Prints the licence texts of every crate that ships for a target, from the lock file.

    notices.py x86_64-unknown-linux-gnu
"""
import json
import subprocess
import sys
from pathlib import Path


def cargo(*arguments):
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def licence_texts(package):
    folder = Path(package["manifest_path"]).parent
    is_licence = lambda path: path.name.upper().startswith(("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"))
    texts = [path.read_text(encoding="utf-8").strip() for path in sorted(folder.iterdir()) if path.is_file() and is_licence(path)]
    if not texts:
        sys.exit(f"notices.py: {package['name']} {package['version']} comes with no licence text")
    return texts


def main(target):
    # Macros run only while building, so none of their code ships.
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}")
    shipped = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    packages = [package for package in packages if (package["name"], "v" + package["version"]) in shipped]

    users = {}
    print("boardgames-tui is built with Rust's standard library (copyright The Rust Project Developers,")
    print("MIT OR Apache-2.0) and the crates below. Each licence text follows once, under the crates that carry it.\n")
    for package in sorted(packages, key=lambda package: package["name"]):
        crate = f"{package['name']} {package['version']}"
        print(f"  {crate}: {package['license']}")
        for text in licence_texts(package):
            users.setdefault(text, []).append(crate)
    for text, crates in users.items():
        print("", "=" * 79, *crates, "=" * 79, "", text, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
