"""Turns the benchmarks' JSON lines, on standard input, into tables and a chart."""

import json
import math
import sys
from html import escape
from pathlib import Path
from typing import Any

Figure = dict[str, Any]


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def times(side: dict[str, float]) -> str:
    return " / ".join(number(side[name]) for name in ("median", "mean", "p99"))


def ratio(figure: Figure) -> float:
    return float(figure["ours"]["median"] / figure["theirs"]["median"])


def chart(compared: list[Figure]) -> str:
    """Bars from the line of equal time, on a logarithmic scale."""
    even, decade, height = 620, 150, 22 * len(compared) + 50
    parts = [f'<rect width="760" height="{height}" fill="#fff"/>']
    for tick, label in ((0.01, "1/100"), (0.1, "1/10"), (1, "the peer's time")):
        x = even + decade * math.log10(tick)
        parts.append(f'<path d="M{x} 26V{height - 10}" stroke="#bbb"/>')
        parts.append(f'<text x="{x}" y="18" text-anchor="middle">{label}</text>')
    for row, figure in enumerate(compared):
        y, end = 32 + 22 * row, even + decade * math.log10(ratio(figure))
        colour = "#23766b" if end <= even else "#b4541b"
        parts.append(f'<text x="8" y="{y + 12}">{escape(figure["work"])}</text>')
        parts.append(f'<path d="M{even} {y + 8}H{end:.0f}" stroke="{colour}" stroke-width="15"/>')
        parts.append(f'<text x="{max(end, even) + 6:.0f}" y="{y + 12}">{ratio(figure):.2f}</text>')
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {height}" font-family="sans-serif" font-size="12">'
    )
    return "\n".join([opening, *parts, "</svg>\n"])


def main() -> None:
    figures: list[Figure] = [json.loads(line) for line in sys.stdin]
    compared = [figure for figure in figures if figure.get("theirs")]
    print("| work | ours, µs: median / mean / p99 | the peer's | ratio of medians |\n|---|---|---|---|")
    for figure in compared:
        print(f"| {figure['work']} | {times(figure['ours'])} | {times(figure['theirs'])} | {ratio(figure):.2f} |")
    print("\n| work | the smaller store, µs | the larger | ratio of medians |\n|---|---|---|---|")
    for figure in (figure for figure in figures if "larger" in figure):
        smaller, larger = figure["smaller"], figure["larger"]
        print(f"| {figure['work']} | {times(smaller)} | {times(larger)} | {larger['median'] / smaller['median']:.2f} |")
    print("\n| work | result |\n|---|---|")
    for figure in (figure for figure in figures if not figure.get("theirs") and "larger" not in figure):
        result = f"{times(figure['ours'])} µs" if "ours" in figure else f"{number(figure['value'])} {figure['unit']}"
        print(f"| {figure['work']} | {result} |")
    if compared:
        Path(sys.argv[1]).write_text(chart(compared), encoding="utf-8")


if __name__ == "__main__":
    main()
