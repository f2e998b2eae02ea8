"""The rows of the table. Each prints its details as it goes, and yields its results."""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import geometric_mean

from bench import HERE, ROOT, Bench, Unmeasured, flags_in

COLLECTORS = ["-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseConcMarkSweepGC", "-XX:+UseG1GC"]
EXAMPLE = ROOT / "resources/examples/G1Mixed.java"
ORCHARD = HERE / "programs/Orchard.java"
THOUSAND, MILLION = (ORCHARD, "-Xmx128k", 1000), (ORCHARD, "-Xmx128m", 1000000)
EVERY_STEP = (ORCHARD, "-Xmx4k", 20)  # in a heap this small, hardly any steps fold


@dataclass
class Result:
    measure: str
    against: str
    goal: str
    figures: str
    holds: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes", False: "no", None: ""}[self.holds]
        return f"| {self.measure} | {self.against} | {self.goal} | {self.figures} | {verdict} |"


Results = Iterator[Result]


def summary(ratios: dict[str, float]) -> str:
    worst = max(ratios, key=ratios.get)
    return f"mean {geometric_mean(ratios.values()):.2f}, worst {ratios[worst]:.2f} ({worst})"


def compared(bench: Bench, *words) -> dict[str, float]:
    """Runs the reference benchmark, and gives its ratios by program and collector."""
    if not bench.options.compare.exists():
        raise Unmeasured("name the reference benchmark with --compare")
    ratios = {}
    with subprocess.Popen([bench.options.compare, bench.gclab, *bench.jdks, *words], stdout=subprocess.PIPE,
                          text=True) as process:
        for line in process.stdout:
            print(line, end="", flush=True)
            if row := re.match(r"(\w+?) *(serial|parallel|cms|g1) .* ([\d.]+)x$", line):
                ratios[f"{row[1]}, {row[2]}"] = float(row[3])
    if process.returncode != 0:
        raise Unmeasured("the reference benchmark failed")
    return ratios


def within(ratios: dict[str, float], mean: float) -> bool:
    return geometric_mean(ratios.values()) <= mean and max(ratios.values()) <= 1


def pauses(bench: Bench) -> Results:
    ratios = compared(bench, f"--runs={bench.runs}")
    yield Result("Total pause time", "The best JVM with that collector", "mean 0.5, worst 1", summary(ratios),
                 within(ratios, 0.5))


def whole_run(bench: Bench) -> Results:
    ratios = compared(bench, "--runs=1", "--wall", "--collectors=serial")
    yield Result("Whole run", "The best `java -Xint`", "mean 0.7, worst 1", summary(ratios), within(ratios, 0.7))


def pause_seconds(log: str) -> float:
    unified = re.findall(r"Pause .* ([\d.]+)ms$", log, re.M)
    jdk8 = re.findall(r"\[(?:Full )?GC (?!concurrent)[^\]]*?([\d.]+) secs\]", log)
    return sum(map(float, unified)) / 1000 + sum(map(float, jdk8))


def other_shapes(bench: Bench) -> Results:
    """The workloads that nothing is tuned to."""
    log = bench.scratch / "gc.log"
    pause_ratios, run_ratios = {}, {}
    for program in bench.workloads:
        for collector in COLLECTORS[::3] if bench.options.quick else COLLECTORS:
            flags = [collector, *flags_in(program), "-XX:ParallelGCThreads=2", "-XX:+AlwaysPreTouch",
                     "-XX:+UseTransparentHugePages", f"-Xloggc:{log}"]
            own = bench.measure([bench.gclab, "run", *flags, program])
            own_pauses, times = pause_seconds(log.read_text()), []
            for jdk in bench.jdks:
                log.unlink(missing_ok=True)
                try:
                    output = bench.measure(bench.java(jdk, program, flags)).output
                except Unmeasured:  # this JDK no longer has the collector
                    continue
                if not output.endswith(own.output):
                    raise Unmeasured(f"{program.name} prints another result on {jdk.name}")
                times.append(pause_seconds(log.read_text()))
            if times:
                name = f"{program.stem}, {collector.removeprefix('-XX:+Use').removesuffix('GC')}"
                pause_ratios[name] = own_pauses / min(times)
                print(f"{name:30}pauses {own_pauses:.3f} s, best JVM {min(times):.3f} s", flush=True)
        flags = [COLLECTORS[0], *flags_in(program)]
        own, *jvms = bench.medians([[bench.gclab, "run", *flags, program]] +
                                   [bench.java(jdk, program, ["-Xint", *flags]) for jdk in bench.jdks], 1)
        best = min(jvm.seconds for jvm in jvms)
        run_ratios[program.stem] = own.seconds / best
        print(f"{program.stem:28}whole run {own.seconds:.2f} s, best -Xint {best:.2f} s", flush=True)
    yield Result("Total pause time, other shapes", "The best JVM with that collector", "", summary(pause_ratios))
    yield Result("Whole run, other shapes", "The best `java -Xint`", "", summary(run_ratios))


def peak_memory(bench: Bench) -> Results:
    jdk = next((home for home in bench.jdks if "17" in home.name), bench.jdks[-1])
    ratios = {}
    for program in bench.reference_programs + bench.workloads:
        flags = [COLLECTORS[0], *flags_in(program)]
        own, jvm = bench.medians([[bench.gclab, "run", *flags, program], bench.java(jdk, program, flags)], 1)
        ratios[program.stem] = own.megabytes / jvm.megabytes
        print(f"{program.stem:14}{own.megabytes:.0f} MB, {jdk.name} {jvm.megabytes:.0f} MB", flush=True)
    yield Result("Peak memory of `gclab run`", f"{jdk.name}, same flags", "1", summary(ratios), within(ratios, 1))


def start(bench: Bench) -> Results:
    own, empty = bench.first_frames([[bench.gclab], [bench.probes / "gclab-empty-window"]])
    ratio = own.seconds / empty.seconds
    yield Result("Start to first frame", "An empty window with one plot", "2",
                 f"{ratio:.2f} ({1000 * own.seconds:.0f} ms, {1000 * empty.seconds:.0f} ms)", ratio <= 2)


def frames(bench: Bench) -> Results:
    few, many = (bench.probe("frames", 2 if bench.options.quick else 4, *heap) for heap in (THOUSAND, MILLION))
    print(few, many, sep="\n")
    for view in ("objects", "map", "graph"):
        small, large = few[f"{view}.p99"], many[f"{view}.p99"]
        yield Result(f"99th percentile frame, {view.title()}, 1,000,000 live", "The same with 1,000", "2",
                     f"{large / small:.2f} ({large:.1f} ms, {small:.1f} ms)", large <= 2 * small)


def recorded(bench: Bench) -> Results:
    groups = {"examples": sorted(ROOT.glob("resources/examples/G1*.java")),
              "benchmarks": bench.reference_programs[-1:] + bench.workloads[-1:] if bench.options.quick
              else bench.reference_programs + bench.workloads}
    for group, programs in groups.items():
        ratios = {}
        for program in programs:
            slow, fast = bench.medians([[bench.gclab, command, program] for command in ("explain", "run")],
                                       5 if group == "examples" else 1)
            ratios[program.stem] = slow.seconds / fast.seconds
            print(f"{program.stem:14}explain {slow.seconds:.2f} s, {slow.megabytes:.0f} MB; run {fast.seconds:.2f} s",
                  flush=True)
        yield Result(f"A recorded run, {group}", "The same at full speed", "4", summary(ratios),
                     max(ratios.values()) <= 4)


def seek(bench: Bench) -> Results:
    for steps, heap, objects in ((10_000_000, EVERY_STEP, "20"), (170, MILLION, "1,000,000")):
        probe = bench.probe("seek", steps, *heap)
        print(probe)
        worst, frame = max(probe["seek.p99"], probe["back.p99"]), max(probe["frame.median"], 1000 / 60)
        yield Result(f"Step back or seek, {probe['steps']:,.0f} steps kept, {objects} live", "One frame", "4",
                     f"{worst / frame:.2f} ({worst:.1f} ms, {frame:.1f} ms)", worst <= 4 * frame)


def play(bench: Bench) -> Results:
    seconds = bench.options.play or (20 if bench.options.quick else 60)
    probe = bench.probe("memory", seconds, *THOUSAND)
    print(probe)
    growth = (probe["late"] - probe["early"]) / probe["cap"]
    yield Result(f"Memory gained from {seconds / 10:g} s to {seconds:g} s of play", "The history cap", "1",
                 f"{growth:.2f} ({probe['early']:.0f} MB, then {probe['late']:.0f} MB)", growth <= 1)


def paused(bench: Bench) -> Results:
    share = bench.probe("paused", 3, *THOUSAND)["share"]
    yield Result("CPU while paused", "One core", "none", f"{100 * share:.2f}%", share < 0.0005)


def scaling(bench: Bench) -> Results:
    times, sizes = {}, {}
    for program in bench.workloads:
        tenfold = [re.sub(r"(\d)m$", r"\g<1>0m", flag) for flag in flags_in(program)]
        one, ten = bench.medians([[bench.gclab, "run", program], [bench.gclab, "run", *tenfold, program, "10"]], 1)
        times[program.stem], sizes[program.stem] = ten.seconds / one.seconds / 10, ten.megabytes / one.megabytes / 10
        print(f"{program.stem:14}{one.seconds:.2f} s, {one.megabytes:.0f} MB; "
              f"tenfold {ten.seconds:.2f} s, {ten.megabytes:.0f} MB", flush=True)
    for name, ratios in (("Time", times), ("Memory", sizes)):
        yield Result(f"{name} at ten times the heap, live data and work", "Ten times the original", "1",
                     summary(ratios), within(ratios, 1))


def long_program(lines: int) -> str:
    """Classes of ten lines, each of which uses the one before it, so that all are compiled."""
    classes = [f"""class Part{n} {{
    final List<String> names = new ArrayList<>();
    static int total(int limit) {{
        Part{n} part = new Part{n}();
        for (int i = 0; i < limit; i++) part.names.add("part " + i * {n});
        Function<String, Integer> weight = name -> name.length() % 7;
        int sum = {f"Part{n - 1}.total(limit)" if n else "0"};
        try {{ return sum + weight.apply(part.names.get(0)); }} catch (RuntimeException e) {{ return sum; }}
    }}
}}
""" for n in range(lines // 10)]
    return ("import java.util.*; import java.util.function.*; public class Parts { public static void main(String[] "
            f"args) {{ System.out.println(Part{len(classes) - 1}.total(1)); }} }}\n" + "".join(classes))


def commands(bench: Bench) -> Results:
    source = bench.scratch / "Parts.java"
    source.write_text(long_program(5000))
    timed = {"`explain` of an example": ["explain", EXAMPLE],
             "`render` of an example": ["render", EXAMPLE, "--gc", "2", "-o", bench.scratch / "step.png"],
             "`compare` of an example": ["compare", EXAMPLE],
             "Opening a lesson": ["lesson", "1"],
             "Compiling and running 5,000 lines": ["run", source]}
    for name, words in timed.items():
        both = [[bench.gclab, *words], [bench.gclab] if words[0] == "lesson" else [bench.gclab, "run", EXAMPLE]]
        against = "Opening the window" if words[0] == "lesson" else "`run` of the example"
        try:
            own, base = bench.first_frames(both) if words[0] == "lesson" else bench.medians(both, 3)
            yield Result(name, against, "", f"{own.seconds / base.seconds:.2f} ({1000 * own.seconds:.0f} ms)")
        except Unmeasured as reason:
            yield Result(name, against, "", f"Not measured: {reason}")


ROWS = {"pauses": pauses, "whole": whole_run, "shapes": other_shapes, "memory": peak_memory, "start": start,
        "frames": frames, "recorded": recorded, "seek": seek, "play": play, "paused": paused, "scaling": scaling,
        "commands": commands}
