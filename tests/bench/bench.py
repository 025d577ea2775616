"""The benchmark's cases and targets. Arguments name the groups to run; with none, all run."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Callable

from explore import exploring
from harness import (
    LONG_ROUNDS,
    NEWEST,
    PROGRAM,
    Race,
    Result,
    at_the_swap,
    case,
    godot,
    met,
    on_sway,
    run,
    seconds_for,
    tickwork,
)
from hosts import hosts
from lab import logs, models, records, simulator
from latency import latency, smoothness, switches

EMPTY = "--game dummy --no-docks --vsync off --duration 6"


def stopped_for_three_seconds() -> Result:
    command = [PROGRAM, *"--defaults --headless --duration 4.5 --report -".split()]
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

    for vsync, fps in (("on", 30), ("off", 75)):
        race = Race({"Tickwork": partial(on_sway, f"--game dummy --no-docks --duration 3 --vsync {vsync}")})
        race.within(f"sway at 30 Hz, cap 75, vsync {vsync}: FPS", "fps", fps * 0.95, fps * 1.05)
        race.within("The same: UPS", "ups", 29.7, 30.3)

    Race({"Tickwork": stopped_for_three_seconds}).within("Process stopped for 3 s: lost ms", "lost_ms", 2700, 2800)
    race = Race({state: partial(case, f"resting {state}") for state in ("minimised", "paused")})
    race.within("At rest, docks open: % of a core", "cpu_percent", 0, 3)
    race.row("The same: UPS", "ups")


def waits() -> None:
    peers: dict[int, dict[str, str]] = {60: {}, 144: {"The book": "book", "QTimer": "qtimer"}}
    for hertz, others in peers.items():
        names = {"Tickwork": "tickwork", "SDL 3": "sdl"} | others
        race = Race(
            {name: partial(case, f"wait {who} {hertz} {seconds_for(hertz) - 1}") for name, who in names.items()},
            LONG_ROUNDS,
        )
        race.versus(f"{hertz} Hz: p99 interval error, µs", "p99_us", "SDL 3", most=0.5)
        race.versus(f"{hertz} Hz: % of a core", "cpu_percent", "SDL 3", most=1.5)


def frames() -> None:
    for fps in (144, 60):
        line = f"--vsync off --ups 60 --fps {fps} --duration {seconds_for(fps)}"
        race = Race(
            {
                "Direct": at_the_swap(partial(tickwork, f"{line} --game dummy --view direct"), fps),
                "Direct, cubes": at_the_swap(partial(tickwork, f"{line} --view direct"), fps),
                "Widget": at_the_swap(partial(tickwork, f"{line} --game dummy"), fps),
                "Newest Qt": at_the_swap(partial(tickwork, f"{line} --game dummy", NEWEST), fps),
                "Godot": at_the_swap(partial(godot, 60, fps, seconds=seconds_for(fps)), fps),
            },
            LONG_ROUNDS,
        )
        race.versus(f"Cap {fps}: p99 swap interval error, µs", "returned.p99_us", "Godot", most=0.25)
        race.row(f"Cap {fps}: FPS", "returned.fps")
        if fps == 144:
            race.versus(
                "Cap 144, 60 UPS: p99 tick interval error, µs",
                "tick_interval_error_us.p99",
                "Godot",
                most=0.05,
                keys={"Godot": "ticks.p99_us"},
            )


def views() -> None:
    names = {"Direct": "direct", "Widget": "widget"}
    race = Race({name: partial(tickwork, f"{EMPTY} --fps 60 --view {view}") for name, view in names.items()})
    race.versus("An empty scene at cap 60: % of a core", "cpu_percent", "Widget", most=0.3)
    race = Race({name: at_the_swap(partial(case, f"blocked {view}"), 60) for name, view in names.items()})
    kept = max(race.values("Direct", "returned.longest_ms")) <= 2000 / 60
    race.row(
        "The GUI thread blocked for 1 s, cap 60: longest interval, ms",
        "returned.longest_ms",
        f"Direct at most 33.3: {met(kept)}",
    )

    uncapped = "--game dummy --vsync off --fps 0 --duration 4"
    Race({"With docks": partial(tickwork, uncapped), "Without": partial(tickwork, f"{uncapped} --no-docks")}).versus(
        "The widget view, uncapped: FPS", "fps", "Without", least=0.85
    )
    Race({"Switched": partial(case, "switched widget"), "Started so": partial(case, "switched direct")}).versus(
        "The direct view, uncapped: FPS", "fps", "Started so", least=0.95
    )


def teaching() -> None:
    for view in ("widget", "direct"):
        race = Race(
            {state: at_the_swap(partial(case, f"teaching {view} {state.lower()}"), 60) for state in ("Open", "Closed")}
        )
        race.versus(
            f"The guide and the drawn loop, {view} view, cap 60: p99 swap interval error, µs",
            "returned.p99_us",
            "Closed",
            most=1.25,
        )


def loads() -> None:
    race = Race(
        {
            "Tickwork": partial(tickwork, f"{EMPTY} --ups 1000 --frame-cost 100"),
            "Godot at 120 UPS": partial(godot, 120, 144, frame_ms=100),
        }
    )
    kept = all(abs(run["ups"] - 1000) <= 2 and run["lost_ms"] == 0 for run in race.results["Tickwork"])
    race.row(
        "1000 UPS while frames take 100 ms: UPS",
        "ups",
        f"within 0.2%, nothing lost: {met(kept)}",
        {"Godot at 120 UPS": "ticks.rate"},
    )

    judder = f"--game dummy --view direct --vsync off --ups 50 --fps 72 --tick-cost 2..6 --duration {seconds_for(72)}"
    race = Race(
        {"Interpolated": partial(tickwork, judder), "Not": partial(tickwork, f"{judder} --interpolation off")},
        LONG_ROUNDS,
    )
    race.versus(
        "Direct, 50 UPS at 72 FPS, ticks of 2-6 ms: RMS animation error, ms", "animation_error_ms.rms", "Not", most=0.05
    )

    Race({"Tickwork": partial(tickwork, "--headless --ups 10000 --duration 3")}).within(
        "Headless at 10,000 UPS: UPS", "ups", 9990, 10010
    )
    Race({"Tickwork": partial(tickwork, "--headless --ups 60 --duration 4")}).within(
        "Headless at 60 UPS: % of a core", "cpu_percent", 0, 1
    )


def scenes() -> None:
    def race_of(count: int, spread: int) -> Race:
        names = {"Direct": "direct", "Bare window": "bare-window", "Widget": "widget", "Bare widget": "bare-widget"}
        return Race(
            {name: at_the_swap(partial(case, f"cubes {who} {count} {spread}"), 0) for name, who in names.items()}
        )

    races = {count: race_of(count, 1) for count in (1000, 10_000, 100_000)}
    for count, race in races.items():
        race.versus(f"{count:,} cubes: FPS", "returned.fps", "Bare window", least=0.95)
    race_of(100_000, 20).versus("100,000 cubes, most off screen: FPS", "returned.fps", "Bare window", least=1)
    Race({who: partial(case, f"blend {who.lower()} 100000") for who in ("Tickwork", "Plain")}).versus(
        "Filling and blending 100,000 instances: ms", "ms", "Plain", most=1.5
    )

    race = Race({f"{count:,}": partial(case, f"blend tickwork {count}") for count in (1_000_000, 100_000)})
    race.versus("Instances filled and blended: ms", "ms", "100,000", most=12)
    race.versus("The same: peak MB", "peak_mb", "100,000", most=12)


def replays() -> None:
    with tempfile.TemporaryDirectory() as folder:
        race = Race({"Tickwork": partial(case, f"hour {folder}/hour.twreplay")})
        race.within("An hour of breakout: slowest of 300 seeks, ms", "slowest_seek_ms", 0, 16.7)
        race.within("The same: MB on disk", "disk_mb", 0, 2)
        race.within("The same: MB in memory, had none been spooled", "memory_mb", 0, 2)
        Race({"Tickwork": partial(tickwork, f"--headless --speed max {folder}/hour.twreplay")}).within(
            "Replayed without a window: ticks a second (1000x is 60,000)", "ups", 60_000, float("inf")
        )

        play = "--headless --game breakout --ups 60 --duration 6"
        race = Race(
            {
                "to a file": partial(tickwork, f"{play} --record {folder}/live.twreplay"),
                "no file": partial(tickwork, play),
            }
        )
        race.versus("Recording: p99 tick interval error, µs", "tick_interval_error_us.p99", "no file", most=1.1)
        added = (race.median("to a file", "cpu_percent") or 0) - (race.median("no file", "cpu_percent") or 0)
        race.row("The same: % of a core", "cpu_percent", f"adds {added:.2f}; at most 0.5: {met(added <= 0.5)}")
        Race({"Tickwork": partial(case, f"hour {folder}/hour.twreplay")}).within(
            "Playing, hashing and logging that hour: % of a core", "play_percent", 0, 0.5
        )


def messages() -> None:
    race = Race({"Tickwork": partial(case, "messages 1000000")})
    race.within("A million messages of 8 bytes, recorded: messages a second", "per_second", 100_000, float("inf"))
    race.within("The same: lost or out of order", "lost", 0, 0)
    Race(
        {
            name: at_the_swap(partial(case, f"sprites {who}"), 0)
            for name, who in (("Direct", "direct"), ("Bare window", "bare"))
        },
        LONG_ROUNDS,
    ).versus("10,000 sprites from one sheet: FPS", "returned.fps", "Bare window", least=0.9)

    # BASELINE names the program of an earlier release.
    for game, ticks in (("breakout", 600_000), ("cubes", 20_000)):
        line = f"--defaults --report - --headless --speed max --game {game} --ticks {ticks}"
        Race(
            {
                "Tickwork": partial(run, [PROGRAM, *line.split()]),
                "Baseline": partial(run, [os.environ.get("BASELINE", ""), *line.split()]),
            },
            LONG_ROUNDS,
        ).versus(f"`{game}` at max speed, which uses none of this: ticks a second", "ups", "Baseline", least=0.97)


def timed(line: str) -> Result:
    start = time.monotonic()
    subprocess.run([PROGRAM, *line.split()], stdout=subprocess.DEVNULL, check=True)
    return {"seconds": time.monotonic() - start}


def plots() -> None:
    Race(
        {name: partial(case, f"plot {ticks}") for name, ticks in (("Ten minutes", 600_000), ("100 minutes", 6_000_000))}
    ).within("Drawing eight noisy values at 1000 UPS, at the slowest zoom: ms", "ms", 0, 5)
    for work, game in ((0, "ticks that only watch"), (200, "ticks of some microseconds")):
        race = Race({how: partial(case, f"whole {how} {work}") for how in ("plot", "headless")})
        race.versus(f"All ten minutes of an opened replay, with {game}: s", "seconds", "headless", most=1.5)
        race.row("The same: the longest that the window did not answer, ms", "stall_ms")
    race = Race({"200 names": partial(case, "names 200"), "None": partial(case, "names 0")}, 3)
    more = (race.median("200 names", "mb") or 0) - (race.median("None", "mb") or 0)
    race.row("An hour at 60 UPS: MB at the peak", "mb", f"{more:.0f} more; at most 100: {met(more <= 100)}")
    race.row("The same: the median tick, ms", "median_ms")
    race.row("The same: the longest tick, ms", "longest_ms")


def watching() -> None:
    race = Race({"Tickwork": partial(case, "values 60")}, 1)
    race.within("Eight values a tick at 10,000 UPS for a minute, plotted and written: lost", "lost", 0, 0)
    race.within("The same: UPS", "ups", 9980, 10_020)
    race.row("The same: MB of memory gained in the second half", "growth_mb")

    with tempfile.TemporaryDirectory() as folder:
        for game in ("dummy", "breakout"):
            tickwork(f"--headless --game {game} --ups 60 --speed max --ticks 1000000 --record {folder}/{game}.twreplay")
            Race(
                {
                    "--values": partial(timed, f"replay {folder}/{game}.twreplay --values {folder}/values.csv"),
                    "verify": partial(timed, f"verify {folder}/{game}.twreplay"),
                }
            ).versus(f"A million ticks of `{game}`: s", "seconds", "verify", most=2)

    for shape in ("smooth", "jagged"):
        race = Race(
            {
                name: at_the_swap(partial(case, f"trail {how} {shape}"), 0)
                for name, how in (("Polyline", "1"), ("3 pixels wide", "3"), ("Lines", "lines"))
            }
        )
        race.versus(f"A {shape} trail of 100,000 points: FPS", "returned.fps", "Lines", least=1)


def rebuild(folder: str) -> Result:
    """From a finished rebuild until the new build's window stands at the same tick."""
    program = Path(folder) / "game"
    shutil.copy(PROGRAM, program)
    with subprocess.Popen(
        [program, "replay", f"{folder}/five.twreplay", "--defaults", "--watch", "--take-over"],
        stderr=subprocess.PIPE,
        text=True,
    ) as watch:
        time.sleep(3)
        shutil.copy(PROGRAM, f"{program}.new")
        os.replace(f"{program}.new", program)
        start = time.monotonic()
        next(line for line in watch.stderr or [] if "goes on at tick 18000" in line)
        seconds = time.monotonic() - start
        watch.terminate()
    return {"seconds": seconds}


def render(folder: str, ticks: int) -> Result:
    """The peak is that of the largest process, which may be ffmpeg."""
    line = f"render {folder}/five.twreplay {folder}/out.mp4 --to {ticks}"
    with subprocess.Popen([PROGRAM, *line.split()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as job:
        return {"peak_mb": os.wait4(job.pid, 0)[2].ru_maxrss / 1024}


def keeping() -> None:
    with tempfile.TemporaryDirectory() as folder:
        tickwork(f"--headless --game breakout --ups 60 --speed max --ticks 18000 --record {folder}/five.twreplay")
        Race({"Tickwork": partial(rebuild, folder)}, LONG_ROUNDS).within(
            "From a rebuild to the same tick of five minutes of `breakout`: s", "seconds", 0, 1
        )
        Race({f"{ticks // 60} s": partial(render, folder, ticks) for ticks in (1800, 180)}, 1).versus(
            "`render` to MP4: peak MB", "peak_mb", "3 s", most=1.2
        )

    # Without --defaults, a run is also written to the folder of last runs as it goes.
    line = f"--report - --headless --game breakout --ups 240 --duration {seconds_for(240)}"
    Race(
        {
            "Tickwork": partial(run, [PROGRAM, *line.split()]),
            "Baseline": partial(run, [os.environ.get("BASELINE", ""), *line.split()]),
        },
        LONG_ROUNDS,
    ).versus(
        "Kept and ready for a crash, at 240 UPS: p99 tick interval error, µs",
        "tick_interval_error_us.p99",
        "Baseline",
        most=1.1,
    )


GROUPS: list[Callable[[], None]] = [
    basics,
    waits,
    frames,
    views,
    hosts,
    teaching,
    latency,
    switches,
    smoothness,
    loads,
    scenes,
    replays,
    messages,
    plots,
    watching,
    keeping,
    exploring,
    simulator,
    logs,
    records,
    models,
]

if __name__ == "__main__":
    names = [group.__name__ for group in GROUPS]
    if set(sys.argv[1:]) - set(names):
        sys.exit("The groups are: " + " ".join(names))
    for group in GROUPS:
        if group.__name__ in (sys.argv[1:] or names):
            print(f"\n## {group.__name__}")
            Race.columns = []
            group()
