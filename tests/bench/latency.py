"""From a key to the screen, measured from outside, on the virtual 60 Hz monitor."""

import ctypes
import json
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Optional

from harness import BUILD, HERE, LONG_ROUNDS, Race, Result, met, run, seconds_for, tickwork

UP, DOWN = 0xFF52, 0xFF54
PRESSES = int(os.environ.get("PRESSES", "40"))
PROGRAM = str(BUILD / "bin/tickwork")
MONITOR = {"LD_PRELOAD": str(BUILD / "tests/libmonitor.so"), "MONITOR_TIMESTAMPS": "1"}


def press_keys() -> list[float]:
    """Holds Up and Down in turn, at random phases, and returns the time of each press."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    phase = random.Random()

    def hold(key: int, seconds: float) -> float:
        pressed = time.monotonic()
        for down, wait in ((1, seconds), (0, 0.12 + phase.random() / 15)):
            xtest.XTestFakeKeyEvent(display, x11.XKeysymToKeycode(display, key) & 0xFF, down, 0)
            x11.XFlush(display)
            time.sleep(wait)
        return pressed

    # The first press takes the grey away from black, so that Down has something to darken.
    hold(UP, 0.6)
    presses = [hold((UP, DOWN)[k % 2], 0.07) for k in range(PRESSES)]
    x11.XCloseDisplay(display)
    return presses


def metered(command: list[str], queue: int, **variables: str) -> Optional[Result]:
    """Runs the book's dummy game, and times the first changed pixel after each press. Adds what the program prints."""
    if not shutil.which(command[0]):
        return None
    with tempfile.NamedTemporaryFile("r") as log:
        environment = os.environ | MONITOR | variables | {"MONITOR_LOG": log.name, "MONITOR_QUEUE": str(queue)}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as program:
            try:
                time.sleep(2)
                presses = press_keys()
            finally:
                program.terminate()
            output = program.communicate()[0]
        frames = [(int(row[3]) / 1e6, int(row[4])) for row in map(str.split, log.read().splitlines()[:-1])]
    delays = []
    for pressed in presses:
        before = [green for shown, green in frames if shown <= pressed][-1]
        delays.append(1000 * (next(shown for shown, green in frames if shown > pressed and green != before) - pressed))
    report: Result = json.loads(output) if output.startswith("{") else {}
    return report | {"mean_ms": statistics.mean(delays), "median_ms": statistics.median(delays)}


def ours(view: str, options: str, queue: int) -> Optional[Result]:
    return metered([PROGRAM, *f"--defaults --game dummy --report - --view {view} {options}".split()], queue)


def godot(ups: int, queue: int) -> Optional[Result]:
    return metered(["godot3", "--audio-driver", "Dummy", "--path", str(HERE / "godot"), "-s", "latency.gd"], queue, UPS=str(ups))


def simulated(options: str) -> float:
    loop = (run([PROGRAM, "simulate", "--json", "--frame-cost", "1", *options.split()]) or {})["loops"][0]
    return float(loop["input_latency_ms"]["mean"])


def latency() -> None:
    races: dict[str, Race] = {}
    godots: dict[int, Race] = {}
    checks = []
    # The last two are the most that the direct and the widget view may take, as a share of Godot's time.
    for title, ups, queue, options, direct, widget in (("60 UPS, interpolated", 60, 0, "", 1.35, 1.2),
                                                       ("60 UPS, not interpolated", 60, 0, "--interpolation off", 0, 0),
                                                       ("60 UPS, with prediction", 60, 0, "--prediction on", 0.5, 0.7),
                                                       ("60 UPS, a queue of 2, with prediction", 60, 2, "--prediction on", 0.3, 0)):
        options += f" --ups {ups}"
        # Godot does not interpolate, so one race of it serves all the rows with the same queue.
        peer = godots.setdefault(queue, Race({}, rounds=0))
        contenders = {"Direct": partial(ours, "direct", options, queue), "Widget": partial(ours, "widget", options, queue)}
        races[title] = race = Race(contenders | ({} if peer.results else {"Godot": partial(godot, ups, queue)}), LONG_ROUNDS)
        race.results["Godot"] = peer.results.setdefault("Godot", race.results.get("Godot", []))
        for view, most in (("Direct", direct), ("Widget", widget)):
            if most:
                race.versus(f"{title}: mean ms", "mean_ms", "Godot", most=most, of=view)
        if not direct:
            race.row(f"{title}: mean ms", "mean_ms")
        checks.append((f"`tickwork`, {title}", race, "Direct", f"--loop tickwork --queue {queue} {options}"))
        if "prediction" in options:
            checks.append((f"`godot`, {ups} UPS, a queue of {queue}", race, "Godot", f"--loop godot --queue {queue} --ups {ups}"))

    race = races["60 UPS, not interpolated"]
    for view in ("Direct", "Widget"):
        pair = Race({}, rounds=0)
        pair.results = {"Reported": [{"ms": each["input_latency_ms"]["p50"]} for each in race.results[view]],
                        "From outside": [{"ms": each["median_ms"]} for each in race.results[view]]}
        gap = (pair.median("Reported", "ms") or 0) - (pair.median("From outside", "ms") or 0)
        pair.row(f"{view}, not interpolated: median ms", "ms", f"{gap:+.1f} ms; within 4: {met(abs(gap) <= 4)}")

    for title, race, name, options in checks:
        if outside := race.median(name, "mean_ms"):
            pair = Race({}, rounds=0)
            pair.results = {"Simulated": [{"mean_ms": simulated(options)}], "From outside": race.results[name]}
            error = simulated(options) / outside - 1
            pair.row(f"{title}: mean ms", "mean_ms", f"{error:+.0%}; within 20%: {met(abs(error) <= 0.2)}")


def with_missed_share(line: str) -> Result:
    report = tickwork(line, **MONITOR) or {}
    return report | {"missed_percent": 100 * report["missed_refreshes"] / (report["frames"] + report["missed_refreshes"])}


def smoothness() -> None:
    line = f"--game dummy --view direct --ups 60 --duration {seconds_for(60)}"
    race = Race({start.title(): partial(with_missed_share, f"{line} --frame-cost 1..4 --frame-start {start}")
                 for start in ("late", "early")}, LONG_ROUNDS)
    more = (race.median("Late", "missed_percent") or 0) - (race.median("Early", "missed_percent") or 0)
    race.row("Direct, frames of 1-4 ms: missed refreshes, %", "missed_percent", f"{more:+.2f}; at most 0.5 more: {met(more <= 0.5)}")
    line = "--view direct --ups 50 --duration 5"
    Race({"Predicted": partial(tickwork, f"{line} --prediction on", **MONITOR), "Interpolated": partial(tickwork, line, **MONITOR)}, LONG_ROUNDS).versus(
        "Direct, cubes at 50 UPS, no input: RMS animation error, ms", "animation_error_ms.rms", "Interpolated", most=1.1)
