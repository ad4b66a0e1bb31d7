"""Adapters and repos of a given size, for the measures of growth and of memory."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field

import case

MIB = 1 << 20


@dataclass
class Input:
    """An adapter, and the user's files that it meets."""

    adapter: str
    files: dict[str, str] = field(default_factory=dict)


def lines(count: int, line: Callable[[int], str]) -> str:
    return "".join(f"{line(n)}\n" for n in range(count))


def patch(path: str, body: str, marker: int = 0, more: str = "") -> str:
    return f'```path="{path}" marker="ship-managed:m{marker}" {more}\n{body}```\n'


def merge(path: str, body: str, marker: int = 0, more: str = "") -> str:
    return patch(path, body, marker, f'mode="merge" {more}')


def agent(files: dict[str, str], **sections: str) -> Input:
    return Input(case.adapter("agent", "large", **sections), files)


def items(count: int, more: str = "") -> Input:
    def of(owner: str) -> str:
        return "jobs:\n" + lines(count, lambda n: f"  - name: {owner}{n}\n    run: make {owner}{n}")

    return agent({"ci.yml": of("own")}, Patch=merge("ci.yml", of("new"), more=more))


def json_keys(count: int) -> Input:
    def of(owner: str) -> str:
        return json.dumps({"tasks": {f"{owner}{n}": n for n in range(count)}}, indent=2) + "\n"

    return agent({"tasks.json": of("own")}, Patch=merge("tasks.json", of("new")))


def toml_keys(count: int) -> Input:
    def of(owner: str) -> str:
        return "[tasks]\n" + lines(count, lambda n: f"{owner}{n} = {n}")

    return agent({"tasks.toml": of("own")}, Patch=merge("tasks.toml", of("new")))


def job(name: str) -> str:
    return f"{name}:\n  image: alpine\n  script: [make {name}, make clean]\n"


def merges(count: int) -> Input:
    patches = lines(count, lambda n: merge("ci.yml", job(f"new{n}"), n))
    return agent({"ci.yml": lines(count, lambda n: job(f"own{n}"))}, Patch=patches)


def blocks(count: int, path: str) -> Input:
    patches = lines(count, lambda n: patch(path, job(f"new{n}"), n))
    return agent({path: lines(count, lambda n: job(f"own{n}"))}, Patch=patches)


def variables(count: int) -> Input:
    body = lines(count, lambda n: f'v{n}: "{{{{ V{n} }}}}"')
    declared = lines(count, lambda n: f"- `V{n}` (default: `value {n}`)")
    return agent({}, Bootstrap=f'```path="values.yml"\n{body}```\n', Variables=declared)


# Each is measured at this size and at a tenth of it.
GROWTH: dict[str, tuple[int, Callable[[int], Input]]] = {
    "list items": (10_000, items),
    "list items with `key`": (10_000, lambda count: items(count, 'key="name"')),
    "JSON keys": (10_000, json_keys),
    "TOML keys": (10_000, toml_keys),
    "merges into one file": (250, merges),
    "blocks in a YAML file": (250, lambda count: blocks(count, "ci.yml")),
    "blocks in a markdown file": (250, lambda count: blocks(count, "NOTES.md")),
    "variables": (1_000, variables),
}


def filled(line: str, size: int) -> str:
    return line * ((size - 1024) // len(line))


def at_limits() -> dict[str, Input]:
    """The densest file of each kind that the limits let through, and a patch for it."""
    yaml = "list:\n" + "- [a]\n" * 124_000
    numbers = json.dumps({"list": [[0]] * 124_000}, indent=0) + "\n"
    toml = "list = [\n" + filled("{a=0},\n", MIB // 2) + "]\n"
    return {
        "YAML merge": agent({"a.yml": yaml}, Patch=merge("a.yml", "list: [b]\n")),
        "YAML block": agent({"a.yml": yaml}, Patch=patch("a.yml", "new: b\n")),
        "JSON merge": agent({"a.json": numbers}, Patch=merge("a.json", '{"list": [1]}\n')),
        "TOML merge": agent({"a.toml": toml}, Patch=merge("a.toml", "new = 1\n")),
        "markdown": agent({"a.md": filled("- *a*\n", 2 * MIB)}, Patch=patch("a.md", "b\n")),
        "plain text": agent({"a.txt": filled("a\n", 16 * MIB)}, Patch=patch("a.txt", "b\n")),
    }


def crowd(kind: str, count: int) -> dict[str, str]:
    """A catalog of agents that all add to one file."""

    def member(n: int) -> str:
        if kind == "blocks":
            body = patch("NOTES.md", f"Ask team {n}.\n", n, 'create="true"')
        else:
            body = merge("tools.yml", f"tools:\n  t{n}: {{run: make}}\n", n, 'create="true"')
        check = f"- block `ship-managed:m{n}` is in place"
        return case.adapter("agent", f"a{n}", Patch=body, Verify=check)

    return {f"a{n}.md": member(n) for n in range(count)}


def ordinary_repo(n: int) -> dict[str, str]:
    """About 200 files, with one of three CI systems and of three agents."""
    workflow = ".github/workflows/test.yml"
    pipelines = {
        workflow: case.REPO[workflow] + "    steps: [{run: make}]\n",
        ".gitlab-ci.yml": job("test"),
        "Jenkinsfile": "pipeline { agent any }\n",
    }
    files = {path: text for path, text in case.REPO.items() if path != workflow}
    files |= {f"src/m{m // 20}/f{m}.py": f"VALUE = {m}\n" * 20 for m in range(185)}
    files |= [list(pipelines.items())[n % 3]]
    files[("AGENTS.md", "CLAUDE.md", ".cursor/rules/own.mdc")[n // 3 % 3]] = f"Ask team {n}.\n"
    return files | {".gitignore": f"build/\n*.log\nout-{n}/\n"}
