#!/usr/bin/env python3
"""Draws the chart of docs/performance.md from the output of `./dev bench --json`."""
import json
import math
import sys

WORK = {
    "step-100k": "Animating 100,000 nodes",
    "start-100k": "Starting their actions",
    "update-100k": "Updating 100,000 nodes in trees",
    "move-10k-rays-100": "Picking among moving spheres",
    "query-geomean": "Finding paths",
    "chase-2k": "A crowd of 2,000",
    "cubes-10k": "A frame of 10,000 cubes",
    "first-frame": "Starting up",
    "peak-memory": "Memory at the start",
}
PEERS = {
    "animejs": "anime.js",
    "godot3": "Godot 3",
    "panda3d": "Panda3D",
    "ogre": "OGRE",
    "embree": "Embree",
    "detour": "Detour",
}
WIDTH, TOP, ROW, AXIS, DECADE = 760, 56, 24, 310, 135  # in pixels


def x_of(ratio: float) -> float:
    return AXIS + DECADE * math.log10(ratio)


def text(x: float, y: float, words: str, anchor: str = "start", weight: str = "normal") -> str:
    return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}" font-weight="{weight}">{words}</text>'


def bar(y: int, ratio: float) -> str:
    left, right = sorted((AXIS, x_of(ratio)))
    figure = f"{ratio:.0f}" if ratio >= 10 else f"{ratio:.1f}"
    return (
        f'<rect x="{left:.0f}" y="{y - 12}" width="{right - left:.0f}" height="16" fill="#5a63b8"/>'
        + text(right + 6, y, f"{figure}×", weight="bold")
    )


def main() -> None:
    rows = [row for row in map(json.loads, sys.stdin) if row["case"] in WORK]
    rows = [row for row in rows if row["peer"] in PEERS and row["theirs"]]
    rows.sort(key=lambda row: list(WORK).index(row["case"]))
    bottom = TOP + ROW * len(rows)
    print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 16}"')
    print('  font-family="sans-serif" font-size="13" fill="#222">')
    print('<rect width="100%" height="100%" fill="#fff"/>')
    print(text(12, 24, "A peer's cost, divided by Troupe's (logarithmic)", weight="bold"))
    for mark in (1, 2, 10, 100, 1000):
        print(f'<path d="M{x_of(mark):.0f} {TOP - 18}V{bottom - 12}" stroke="#ddd"/>')
        print(text(x_of(mark), bottom + 4, str(mark), "middle"))
    for index, row in enumerate(rows):
        y = TOP + ROW * index
        if index == 0 or rows[index - 1]["case"] != row["case"]:
            print(text(12, y, WORK[row["case"]]))
        print(text(AXIS - 8, y, PEERS[row["peer"]], "end"))
        print(bar(y, row["theirs"] / row["ours"]))
    print("</svg>")


main()
