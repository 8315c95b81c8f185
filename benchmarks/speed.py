"""Times Figurebook against plain_loop.py and its last release, for the table in docs/speed.md.

usage: speed.py [CASE ...] [--runs N] [--copies N] [--records N] [--tables FILE]

The exit status is 1 if a target is missed. docs/speed.md describes the method.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass
from functools import cached_property
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import sync_playwright
from release import install_release
from stopwatch import Run, measure, middle
from workloads import NAMES, variant, write_batch, write_corpus, write_tables

HERE = Path(__file__).parent
FIGUREBOOK = Path(sys.executable).with_name("figurebook")
CORES = 2
EDITED = NAMES[0]
THINKING = 4  # seconds between an author's saves


@dataclass(frozen=True)
class Row:
    case: str
    baseline: str
    figurebook: str
    result: str
    target: str
    met: bool


@dataclass(frozen=True)
class Bench:
    work: Path
    runs: int
    copies: int
    records: int
    tables: Path | None

    def fresh(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.work))

    def baseline(self, corpus: Path) -> Run:
        return measure([sys.executable, HERE / "plain_loop.py", corpus, self.fresh()])

    def build(self, corpus: Path, state: Path, program: Path = FIGUREBOOK) -> Run:
        places = ["--out", state / "site", "--cache-dir", state / "cache"]
        return measure([program, "build", corpus / "descriptions", *places])

    @cached_property
    def release(self) -> Path:
        program = install_release(self.fresh())
        self.build(HERE / "seeds", self.fresh(), program)
        return program

    @cached_property
    def small(self) -> tuple[Run, Run]:
        """The baseline and a cold build of the corpus, taken in turns."""
        corpus = write_corpus(self.fresh(), 1)
        pairs = [
            (self.baseline(corpus), self.build(corpus, self.fresh())) for _ in range(self.runs)
        ]
        return middle(baseline for baseline, _ in pairs), middle(build for _, build in pairs)

    def built(self, program: Path = FIGUREBOOK) -> tuple[Path, Path]:
        """A copy of the corpus, and the site and cache of one build of it."""
        corpus, state = write_corpus(self.fresh(), 1), self.fresh()
        self.build(corpus, state, program)
        return corpus, state

    @cached_property
    def large(self) -> tuple[Path, Run]:
        corpus, state = write_corpus(self.fresh(), self.copies), self.fresh()
        run = self.build(corpus, state)
        charts = [path.read_bytes() for path in state.glob("site/figures/*/chart.svg")]
        if not charts or len(set(charts)) < len(charts):
            raise SystemExit("the copies of the corpus must all have different charts")
        return corpus, run


def edit(corpus: Path, number: int) -> str:
    """Give one description new values and a new sentence, which is returned."""
    sentence = f"This text was revised {'again and ' * number}again."
    text = f"{variant(EDITED, number)}\n{sentence}\n"
    (corpus / "descriptions" / f"{EDITED}.md").write_text(text, "utf-8")
    return sentence


def faster(case: str, baseline: Run, build: Run, target: float) -> Row:
    ratio = baseline.seconds / build.seconds
    times = str(baseline), str(build)
    return Row(case, *times, f"{ratio:.2f} times as fast", f"{target:g} times", ratio >= target)


def cold(bench: Bench) -> Iterator[Row]:
    yield faster(f"cold, {len(NAMES)} figures", *bench.small, 1.8)


def unchanged(bench: Bench) -> Iterator[Row]:
    built = bench.built()
    run = middle(bench.build(*built) for _ in range(bench.runs))
    yield faster(f"no change, {len(NAMES)} figures", bench.small[0], run, 10)


def edited(bench: Bench) -> Iterator[Row]:
    corpus, state = bench.built()
    runs = []
    for number in range(1, bench.runs + 1):
        edit(corpus, number)
        runs.append(bench.build(corpus, state))
    yield faster(f"one edited, {len(NAMES)} figures", bench.small[0], middle(runs), 6)


def serve(bench: Bench) -> Iterator[Row]:
    before, now = (reload_time(bench, program) for program in (bench.release, FIGUREBOOK))
    case, ratio = (
        f"`serve`, save to reload, {len(NAMES)} figures, against the release",
        before / now,
    )
    times = f"{before:.2f} s", f"{now:.2f} s"
    yield Row(case, *times, f"{ratio:.2f} times as fast", "1.5 times", ratio >= 1.5)


def reload_time(bench: Bench, program: Path) -> float:
    corpus, state = bench.built(program)
    options = ["--port", "0", "--cache-dir", state / "cache"]
    command = [program, "serve", corpus / "descriptions", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            server.stdout.readline()  # the first build's account
            return median(save_to_reload(corpus, url, n) for n in range(1, bench.runs + 1))
        finally:
            server.terminate()


def save_to_reload(corpus: Path, url: str, number: int) -> float:
    """Do as an open page does: wait for the event of a new build, and fetch the page again."""
    fetch = build_opener(ProxyHandler({})).open
    time.sleep(THINKING)
    with fetch(f"{url}_figurebook/events") as events:
        before = events.readline()
        started = time.perf_counter()
        sentence = edit(corpus, number)
        next(line for line in events if line.strip() and line != before)
    with fetch(f"{url}figures/{EDITED}/index.html") as page:
        if sentence not in page.read().decode():
            raise SystemExit("the reloaded page does not show the edit")
    return time.perf_counter() - started


def tables(bench: Bench) -> Iterator[Row]:
    folder = write_tables(bench.fresh(), bench.tables)

    def check(program: Path) -> Run:
        options = ["--format", "jsonl", "--cache-dir", bench.fresh()]
        return measure([program, "check", folder, *options], statuses=(0, 1))

    pairs = [(check(bench.release), check(FIGUREBOOK)) for _ in range(bench.runs)]
    case = f"`check`, {len(list(folder.glob('*.md'))):,} texts with tables, against the release"
    yield faster(case, *map(middle, zip(*pairs, strict=True)), 2)


def large(bench: Bench) -> Iterator[Row]:
    corpus, run = bench.large
    baseline = bench.baseline(corpus)
    case, peak = f"cold, {len(NAMES) * bench.copies:,} figures", max(run.memory)
    yield faster(case, baseline, run, 2.2)
    memory = f"{max(baseline.memory):.0f} MB", f"{peak:.0f} MB"
    yield Row(f"{case}, peak memory", *memory, "", "under 1,000 MB", peak < 1000)


def batch(bench: Bench) -> Iterator[Row]:
    path = write_batch(bench.fresh() / "batch.jsonl", bench.records)
    options = ["--format", "jsonl", "--cache-dir", bench.fresh()]
    run = measure([FIGUREBOOK, "check", path, *options], statuses=(0, 1))
    if run.lines != bench.records:
        raise SystemExit(f"check gave {run.lines} rows for {bench.records} records")
    case, rate = f"`check`, {bench.records:,} records", bench.records / run.seconds
    yield Row(case, "", str(run), f"{rate:.0f} a second", "50 a second", rate >= 50)
    early, peak = max(run.memory[: len(run.memory) // 4 + 1]), max(run.memory)
    result = f"{peak / early:.2f} times the first quarter's"
    yield Row(
        f"{case}, peak memory", "", f"{peak:.0f} MB", result, "1.2 times", peak <= 1.2 * early
    )


def huge(bench: Bench) -> Iterator[Row]:
    state, figures = bench.fresh(), len(NAMES) * bench.copies * 10
    run = bench.build(write_corpus(bench.fresh(), bench.copies * 10), state)
    growth = run.seconds / 10 / bench.large[1].seconds
    case, peak = f"cold, {figures:,} figures", max(run.memory)
    result = f"{growth:.2f} times as long a figure as at {figures // 10:,}"
    yield Row(case, "", str(run), result, "1.3 times", growth <= 1.3)
    yield Row(f"{case}, peak memory", "", f"{peak:.0f} MB", "", "under 1,000 MB", peak < 1000)
    for action, seconds in browse(state / "site/index.html").items():
        yield Row(f"{action}, {figures:,} figures", "", f"{seconds:.2f} s", "", "1 s", seconds < 1)


def browse(index: Path) -> dict[str, float]:
    """Seconds to open the index from disk, and to get the first results for a common word."""
    with sync_playwright() as playwright:
        installed = shutil.which("chromium") or shutil.which("google-chrome")
        page = playwright.chromium.launch(executable_path=installed).new_page()
        started = time.perf_counter()
        page.goto(index.as_uri())
        opened = time.perf_counter()
        page.keyboard.press("/")
        page.keyboard.insert_text("chart")
        page.wait_for_function("() => document.querySelector('.search-dialog li')")
        return {"opening the index": opened - started, "first search": time.perf_counter() - opened}


CASES: dict[str, Callable[[Bench], Iterator[Row]]] = {
    case.__name__: case for case in (cold, unchanged, edited, serve, tables, large, batch, huge)
}
USUAL = ("cold", "unchanged", "edited", "serve", "tables", "large")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "cases",
        nargs="*",
        metavar="CASE",
        help=f"all, or any of {', '.join(CASES)} (default: {', '.join(USUAL)})",
    )
    parser.add_argument(
        "--runs", type=int, default=3, choices=range(1, 10), help="of each case on the corpus"
    )
    parser.add_argument("--copies", type=int, default=10, help="of the corpus, in `large`")
    parser.add_argument("--records", type=int, default=20_000, help="in `batch`")
    parser.add_argument(
        "--tables", type=Path, help="JSON Lines of `text` and `table`, for `tables`"
    )
    arguments = parser.parse_args()
    arguments.cases = list(CASES) if arguments.cases == ["all"] else arguments.cases or USUAL
    if unknown := set(arguments.cases) - CASES.keys():
        parser.error(f"no such case: {', '.join(sorted(unknown))}")
    return arguments


def prepare(bench: Bench) -> int:
    """Keep to two cores, compile both programs as an installation would, and count the cores."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("PYTHONPYCACHEPREFIX", str(bench.work / "bytecode"))
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    bench.baseline(HERE / "seeds")
    bench.build(HERE / "seeds", bench.fresh())
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()


def processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    return named[1] if named else platform.machine()


def main() -> int:
    arguments = parse_arguments()
    missed = False
    with tempfile.TemporaryDirectory(prefix="figurebook-speed-") as work:
        sizes = arguments.runs, arguments.copies, arguments.records
        bench = Bench(Path(work), *sizes, arguments.tables)
        cores = prepare(bench)
        system = f"{platform.system()}, Python {platform.python_version()}"
        print(f"{cores} cores of {processor()}, {system}; runs on the corpus: {bench.runs}.\n")
        print("| case | baseline | Figurebook | result | target | met |")
        print("| --- | ---: | ---: | --- | --- | --- |")
        for name in arguments.cases:
            for row in CASES[name](bench):
                *cells, met = astuple(row)
                print(f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |", flush=True)
                missed = missed or not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
