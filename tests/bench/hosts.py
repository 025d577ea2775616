"""Views of a host's own, and data from another thread."""

from functools import partial
from pathlib import Path

from harness import NEWEST, Race, case, met, run
from latency import MONITOR


def hosts() -> None:
    for cost in (15, 0):
        race = Race(
            {"Tickwork": partial(case, f"painted tickwork {cost}"), "QTimer": partial(case, f"painted qtimer {cost}")}
        )
        title = f"A painted widget at 20 UPS, ticks of {cost} ms"
        race.row(
            f"{title}: RMS judder, ms",
            "judder_ms",
            f"at most 1: {met((race.median('Tickwork', 'judder_ms') or 0) <= 1)}",
        )
        race.within("The same: frames that go backwards", "backwards", 0, 0)
        race.row("The same: FPS", "fps")
        race.versus("The same: % of a core", "cpu_percent", "QTimer", most=1.2)

    threaded = MONITOR | {"QSG_RENDER_LOOP": "threaded"}
    race = Race(
        {
            "Tickwork": partial(case, "quick", **threaded),
            "Newest Qt": partial(run, [str(Path(NEWEST).with_name("bench_cases")), "quick"], **threaded),
        }
    )
    race.within("Qt Quick on 60 Hz: FPS", "fps", 59.7, 60.3)
    worst = max(race.median(name, "judder_ms") or 0 for name in race.results)
    race.row("The same: RMS judder, ms", "judder_ms", f"at most 1: {met(worst <= 1)}")

    race = Race(
        {
            name: partial(case, f"sensor {how}", **MONITOR)
            for name, how in (("MessageSender", "sender"), ("send", "send"))
        }
    )
    sharing = race.median("MessageSender", "sharing_percent") or 0
    race.row(
        "200 samples a second into 1000 UPS: % that share a tick", "sharing_percent", f"at most 2: {met(sharing <= 2)}"
    )
    race.within("The same: dropped", "dropped", 0, 0)
