"""From a key to the screen, measured from outside, on the virtual monitor."""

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
from typing import Optional

from harness import BUILD, HERE, LONG_ROUNDS, NEWEST, PROGRAM, Race, Result, met, run, seconds_for, tickwork

UP, DOWN = 0xFF52, 0xFF54
PRESSES = int(os.environ.get("PRESSES", "40"))
MONITOR = {"LD_PRELOAD": str(BUILD / "tests/libmonitor.so"), "MONITOR_TIMESTAMPS": "1"}


def press_keys() -> list[float]:
    """Holds Up and Down in turn, and returns the time of each press.

    The presses are spread evenly over a thirtieth of a second, so their mean is far steadier than that of random ones.
    """
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    start = random.random()

    def hold(key: int, seconds: float, share: float = 0) -> float:
        time.sleep((start + share - time.monotonic() * 30) % 1 / 30)
        pressed = time.monotonic()
        for down, wait in ((1, seconds), (0, 0.12)):
            xtest.XTestFakeKeyEvent(display, x11.XKeysymToKeycode(display, key) & 0xFF, down, 0)
            x11.XFlush(display)
            time.sleep(wait)
        return pressed

    # The first press takes the grey away from black, so that Down has something to darken.
    hold(UP, 0.6)
    presses = [hold((UP, DOWN)[k % 2], 0.07, k / PRESSES) for k in range(PRESSES)]
    x11.XCloseDisplay(display)
    return presses


def metered(command: list[str], queue: int, **variables: str) -> Optional[Result]:
    """Runs the book's dummy game, and times the first changed pixel after each press. Adds what the program prints."""
    if not shutil.which(command[0]):
        return None
    with tempfile.NamedTemporaryFile("r") as log:
        environment = os.environ | MONITOR | variables | {"MONITOR_LOG": log.name, "MONITOR_QUEUE": str(queue)}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as program:
            try:
                time.sleep(2.5)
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
    return with_shares(report) | {"mean_ms": statistics.mean(delays), "median_ms": statistics.median(delays)}


def with_shares(report: Result) -> Result:
    if not report:
        return {}
    missed = report["missed_refreshes"] or 0
    return report | {
        "missed_percent": 100 * missed / (report["frames"] + missed),
        "starved_percent": 100 * report["starved_frames"] / report["frames"],
    }


def ours(options: str, queue: int = 0, program: str = PROGRAM, **variables: str) -> Optional[Result]:
    return metered([program, *f"--defaults --game dummy --report - {options}".split()], queue, **variables)


def godot(ups: int, queue: int = 0, **variables: str) -> Optional[Result]:
    return metered(
        ["godot3", "--audio-driver", "Dummy", "--path", str(HERE / "godot"), "-s", "latency.gd"],
        queue,
        UPS=str(ups),
        **variables,
    )


def simulated(options: str) -> float:
    loop = (run([PROGRAM, "simulate", "--json", "--frame-cost", "1", *options.split()]) or {})["loops"][0]
    return float(loop["input_latency_ms"]["mean"])


def some_of(race: Race, *names: str) -> Race:
    part = Race({}, rounds=0)
    part.results = {name: race.results[name] for name in names}
    return part


def check_simulator(race: Race, name: str, title: str, options: str) -> None:
    if outside := race.median(name, "mean_ms"):
        pair = Race({}, rounds=0)
        pair.results = {"Simulated": [{"mean_ms": simulated(options)}], "From outside": race.results[name]}
        error = simulated(options) / outside - 1
        pair.row(f"{name}, {title}: mean ms", "mean_ms", f"{error:+.0%}; within 15%: {met(abs(error) <= 0.15)}")


def latency() -> None:
    """With the shipped settings, but for the UPS."""
    for hertz in ("60", "59.94"):
        rate = {"MONITOR_MILLIHERTZ": str(round(float(hertz) * 1000))}
        # The most that each may take, as a share of Godot's time.
        for ups, shares in (
            (30, {"Widget": 0.85, "Direct": 0.7}),
            (60, {"Widget": 0.9, "Newest Qt": 1.05, "Direct": 0.55}),
        ):
            title = f"{ups} UPS on {hertz} Hz"
            race = Race(
                {
                    "Widget": partial(ours, f"--ups {ups}", **rate),
                    "Newest Qt": partial(ours, f"--ups {ups}", program=NEWEST, **rate),
                    "Direct": partial(ours, f"--ups {ups} --view direct", **rate),
                    "Godot": partial(godot, ups, **rate),
                },
                LONG_ROUNDS,
            )
            for view, most in shares.items():
                race.versus(f"{title}: mean ms", "mean_ms", "Godot", most=most, of=view)
            views = some_of(race, "Widget", "Newest Qt", "Direct")
            if ups == 60 and race.results["Newest Qt"] and (peer := race.median("Godot", "mean_ms")):
                some_of(race, "Newest Qt").within(
                    f"{title}: mean ms in each round, at most 1.25x Godot", "mean_ms", 0, 1.25 * peer
                )
            worst = max(views.median(view, "starved_percent") or 0 for view in views.results)
            views.row(f"{title}: starved frames, %", "starved_percent", f"at most 0.2: {met(worst <= 0.2)}")
            views.row(f"{title}: missed refreshes, %", "missed_percent")
            judder = views.median("Direct", "animation_error_ms.rms") or 0
            views.row(
                f"{title}: RMS animation error, ms",
                "animation_error_ms.rms",
                f"Direct at most 0.1: {met(judder <= 0.1)}",
            )
            views.row(f"{title}: p99 tick interval error, µs", "tick_interval_error_us.p99")
            check_simulator(race, "Direct", title, f"--loop tickwork --ups {ups} --refresh {hertz}")
            check_simulator(race, "Godot", title, f"--loop godot --ups {ups} --refresh {hertz}")


def switches() -> None:
    """What each setting does to the latency at 60 UPS."""
    races = {}
    for title, options, queue in (
        ("As shipped", "", 0),
        ("Ticks not aligned", "--align-ticks off", 0),
        ("With prediction", "--prediction on", 0),
        ("On a queue of 2", "", 2),
    ):
        contenders = {
            view.title(): partial(ours, f"--ups 60 --view {view} {options}", queue) for view in ("widget", "direct")
        }
        races[title] = race = Race(contenders | ({"Godot": partial(godot, 60, queue)} if queue else {}), LONG_ROUNDS)
        race.row(f"{title}: mean ms", "mean_ms")
        some_of(race, "Widget", "Direct").row(f"{title}: missed refreshes, %", "missed_percent")
        check_simulator(race, "Direct", title, f"--loop tickwork --ups 60 --queue {queue} {options}")

    for view in ("Widget", "Direct"):
        pair = Race({}, rounds=0)
        pair.results = {
            "Reported": [{"ms": each["input_latency_ms"]["p50"]} for each in races["As shipped"].results[view]],
            "From outside": [{"ms": each["median_ms"]} for each in races["As shipped"].results[view]],
        }
        gap = (pair.median("Reported", "ms") or 0) - (pair.median("From outside", "ms") or 0)
        pair.row(f"{view}: median ms", "ms", f"{gap:+.1f} ms; within 4: {met(abs(gap) <= 4)}")


def with_missed_share(line: str) -> Result:
    return with_shares(tickwork(line, **MONITOR) or {})


def smoothness() -> None:
    line = f"--game dummy --view direct --ups 60 --duration {seconds_for(60)}"
    race = Race(
        {
            start.title(): partial(with_missed_share, f"{line} --frame-cost 1..4 --frame-start {start}")
            for start in ("late", "early")
        },
        LONG_ROUNDS,
    )
    more = (race.median("Late", "missed_percent") or 0) - (race.median("Early", "missed_percent") or 0)
    race.row(
        "Direct, frames of 1-4 ms: missed refreshes, %",
        "missed_percent",
        f"{more:+.2f}; at most 0.5 more: {met(more <= 0.5)}",
    )
    line = "--view direct --ups 50 --duration 5"
    Race(
        {
            "Predicted": partial(tickwork, f"{line} --prediction on", **MONITOR),
            "Interpolated": partial(tickwork, line, **MONITOR),
        },
        LONG_ROUNDS,
    ).versus(
        "Direct, cubes at 50 UPS, no input: RMS animation error, ms", "animation_error_ms.rms", "Interpolated", most=1.1
    )
