"""The simulator against live loops, and the readers of logs and models against their peers."""

import json
import os
import random
import struct
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Optional

from harness import BUILD, LONG_ROUNDS, Race, Result, case, godot, met, run, tickwork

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
PYTHON_JSON = """
import json, sys, time
start = time.perf_counter()
json.load(open(sys.argv[1]))
print(json.dumps({"seconds": time.perf_counter() - start}))
"""


def simulated(loop: str, options: str) -> Result:
    result: Result = (run([PROGRAM, "simulate", "--json", "--vsync", "off", "--loop", loop, *options.split()]) or {})[
        "loops"
    ][0]
    return result


def godot_rates(ups: int, fps: int, tick_ms: int, frame_ms: int) -> Optional[Result]:
    result = godot(ups, fps, tick_ms, frame_ms)
    return result and {"ups": result["ticks"]["rate"], "fps": result["frames"]["rate"]}


def simulator() -> None:
    Race({"Tickwork": partial(case, "simulated-minute")}).within("A simulated minute of four loops: ms", "ms", 0, 16.7)
    for title, ups, fps, tick_ms, frame_ms in (
        ("60 UPS, cap 72", 60, 72, 0, 0),
        ("60 UPS, cap 30, ticks of 25 ms", 60, 30, 25, 0),
        ("120 UPS, frames of 200 ms", 120, 144, 0, 200),
    ):
        options = f"--ups {ups} --fps {fps} --tick-cost {tick_ms} --frame-cost {frame_ms}"
        live = {
            "tickwork": partial(tickwork, f"--game dummy --no-docks --size 200x160 --vsync off --duration 5 {options}"),
            "godot": partial(godot_rates, ups, fps, tick_ms, frame_ms),
        }
        for loop, contender in live.items():
            # A long simulation gives the steady state, as Godot's script does by leaving out its first second.
            race = Race(
                {"simulated": partial(simulated, loop, f"{options} --duration 60"), "live": contender}, rounds=1
            )
            for key in ("ups", "fps"):
                ours, theirs = race.median("simulated", key), race.median("live", key)
                verdict = f"within 5%: {met(abs(ours / theirs - 1) <= 0.05)}" if ours and theirs else "not compared"
                race.row(f"`{loop}`, {title}: {key.upper()}", key, verdict)


def write_log(path: Path, rows: int, extra_columns: int = 0) -> None:
    """In PresentMon's first layout."""
    numbers = random.Random(1)
    lines = [
        f"game.exe,9208,0x00000259DAE0BCF0,DXGI,0,0,0,Hardware: Independent Flip,0,{row / 100:.6f},"
        + ",".join(f"{numbers.uniform(8, 12):.3f}" for _ in range(5 + extra_columns))
        + "\n"
        for row in range(10_000)
    ]
    with path.open("w") as file:
        file.write(
            "Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentFlags,AllowsTearing,PresentMode,"
            "Dropped,TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsUntilRenderComplete,"
            "MsUntilDisplayed" + "".join(f",Extra{number}" for number in range(extra_columns)) + "\n"
        )
        for _ in range(rows // len(lines)):
            file.writelines(lines)


def write_record(path: Path, frames: int) -> None:
    """CapFrameX's JSON, with the arrays that it usually has."""
    numbers = random.Random(1)
    block = [round(numbers.uniform(8, 12), 4) for _ in range(10_000)]
    times = block * (frames // len(block))
    data: Result = {"TimeInSeconds": [round(total / 1000, 7) for total in accumulate(times)]}
    for name in (
        "MsBetweenPresents",
        "MsInPresentAPI",
        "MsBetweenDisplayChange",
        "MsUntilRenderComplete",
        "MsUntilDisplayed",
    ):
        data[name] = times
    data |= {"PresentMode": [3] * frames, "SyncInterval": [0] * frames, "Dropped": [False] * frames}
    path.write_text(
        json.dumps({"Info": {"ProcessName": "game.exe"}, "Runs": [{"CaptureData": data}]}, separators=(",", ":"))
    )


def analyze(path: Path, program: str = PROGRAM) -> Result:
    start = time.perf_counter()
    with subprocess.Popen([program, "analyze", "--json", str(path)], stdout=subprocess.PIPE) as process:
        usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - start
        result: Result = json.loads(process.communicate()[0])
    return result | {"seconds": seconds, "peak_mb": usage.ru_maxrss / 1024}


def logs() -> None:
    with tempfile.TemporaryDirectory() as folder:
        usual, long, wide = (Path(folder) / name for name in ("usual.csv", "long.csv", "wide.csv"))
        write_log(usual, 1_000_000)
        write_log(long, 10_000_000)
        write_log(wide, 1_000_000, extra_columns=60)
        os.sync()
        race = Race(
            {
                "Tickwork": partial(analyze, usual),
                "pandas": partial(run, ["/usr/bin/python3", "-c", PANDAS, str(usual)]),
            }
        )
        race.versus("1,000,000 rows, all of `analyze` against `read_csv` alone: s", "seconds", "pandas", most=1)
        if "BASELINE" in os.environ:
            Race(
                {"Tickwork": partial(analyze, usual), "Baseline": partial(analyze, usual, os.environ["BASELINE"])}
            ).versus("1,000,000 rows, against an earlier build: s", "seconds", "Baseline", most=1.2)
        race = Race({"10,000,000": partial(analyze, long), "1,000,000": partial(analyze, usual)})
        race.versus("Ten times the rows: s", "seconds", "1,000,000", most=12)
        race.versus("The same: peak MB", "peak_mb", "1,000,000", most=12)
        Race({"75 columns": partial(analyze, wide), "15 columns": partial(analyze, usual)}).versus(
            "Five times the columns: peak MB", "peak_mb", "15 columns", most=1.1
        )


def records() -> None:
    with tempfile.TemporaryDirectory() as folder:
        usual, short = Path(folder) / "usual.json", Path(folder) / "short.json"
        # In a process of its own, since a child's peak memory is never less than that of its parent.
        with ProcessPoolExecutor(1) as writer:
            list(writer.map(write_record, (usual, short), (1_000_000, 100_000)))
        os.sync()
        race = Race(
            {
                "Tickwork": partial(analyze, usual),
                "Python": partial(run, ["/usr/bin/python3", "-c", PYTHON_JSON, str(usual)]),
            }
        )
        race.versus("1,000,000 frames, all of `analyze` against `json.load` alone: s", "seconds", "Python", most=1)
        race = Race({"1,000,000": partial(analyze, usual), "100,000": partial(analyze, short)})
        race.versus("Ten times the frames: s", "seconds", "100,000", most=12)
        race.versus("The same: peak MB", "peak_mb", "100,000", most=12)


def write_stl(path: Path, triangles: int) -> None:
    with path.open("wb") as file:
        file.write(struct.pack("<80xI", triangles))
        for index in range(triangles):
            x, y = index % 1000, index // 1000
            file.write(struct.pack("<12f2x", 0, 0, 1, x, y, 0, x + 1, y, 0, x, y + 1, 0))


def load_model(program: str, path: Path) -> Optional[Result]:
    start = time.perf_counter()
    result = run([program, "--defaults", "--headless", "--speed", "max", "--ticks", "1", "--report", "-", str(path)])
    return result and {"ms": (time.perf_counter() - start) * 1000}


def models() -> None:
    samples = Path("/usr/share/assimp/models")
    with tempfile.TemporaryDirectory() as folder:
        cases = {
            "A textured duck, in Collada": samples / "Collada/duck.dae",
            "An engine, in GLB": samples / "glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb",
        }
        for triangles in (100_000, 1_000_000):
            write_stl(path := Path(folder) / f"{triangles}.stl", triangles)
            cases[f"An STL of {triangles:,} triangles"] = path
        for title, path in cases.items():
            race = Race(
                {
                    "Tickwork": partial(load_model, PROGRAM, path),
                    "Baseline": partial(load_model, os.environ.get("BASELINE", ""), path),
                },
                LONG_ROUNDS,
            )
            ours, theirs = race.median("Tickwork", "ms"), race.median("Baseline", "ms")
            race.row(
                f"{title}: ms",
                "ms",
                f"at most 1.3x Baseline + 100: {met(ours <= 1.3 * theirs + 100)}"
                if ours and theirs
                else "not compared",
            )
