"""The simulator against live loops, and the capture reader against pandas."""

import json
import os
import random
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Optional

from harness import BUILD, Race, Result, case, godot, met, run, tickwork

PROGRAM = str(BUILD / "bin/tickwork")
PANDAS = """
import json, sys, time
try:
    import pandas
except ImportError:
    sys.exit(print('{"skipped": true}'))
start = time.perf_counter()
pandas.read_csv(sys.argv[1], usecols=["Application", "ProcessID", "SwapChainAddress", "SyncInterval",
                                      "MsBetweenPresents", "MsBetweenDisplayChange"])
print(json.dumps({"seconds": time.perf_counter() - start}))
"""


def simulated(loop: str, options: str) -> Result:
    result: Result = (run([PROGRAM, "simulate", "--json", "--vsync", "off", "--loop", loop, *options.split()]) or {})["loops"][0]
    return result


def godot_rates(ups: int, fps: int, tick_ms: int, frame_ms: int) -> Optional[Result]:
    result = godot(ups, fps, tick_ms, frame_ms)
    return result and {"ups": result["ticks"]["rate"], "fps": result["frames"]["rate"]}


def simulator() -> None:
    Race({"Tickwork": partial(case, "simulated-minute")}).within("A simulated minute of four loops: ms", "ms", 0, 16.7)
    for title, ups, fps, tick_ms, frame_ms in (("60 UPS, cap 72", 60, 72, 0, 0), ("60 UPS, cap 30, ticks of 25 ms", 60, 30, 25, 0),
                                               ("120 UPS, frames of 200 ms", 120, 144, 0, 200)):
        options = f"--ups {ups} --fps {fps} --tick-cost {tick_ms} --frame-cost {frame_ms}"
        live = {"tickwork": partial(tickwork, f"--game dummy --no-docks --size 200x160 --vsync off --duration 5 {options}"),
                "godot": partial(godot_rates, ups, fps, tick_ms, frame_ms)}
        for loop, contender in live.items():
            # A long simulation gives the steady state, as Godot's script does by leaving out its first second.
            race = Race({"simulated": partial(simulated, loop, f"{options} --duration 60"), "live": contender}, rounds=1)
            for key in ("ups", "fps"):
                ours, theirs = race.median("simulated", key), race.median("live", key)
                verdict = f"within 5%: {met(abs(ours / theirs - 1) <= 0.05)}" if ours and theirs else "not compared"
                race.row(f"`{loop}`, {title}: {key.upper()}", key, verdict)


def write_capture(path: Path, rows: int, extra_columns: int = 0) -> None:
    """In PresentMon's first layout."""
    numbers = random.Random(1)
    lines = [f"game.exe,9208,0x00000259DAE0BCF0,DXGI,0,0,0,Hardware: Independent Flip,0,{row / 100:.6f},"
             + ",".join(f"{numbers.uniform(8, 12):.3f}" for _ in range(5 + extra_columns)) + "\n" for row in range(10_000)]
    with path.open("w") as file:
        file.write("Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentFlags,AllowsTearing,PresentMode,"
                   "Dropped,TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsUntilRenderComplete,"
                   "MsUntilDisplayed" + "".join(f",Extra{number}" for number in range(extra_columns)) + "\n")
        for _ in range(rows // len(lines)):
            file.writelines(lines)


def analyze(path: Path) -> Result:
    start = time.perf_counter()
    with subprocess.Popen([PROGRAM, "analyze", "--json", str(path)], stdout=subprocess.PIPE) as process:
        usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - start
        result: Result = json.loads(process.communicate()[0])
    return result | {"seconds": seconds, "peak_mb": usage.ru_maxrss / 1024}


def captures() -> None:
    with tempfile.TemporaryDirectory() as folder:
        usual, long, wide = (Path(folder) / name for name in ("usual.csv", "long.csv", "wide.csv"))
        write_capture(usual, 1_000_000)
        write_capture(long, 10_000_000)
        write_capture(wide, 1_000_000, extra_columns=60)
        os.sync()
        race = Race({"Tickwork": partial(analyze, usual), "pandas": partial(run, ["/usr/bin/python3", "-c", PANDAS, str(usual)])})
        race.versus("1,000,000 rows, all of `analyze` against `read_csv` alone: s", "seconds", "pandas", most=1)
        race = Race({"10,000,000": partial(analyze, long), "1,000,000": partial(analyze, usual)})
        race.versus("Ten times the rows: s", "seconds", "1,000,000", most=12)
        race.versus("The same: peak MB", "peak_mb", "1,000,000", most=12)
        Race({"75 columns": partial(analyze, wide), "15 columns": partial(analyze, usual)}).versus(
            "Five times the columns: peak MB", "peak_mb", "15 columns", most=1.1)
