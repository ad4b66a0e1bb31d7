"""Measures shipctl beside its peers, in one run on one file system, and prints a markdown table."""

import argparse
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import case
import inputs
import peers

PROJECT = Path(__file__).resolve().parent.parent
RELEASE = PROJECT / "target/release"
ROUNDS = 5


@dataclass
class Cost:
    wall_ms: float
    cpu_ms: float
    peak_mib: float
    tests: int


def run(*command: object, cwd: Path = PROJECT) -> Cost:
    start = time.perf_counter()
    argv = [str(word) for word in command]
    with subprocess.Popen(argv, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as child:
        assert child.stdout is not None
        output = child.stdout.read().decode()
        _, status, usage = os.wait4(child.pid, 0)
    wall_ms = (time.perf_counter() - start) * 1000
    if status != 0:
        raise SystemExit(f"{argv} failed:\n{output[-2000:]}")
    passed = re.findall(r"(\d+) passed", output)
    cpu_ms = (usage.ru_utime + usage.ru_stime) * 1000
    return Cost(wall_ms, cpu_ms, usage.ru_maxrss / 1024, int(passed[-1]) if passed else 0)


def test(*arguments: object, cwd: Path = PROJECT) -> Cost:
    return run(RELEASE / "shipctl", "adapter", "test", *arguments, cwd=cwd)


def medians(*measures: Callable[[], float]) -> list[float]:
    """Takes turns between the measures, so that a busy moment hits them alike."""
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def cpu_per_case(work: Path, adapters: int, fixtures: int) -> Callable[[], float]:
    catalog = case.shipctl_catalog(work / f"catalog-{adapters}" / "adapters", adapters)
    repos = case.shipctl_fixtures(work / f"fixtures-{fixtures}", fixtures)
    selected = [f"--filter=tracker/t{n}::bench-" for n in range(adapters)]

    def measure() -> float:
        cost = test(catalog, "--fixtures", repos, "--preset=plain", "--jobs=1", *selected)
        if cost.tests != adapters * fixtures:
            raise SystemExit(f"{cost.tests} cases ran, not {adapters * fixtures}")
        return cost.cpu_ms / cost.tests

    return measure


def against_peers(work: Path) -> None:
    repo = case.write(work / "repo", case.REPO)
    cookie = case.cookiecutter_template(work / "cookiecutter")
    copier = case.copier_template(work / "copier")
    ours, *others = medians(
        cpu_per_case(work, 10, 60),
        lambda: peers.cookiecutter(repo, cookie),
        lambda: peers.copier(repo, copier),
        lambda: peers.ruler(repo),
        lambda: run(RELEASE / "examples/bare_files", repo, 1000).cpu_ms / 1000,
    )
    row("CPU per case: shipctl, every property on", f"{ours:.2f} ms")
    names = ("cookiecutter", "copier", "ruler", "the bare file operations")
    for name, theirs in zip(names, others, strict=True):
        row(f"CPU per case: {name}", f"{theirs:.2f} ms; shipctl takes {ours / theirs:.3f} of that")


def without_tmpdir(measure: Callable[[], float]) -> Callable[[], float]:
    """The measure as a user gets it, who has not set TMPDIR."""

    def unset() -> float:
        given, tempfile.tempdir = os.environ.pop("TMPDIR"), None
        try:
            return measure()
        finally:
            os.environ["TMPDIR"] = tempfile.tempdir = given

    return unset


def real_adapter(work: Path) -> None:
    repo = case.write(work / "repo", case.REPO)
    cookie = case.cookiecutter_template(work / "cookiecutter")
    linear = PROJECT / "adapters/tools/tracker/linear.md"
    fixtures = (path.name for path in (PROJECT / "fixture-repos").iterdir() if path.is_dir())
    matrix = [str(linear), "--jobs=1", *(f"--filter=tracker/linear::{name}::" for name in fixtures)]
    report = subprocess.check_output([RELEASE / "shipctl", "adapter", "test", *matrix, "--json"])
    outcomes = [it["outcome"] for it in json.loads(report)["cases"]]
    applied = outcomes.count("applied")
    ours, theirs, whole, command = medians(
        lambda: test(*matrix).cpu_ms / applied,
        lambda: peers.cookiecutter(repo, cookie),
        without_tmpdir(lambda: test(linear).wall_ms),
        without_tmpdir(lambda: peers.cookiecutter_command(repo, cookie)),
    )
    row(
        f"CPU for each of linear's {applied} applied cases of {len(outcomes)}, against cookiecutter",
        f"{ours:.2f} ms against {theirs:.2f} ms: 1/{theirs / ours:.1f}",
    )
    row(
        "linear's whole run, against one cookiecutter case as a command, with no TMPDIR",
        f"{whole:.0f} ms against {command:.0f} ms: {whole / command:.2f}",
    )


def whole_catalog(_: Path) -> None:
    costs: list[Cost] = []

    def wall_ms(jobs: int) -> float:
        costs.append(test("adapters", f"--jobs={jobs}"))
        return costs[-1].wall_ms

    one, two, unset = medians(
        lambda: wall_ms(1), lambda: wall_ms(2), without_tmpdir(lambda: wall_ms(2))
    )
    row(
        f"The whole catalog, {costs[0].tests} tests: one thread against two",
        f"{one / 1000:.1f} s against {two / 1000:.1f} s: {one / two:.2f} times as fast",
    )
    row("The same with no TMPDIR", f"{unset / 1000:.1f} s: {unset / two:.2f} times as long")
    row("Peak memory, whole catalog", f"{max(cost.peak_mib for cost in costs):.0f} MiB")


def crowd(work: Path) -> None:
    def cpu_ms(kind: str, size: int) -> Callable[[], float]:
        catalog = case.write(work / f"crowd-{kind}-{size}", inputs.crowd(kind, size))
        return lambda: test(catalog, "--filter=composes::").cpu_ms

    for kind in ("blocks", "merges"):
        few, many = medians(cpu_ms(kind, 40), cpu_ms(kind, 400))
        row(
            f"CPU of `composes` for 400 adapters with {kind} in one file, against 40",
            f"{many / 1000:.1f} s against {few / 1000:.1f} s: {many / few:.1f} times",
        )


def many_repos(work: Path) -> None:
    def checkouts(count: int) -> Path:
        folder = work / f"checkouts-{count}"
        for n in range(count):
            repo = case.write(folder / f"repo-{n}", inputs.ordinary_repo(n))
            remote = f"remote add origin https://github.com/example/repo-{n}"
            for line in ("init --quiet --initial-branch main", "add .", remote):
                subprocess.check_call(["git", *line.split()], cwd=repo)
        return folder

    folders = {count: checkouts(count) for count in (100, 1000)}
    rounds = [{n: test("--repos", it) for n, it in folders.items()} for _ in range(3)]
    for count in folders:
        cpu_ms = statistics.median(costs[count].cpu_ms for costs in rounds)
        peak = max(costs[count].peak_mib for costs in rounds)
        row(
            f"A preview of {count:,} repos",
            f"{cpu_ms / 1000:.1f} CPU s, {cpu_ms / count:.0f} ms for each; {peak:.0f} MiB",
        )


def scaling(work: Path) -> None:
    sizes = [(10, 30), (100, 30), (10, 300)]
    base, adapters, fixtures = medians(*(cpu_per_case(work, *size) for size in sizes))
    row("CPU per case with ten times the adapters", f"{adapters / base:.2f} times")
    row("CPU per case with ten times the fixtures", f"{fixtures / base:.2f} times")


def life(work: Path, given: inputs.Input) -> list[Cost]:
    """The costs of a first run, a second one and the removal."""
    with tempfile.TemporaryDirectory(dir=work) as folder:
        adapter = case.write(Path(folder), {"large.md": given.adapter}) / "large.md"
        repo = case.write(Path(folder) / "repo", given.files | {".git/HEAD": ""})
        apply, remove = ("bootstrap", adapter), ("remove", "large")
        return [run(RELEASE / "shipctl", "adapter", *it, cwd=repo) for it in (apply, apply, remove)]


def growth(work: Path) -> None:
    def cpu_ms(given: inputs.Input) -> Callable[[], float]:
        return lambda: sum(cost.cpu_ms for cost in life(work, given))

    for name, (count, make) in inputs.GROWTH.items():
        none, few, many = medians(*(cpu_ms(make(size)) for size in (1, count // 10, count)))
        row(
            f"{count:,} {name}, against {count // 10:,}",
            f"{many:.0f} ms against {few:.0f} ms: {many / few:.1f} times; one takes {none:.0f} ms",
        )


def memory(work: Path) -> None:
    for name, given in inputs.at_limits().items():
        peak = max(cost.peak_mib for cost in life(work, given))
        row(f"Peak memory at the limits: {name}", f"{peak:.0f} MiB")


def large_repo(work: Path) -> None:
    def repo(ignored: int) -> Path:
        files = case.REPO | {"AGENTS.md": "# Rules\n", ".cursor/rules/own.mdc": "Be brief.\n"}
        files |= {f"src/m{n // 50}/f{n}.py": "" for n in range(1000 + ignored // 20)}
        files |= {f"build/m{n // 50}/f{n}.o": "" for n in range(ignored)}
        return case.write(work / f"repo-{ignored}", files | {".git/HEAD": ""})

    small, large = repo(950), repo(190_000)
    quick, slow = medians(lambda: test(cwd=small).wall_ms, lambda: test(cwd=large).wall_ms)
    row(
        "`adapter test` in a repo of 200,000 files, 95% ignored, against 2,000 files",
        f"{slow:.0f} ms against {quick:.0f} ms: {slow / quick:.2f} times",
    )


def unignored_repo(work: Path) -> None:
    files = case.REPO | {f"src/m{n // 50}/f{n}.py": "" for n in range(100_000)}
    del files[".gitignore"]
    repo = case.write(work / "unignored", files | {".git/HEAD": ""})
    preview, detect = medians(
        lambda: test(cwd=repo).wall_ms,
        lambda: run(RELEASE / "shipctl", "adapter", "detect", cwd=repo).wall_ms,
    )
    row(
        "A preview in 100,000 files with no `.gitignore`, against `adapter detect` there",
        f"{preview:.0f} ms against {detect:.0f} ms: {preview / detect:.2f} times",
    )


def rebuild(_: Path) -> None:
    def compiled() -> int:
        command = ["cargo", "test", "--quiet", "--no-run", "--message-format=json"]
        lines = subprocess.check_output(command, cwd=PROJECT).splitlines()
        return sum(json.loads(line).get("fresh") is False for line in lines)

    compiled()
    (PROJECT / "adapters/tools/tracker/linear.md").touch()
    row("Crates that `cargo test` compiles after an adapter is saved", str(compiled()))


def main() -> None:
    of_tests = (against_peers, real_adapter, whole_catalog, scaling, crowd)
    of_repos = (many_repos, large_repo, unignored_repo, growth, memory, rebuild)
    parts = {f.__name__: f for f in (*of_tests, *of_repos)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tmp", default="/dev/shm", help="the file system to run on")
    parser.add_argument("--only", choices=parts, action="append", help="measure just this")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=arguments.tmp) as work:
        os.environ["TMPDIR"] = tempfile.tempdir = work
        print("| Measure | Result |\n|---|---|")
        for name in arguments.only or parts:
            parts[name](Path(work))


if __name__ == "__main__":
    main()
