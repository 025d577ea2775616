"""Runs contenders in turn and prints their figures as Markdown tables, with a column for each."""

import array
import json
import os
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Callable, Optional

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent.parent / "build"
PROGRAM = str(BUILD / "bin/tickwork")
# The same, built against the newest Qt.
NEWEST = str(BUILD.parent / "build-newest-qt-release/bin/tickwork")
ROUNDS = int(os.environ.get("ROUNDS", "3"))
# A p99 needs many intervals and more rounds: that of 240 is the third worst, which is noise.
LONG_ROUNDS = int(os.environ.get("ROUNDS", "5"))
INTERVALS = int(os.environ.get("INTERVALS", "1500"))

Result = dict[str, Any]
Contender = Callable[[], Optional[Result]]


def run(command: list[str], **variables: str) -> Optional[Result]:
    """The JSON that a command prints, or None if it is absent."""
    if not shutil.which(command[0]):
        return None
    output = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=True).stdout
    result: Result = json.JSONDecoder().raw_decode(output, output.index("{"))[0]
    return None if result.get("skipped") else result


def case(line: str, **variables: str) -> Optional[Result]:
    return run([str(BUILD / "bin/bench_cases"), *line.split()], **variables)


def tickwork(line: str, program: str = PROGRAM, **variables: str) -> Optional[Result]:
    return run([program, "--defaults", "--report", "-", *line.split()], **variables)


def on_sway(line: str) -> Optional[Result]:
    return run(
        [str(BUILD.parent / "scripts/with-display"), "sway", PROGRAM, "--defaults", "--report", "-", *line.split()]
    )


def seconds_for(rate: int) -> int:
    """Long enough for INTERVALS at this rate, after a second of warming up."""
    return INTERVALS // rate + 2


def godot(
    ups: int, fps: int, tick_ms: int = 0, frame_ms: int = 0, seconds: int = 6, **variables: str
) -> Optional[Result]:
    return run(
        ["godot3", "--audio-driver", "Dummy", "--path", str(HERE / "godot"), "-s", "pacing.gd"],
        UPS=str(ups),
        FPS=str(fps),
        TICK_COST_MS=str(tick_ms),
        FRAME_COST_MS=str(frame_ms),
        SECONDS=str(seconds),
        **variables,
    )


def at_the_swap(start: Callable[..., Optional[Result]], fps: float) -> Contender:
    """Adds the rate and the p99 interval error of a contender's swaps, less its first second and its last frames."""

    def measure() -> Optional[Result]:
        with tempfile.NamedTemporaryFile() as log:
            result = start(LD_PRELOAD=str(BUILD / "tests/libswapclock.so"), SWAPCLOCK_FILE=log.name)
            times = array.array("q", log.read())
        if result is None:
            return None
        for name, column in (("called", times[0::2]), ("returned", times[1::2])):
            steady = [time for time in column[:-3] if time > column[0] + 1e9]
            rate = (len(steady) - 1) * 1e9 / (steady[-1] - steady[0])
            errors = sorted(abs(b - a - 1e9 / (fps or rate)) / 1e3 for a, b in zip(steady, steady[1:]))
            result[name] = {
                "p99_us": errors[int(len(errors) * 0.99)],
                "fps": rate,
                "longest_ms": max(b - a for a, b in zip(steady, steady[1:])) / 1e6,
            }
        return result

    return measure


class Race:
    """Every contender runs once in each round, so that a slow spell of the machine hits them all."""

    columns: list[str] = []  # Of the table that is being printed.

    def __init__(self, contenders: dict[str, Contender], rounds: int = ROUNDS) -> None:
        self.results: dict[str, list[Result]] = {name: [] for name in contenders}
        for _ in range(rounds):
            for name, contender in contenders.items():
                if (result := contender()) is not None:
                    self.results[name].append(result)

    def values(self, name: str, key: str) -> list[float]:
        values: list[Any] = self.results[name]
        for part in key.split("."):
            values = [value[part] for value in values]
        return values

    def median(self, name: str, key: str) -> Optional[float]:
        return statistics.median(self.values(name, key)) if self.results[name] else None

    def cell(self, name: str, key: str) -> str:
        if not self.results[name]:
            return "skipped"
        values = self.values(name, key)
        spread = (
            f" ({number(min(values))} to {number(max(values))})" if number(min(values)) != number(max(values)) else ""
        )
        return f"{number(statistics.median(values))}{spread}"

    def row(self, title: str, key: str, verdict: str = "", keys: Optional[dict[str, str]] = None) -> None:
        if Race.columns != list(self.results):
            Race.columns = list(self.results)
            print(f"\n| | {' | '.join(Race.columns)} | Target |\n|{'---|' * (len(Race.columns) + 2)}")
        cells = " | ".join(self.cell(name, (keys or {}).get(name, key)) for name in self.results)
        print(f"| {title} | {cells} | {verdict} |", flush=True)

    def versus(
        self,
        title: str,
        key: str,
        peer: str,
        least: float = 0,
        most: float = 0,
        keys: Optional[dict[str, str]] = None,
        of: str = "",
    ) -> None:
        """A row whose target is on the figure `of` one contender, by default the first, over the peer's."""
        ours = self.median(of or next(iter(self.results)), key)
        theirs = self.median(peer, (keys or {}).get(peer, key))
        if ours is None or theirs is None:
            self.row(title, key, "not compared", keys)
            return
        factor = ours / theirs
        target = f"at most {most}x" if most else f"at least {least}x"
        verdict = met(factor <= most if most else factor >= least)
        self.row(title, key, f"{of + ' ' if of else ''}{factor:.3g}x {peer}; {target}: {verdict}", keys)

    def within(self, title: str, key: str, least: float, most: float) -> None:
        """A row whose target holds for every run of every contender."""
        values = [value for name in self.results for value in self.values(name, key)]
        target = (
            f"at least {number(least)}"
            if most == float("inf")
            else f"{number(least)} to {number(most)}"
            if least
            else f"at most {number(most)}"
        )
        self.row(title, key, f"{target}: {met(all(least <= value <= most for value in values))}")


def number(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 1000 else f"{value:.4g}" if abs(value) >= 10 else f"{value:.3g}"


def met(holds: bool) -> str:
    return "met" if holds else "**missed**"
