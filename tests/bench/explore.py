"""`explore` and `shrink`, on the games with planted bugs in tests/ui/cli/planted."""

import json
import os
import subprocess
import tempfile
from functools import partial
from itertools import count
from typing import Iterator

from harness import BUILD, LONG_ROUNDS, Race, Result, met, tickwork

# The ten minutes on a sound game.
SOUND_SECONDS = int(os.environ.get("SOUND_SECONDS", "600"))


def hunt(program: str, line: str) -> Result:
    """The peak is that of the largest process."""
    with subprocess.Popen(
        [BUILD / "bin" / program, *line.split(), "--json"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as job:
        result: Result = json.load(job.stdout)  # type: ignore[arg-type]
        peak = os.wait4(job.pid, 0)[2].ru_maxrss / 1024
    return result | {
        "found": int(result["found"]),
        "peak_mb": peak,
        "per_core": result["ticks_tried"] / result["seconds"] / (os.cpu_count() or 1),
    }


def search(folder: str, line: str, seeds: Iterator[int]) -> Result:
    return hunt("planted", f"explore --output {folder}/found.twreplay --seed {next(seeds)} {line}")


def shrink_a_late_crash(folder: str, seeds: Iterator[int]) -> Result:
    """Ten minutes at 60 UPS, with about ten inputs a second."""
    line = "--defaults --headless --game late --ups 60 --speed 50 --param after=36000"
    line += f" --seed {next(seeds)} --record {folder}/crash.twreplay"
    subprocess.run(
        [BUILD / "bin/planted", *line.split()],
        env=os.environ | {"BUSY_PLAYER": "1"},
        stderr=subprocess.DEVNULL,
        check=False,
    )
    return hunt("planted", f"shrink {folder}/crash.twreplay {folder}/short.twreplay")


def exploring() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for game, title in (
            ("lock", "A lock of ten keys"),
            ("maze", "The far end of a maze"),
            ("chord", "Two keys in one tick"),
        ):
            lines = {
                "Guided": f"--game {game}",
                "No copies": f"--game {game}-uncopyable",
                "Blind": f"--game {game} --param hints=off",
            }
            race = Race({name: partial(search, folder, line, count(1)) for name, line in lines.items()}, LONG_ROUNDS)
            found = race.median("Guided", "found") == 1 and (race.median("Guided", "seconds") or 0) <= 60
            race.row(f"{title}: found", "found", f"Guided, within a minute: {met(found)}")
            race.row("The same: seconds, with shrinking", "seconds")

        race = Race({"Tickwork": partial(shrink_a_late_crash, folder, count(1))}, LONG_ROUNDS)
        race.within("A crash after ten minutes that needs three inputs: events left", "events", 0, 6)
        race.within("The same: seconds", "seconds", 0, 30)

        breakout = f"explore --game breakout --ups 60 --output {folder}/none.twreplay"
        hunt("tickwork", f"{breakout} --fail-if score>=300")
        tickwork(
            f"{folder}/none.twreplay --headless --speed max --take-over --ticks 500000 --record {folder}/long.twreplay"
        )
        Race(
            {
                "explore": partial(hunt, "tickwork", f"{breakout} --duration 5"),
                "replay": partial(tickwork, f"{folder}/long.twreplay --headless --speed max"),
            },
            LONG_ROUNDS,
        ).versus("`breakout`: ticks a second for each core", "per_core", "replay", least=0.5, keys={"replay": "ups"})

        race = Race({"Tickwork": partial(hunt, "tickwork", f"{breakout} --duration {SOUND_SECONDS}")}, 1)
        race.within(f"{SOUND_SECONDS} s on `breakout`: failures", "found", 0, 0)
        race.within("The same: peak MB of one process", "peak_mb", 0, 400)
