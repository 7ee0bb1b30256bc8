"""A Mancala bot that knows no rules: it takes the move that leaves it furthest ahead."""

import sys


def choose(now: str, moves: dict[str, str]) -> str:
    """Each position is every hole, the two end zones, and S or N for who is to move."""
    me = now[-1]

    def worth(letter: str) -> float:
        *holes, south, north, mover = moves[letter].split("-")
        lead = int(south) - int(north) if me == "S" else int(north) - int(south)
        return lead + (1.5 if mover == me else 0)  # Moving again is worth something too.

    return max(moves, key=worth)


for line in sys.stdin:
    request, *words = line.split() or [""]
    if request == "uci":
        print("id name Greedy\nuciok", flush=True)
    elif request == "isready":
        print("readyok", flush=True)
    elif request == "now":  # now 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
        now = words[0]
    elif request == "legal":  # legal A=0-5-5-5-5-4-4-4-4-4-4-4-0-0-N B=...
        moves = dict(word.split("=") for word in words)
    elif request == "go":
        print("bestmove", choose(now, moves), flush=True)
    elif request == "quit":
        break
