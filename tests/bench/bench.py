"""The benchmark's cases and targets. Arguments name the groups to run; with none, all run."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from typing import Callable

from harness import BUILD, Race, Result, at_the_swap, case, godot, met, tickwork
from lab import captures, simulator

EMPTY = "--game dummy --no-docks --vsync off --duration 6"


def stopped_for_three_seconds() -> Result:
    command = [str(BUILD / "bin/tickwork"), *"--defaults --headless --duration 4.5 --report -".split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        time.sleep(1)
        process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        process.send_signal(signal.SIGCONT)
        report: Result = json.loads(process.communicate()[0])
    return report


def with_extra_swaps(line: str) -> Result:
    report = tickwork(line) or {}
    return report | {"extra_swaps": report["swaps"] - report["frames"]}


def basics() -> None:
    race = Race({"Tickwork": partial(with_extra_swaps, "--ups 45 --vsync off --fps 50 --duration 5")})
    race.within("45 UPS, cap 50, docks open: UPS", "ups", 44.55, 45.45)
    race.within("The same: FPS", "fps", 49, 51)
    race.within("The same: swaps beyond frames", "extra_swaps", 0, 0)

    sway = {"QT_QPA_PLATFORM": "wayland", "WAYLAND_DISPLAY": os.environ["TICKWORK_TEST_WAYLAND"]}
    for vsync, fps in (("on", 30), ("off", 75)):
        race = Race({"Tickwork": partial(tickwork, f"--game dummy --no-docks --duration 3 --vsync {vsync}", **sway)})
        race.within(f"sway at 30 Hz, cap 75, vsync {vsync}: FPS", "fps", fps * 0.95, fps * 1.05)
        race.within("The same: UPS", "ups", 29.7, 30.3)

    Race({"Tickwork": stopped_for_three_seconds}).within("Process stopped for 3 s: lost ms", "lost_ms", 2700, 2800)
    race = Race({state: partial(case, f"resting {state}") for state in ("minimised", "paused")})
    race.within("At rest, docks open: % of a core", "cpu_percent", 0, 3)
    race.row("The same: UPS", "ups")


def waits() -> None:
    names = {"Tickwork": "tickwork", "SDL 3": "sdl", "book": "book", "QTimer": "qtimer"}
    for hertz in (60, 144):
        race = Race({name: partial(case, f"wait {who} {hertz} 4") for name, who in names.items()})
        race.versus(f"The wait alone at {hertz} Hz: p99 interval error, µs", "p99_us", "SDL 3", most=0.5)
        race.versus("The same: % of a core", "cpu_percent", "SDL 3", most=1.5)


def frames() -> None:
    for fps in (144, 60):
        race = Race({
            "Tickwork": at_the_swap(partial(tickwork, f"{EMPTY} --ups 60 --fps {fps} --tick-wait precise"), fps),
            "Godot": at_the_swap(partial(godot, 60, fps), fps),
            "book": at_the_swap(partial(case, f"book-frames {fps} 4"), fps),
            "QTimer": at_the_swap(partial(case, f"qtimer-frames {fps} 4"), fps)})
        race.versus(f"Empty view, cap {fps}: p99 interval error as the swap returns, µs", "returned.p99_us", "Godot", most=0.75)
        race.row("The same, as the swap is called", "called.p99_us")
        race.row("The same: FPS", "returned.fps")
        if fps == 144:
            del race.results["book"], race.results["QTimer"]
            race.versus("The same at 60 UPS: p99 tick interval error, µs", "tick_interval_error_us.p99", "Godot",
                        most=0.1, keys={"Godot": "ticks.p99_us"})
    Race({"bare QOpenGLWidget": at_the_swap(partial(case, "qtimer-frames 0 3"), 0)}).row(
        "An empty widget with no cap: FPS", "returned.fps")


def loads() -> None:
    race = Race({"Tickwork": partial(tickwork, f"{EMPTY} --ups 1000 --frame-cost 100"),
                 "Godot at 120 UPS": partial(godot, 120, 144, frame_ms=100)})
    kept = all(abs(run["ups"] - 1000) <= 2 and run["lost_ms"] == 0 for run in race.results["Tickwork"])
    race.row("1000 UPS while frames take 100 ms: UPS", "ups", f"within 0.2%, nothing lost: {met(kept)}",
             {"Godot at 120 UPS": "ticks.rate"})

    judder = f"{EMPTY} --ups 50 --fps 72 --tick-cost 2..6 --interpolation"
    race = Race({"interpolated": partial(tickwork, f"{judder} on"), "not": partial(tickwork, f"{judder} off")})
    race.versus("50 UPS at 72 FPS, ticks of 2-6 ms: RMS animation error, ms", "animation_error_ms.rms", "not", most=0.1)

    Race({"Tickwork": partial(tickwork, "--headless --ups 10000 --duration 3")}).within(
        "Headless at 10,000 UPS: UPS", "ups", 9990, 10010)
    Race({"Tickwork": partial(tickwork, "--headless --ups 60 --duration 4")}).within(
        "Headless at 60 UPS: % of a core", "cpu_percent", 0, 1)


def instruments() -> None:
    for fps in (75, 30):
        race = Race({state: at_the_swap(partial(case, f"instruments {state} {fps} 7"), fps) for state in ("live", "frozen")})
        race.versus(f"Instruments, default layout, cap {fps}: p99 interval error, µs", "returned.p99_us", "frozen", most=1.25)


def scenes() -> None:
    def race_of(count: int, spread: int) -> Race:
        return Race({who: partial(case, f"cubes {who.lower()} {count} {spread}") for who in ("Tickwork", "bare")})

    races = {count: race_of(count, 1) for count in (1000, 10_000, 100_000)}
    for count, race in races.items():
        race.versus(f"{count:,} cubes, uncapped: FPS", "fps", "bare", least=0.9)
    race_of(100_000, 20).versus("100,000 cubes, most off screen: FPS", "fps", "bare", least=1)
    Race({who: partial(case, f"blend {who.lower()} 100000") for who in ("Tickwork", "plain")}).versus(
        "Filling and blending 100,000 instances: ms", "ms", "plain", most=1.5)

    race = Race({f"{count:,}": partial(case, f"blend tickwork {count}") for count in (1_000_000, 100_000)})
    race.versus("Ten times the instances, filled and blended: ms", "ms", "100,000", most=12)
    race.versus("The same: peak MB", "peak_mb", "100,000", most=12)
    race.results = {f"{count:,}": races[count].results["Tickwork"] for count in (100_000, 10_000)}
    race.versus("Ten times the cubes, drawn: FPS", "fps", "10,000", least=0.0834)


def replays() -> None:
    with tempfile.TemporaryDirectory() as folder:
        race = Race({"Tickwork": partial(case, f"hour {folder}/hour.twreplay")})
        race.within("An hour of breakout: slowest of 300 seeks, ms", "slowest_seek_ms", 0, 16.7)
        race.within("The same: MB on disk", "disk_mb", 0, 2)
        race.within("The same: MB in memory, had none been spooled", "memory_mb", 0, 2)
        Race({"Tickwork": partial(tickwork, f"--headless --speed max {folder}/hour.twreplay")}).within(
            "Replayed without a window: ticks a second (1000x is 60,000)", "ups", 60_000, float("inf"))

        play = "--headless --game breakout --ups 60 --duration 6"
        race = Race({"to a file": partial(tickwork, f"{play} --record {folder}/live.twreplay"),
                     "no file": partial(tickwork, play)})
        race.versus("Recording: p99 tick interval error, µs", "tick_interval_error_us.p99", "no file", most=1.1)
        added = (race.median("to a file", "cpu_percent") or 0) - (race.median("no file", "cpu_percent") or 0)
        race.row("The same: % of a core", "cpu_percent", f"adds {added:.2f}; at most 0.5: {met(added <= 0.5)}")
        Race({"Tickwork": partial(case, f"hour {folder}/hour.twreplay")}).within(
            "Playing, hashing and logging that hour: % of a core", "play_percent", 0, 0.5)


GROUPS: list[Callable[[], None]] = [basics, waits, frames, loads, instruments, scenes, replays, simulator, captures]

if __name__ == "__main__":
    names = [group.__name__ for group in GROUPS]
    if set(sys.argv[1:]) - set(names):
        sys.exit("The groups are: " + " ".join(names))
    print("| Case | Median (least to most) | Target |\n|---|---|---|")
    for group in GROUPS:
        if group.__name__ in (sys.argv[1:] or names):
            group()
