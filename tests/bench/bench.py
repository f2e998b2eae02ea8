"""Starts and measures the processes that the rows compare."""

import argparse
import os
import re
import statistics
import subprocess
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


class Unmeasured(Exception):
    """A row cannot be measured here. The others go on."""


@dataclass
class Usage:
    seconds: float
    megabytes: float  # resident, at the peak
    output: str


def flags_in(program: Path) -> list[str]:
    return re.search(r"^//JAVA_OPTIONS (.*)$", program.read_text(), re.M)[1].split()


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path):
        self.options, self.scratch = options, scratch
        self.runs = 1 if options.quick else 3
        self.gclab = options.build.resolve() / "gclab"
        self.probes = options.build.resolve() / "tests/bench"
        self.workloads = sorted(HERE.glob("workloads/*.java"))
        self.reference_programs = sorted(options.compare.parent.glob("*.java"))
        self.settings = {"XDG_CONFIG_HOME": str(scratch), "XDG_DATA_HOME": str(scratch)}
        self.xvfb = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.xvfb:
            self.xvfb.terminate()

    @cached_property
    def jdks(self) -> list[Path]:
        found = self.options.jdks or sorted(Path("/opt").glob("jdk*"), key=lambda home: (len(home.name), home.name))
        if not found:
            raise Unmeasured("name a JDK with --jdks")
        return found

    @cached_property
    def classes(self) -> Path:
        self.measure([self.jdks[0] / "bin/javac", "-d", self.scratch, *self.workloads, *self.reference_programs])
        return self.scratch

    @cached_property
    def screen(self) -> dict[str, str]:
        """The environment of a program that opens a window."""
        try:
            self.xvfb = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"],
                                         stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        except FileNotFoundError:
            raise Unmeasured("install Xvfb") from None
        return {"DISPLAY": ":" + self.xvfb.stdout.readline().strip(), "QT_QPA_PLATFORM": "xcb"}

    def java(self, jdk: Path, program: Path, flags: list[str]) -> list:
        return [jdk / "bin/java", *flags, "-cp", self.classes, program.stem]

    def measure(self, command: list, environment: dict[str, str] | None = None) -> Usage:
        # GNU time starts it, since a child of Python's would inherit Python's own peak of memory.
        peak, output = self.scratch / "peak", self.scratch / "output"
        with output.open("w") as out:
            start = time.perf_counter()
            done = subprocess.run(["time", "-f%M", "-o", peak, *command], stdout=out, stderr=subprocess.PIPE, text=True,
                                  env=os.environ | self.settings | (environment or {}))
            seconds = time.perf_counter() - start
        if done.returncode != 0 or "Ignoring option" in done.stderr:
            raise Unmeasured(f"{Path(command[0]).name} failed: {' '.join(done.stderr.split())[:200]}")
        return Usage(seconds, int(peak.read_text()) / 1024, output.read_text())

    def medians(self, commands: list[list], runs: int, environment: dict[str, str] | None = None) -> list[Usage]:
        """Of each command. They take turns, so that a slow spell of the machine falls on all of them."""
        rounds = [[self.measure(command, environment) for command in commands] for _ in range(runs)]
        return [Usage(statistics.median(usage.seconds for usage in usages),
                      statistics.median(usage.megabytes for usage in usages), usages[0].output)
                for usages in zip(*rounds)]

    def first_frames(self, commands: list[list]) -> list[Usage]:
        plugin = {"QT_PLUGIN_PATH": str(self.probes), "QT_QPA_GENERIC_PLUGINS": "firstframe"}
        return self.medians([["timeout", "20", *command] for command in commands], 5, self.screen | plugin)

    def probe(self, *words) -> dict[str, float]:
        lines = self.measure([self.probes / "gclab-window-probe", *map(str, words)], self.screen).output.splitlines()
        return {name: float(value) for name, value in map(str.split, lines)}
