"""A wrong solution to mosaic, for `gridproof stress` to break.

It believes that every mosaic is made of concentric rings.
"""

import sys


def rings(n: int, colours: str) -> list[str]:
    return [
        "".join(colours[min(i, j, n - 1 - i, n - 1 - j) % 2] for j in range(n))
        for i in range(n)
    ]


def fits(grid: list[str], clues: list[str]) -> bool:
    pairs = zip("".join(grid), "".join(clues))
    return all(clue in (".", cell) for cell, clue in pairs)


def main() -> None:
    side, *clues = sys.stdin.read().split()
    n = int(side)
    grids = [rings(n, "SG"), rings(n, "GS")] if n % 2 == 0 else []
    found = [grid for grid in grids if fits(grid, clues)]
    if len(found) == 1:
        print("UNIQUE", *found[0], sep="\n")
    else:
        print("MULTIPLE" if found else "NONE")


main()
