"""Reads the pauses of a JDK 7 or 8 log with -XX:+PrintGCDetails, and finds where two runs part."""

import re
from dataclasses import dataclass

OPENING = re.compile(r"(?=\[(?:Full GC|GC(?! Worker| concurrent| ref)))")
NOISE = re.compile(r"\[(?:Metaspace|PSPermGen|CMS Perm ?|Perm ?):[^\]]*\]|\(\s*max \d+\)")
WORD = re.compile(r"Full GC|\((?:[A-Z][\w .]*(?:\(\))?|young|mixed|initial-mark|promotion failed|to-space \w+)\)|--"
                  r"|(?<=\[)(?:DefNew|ParNew|PSYoungGen|Tenured|PSOldGen|ParOldGen|CMS(?!-))|new threshold \d+")
SIZE = re.compile(r"(\d+(?:\.\d)?)([BKM])\b")
CYCLE = re.compile(r"CMS-initial-mark|CMS-concurrent|concurrent mode|GC remark|GC cleanup")
KILOBYTES = {"B": 1 / 1024, "K": 1, "M": 1024}


@dataclass
class Pause:
    words: list[str]
    sizes: list[float]  # in KB, as the log orders them
    ages: list[float]

    def is_like(self, other: "Pause", slack: float) -> bool:
        return (self.words == other.words and len(self.sizes) == len(other.sizes)
                and all(abs(a - b) <= slack for a, b in zip(self.sizes + self.ages, other.sizes + other.ages)))

    def __str__(self) -> str:
        ages = {age: round(size) for age, size in enumerate(self.ages) if size}
        return f"{' '.join(self.words)} {[round(size) for size in self.sizes]} ages {ages}"


@dataclass
class Log:
    live_at_start: int  # bytes, after the program's opening System.gc()
    pauses: list[Pause]  # after that
    ends_in_cycle: bool  # a concurrent cycle races with the program, so nothing after its start is read


def _pause(entry: str) -> Pause:
    entry = NOISE.sub("", entry)
    ages = dict(re.findall(r"- age +(\d+): +(\d+)", entry))
    figures = entry[entry.find("[Eden:"):] if "[Eden:" in entry else entry
    return Pause(WORD.findall(entry), [float(number) * KILOBYTES[unit] for number, unit in SIZE.findall(figures)],
                 [int(ages.get(str(age), 0)) / 1024 for age in range(16)])


def read(text: str) -> Log:
    pauses, ends_in_cycle = [], False
    for entry in OPENING.split(text.split("\nHeap\n")[0])[1:]:
        if ends_in_cycle := bool(CYCLE.search(entry)):
            break
        pauses.append(_pause(entry))
        if ends_in_cycle := "(initial-mark)" in entry:
            break
    opening = next(i for i, pause in enumerate(pauses) if "Full GC" in pause.words)
    return Log(int(pauses[opening].sizes[-2]) * 1024, pauses[opening + 1:], ends_in_cycle)


def parting(one: Log, other: Log, slack: float) -> int | None:
    """The index of the first pause that differs, or that only one of them has."""
    for index, (a, b) in enumerate(zip(one.pauses, other.pauses)):
        if not a.is_like(b, slack):
            return index
    shorter = min(one, other, key=lambda log: len(log.pauses))
    return None if len(one.pauses) == len(other.pauses) or shorter.ends_in_cycle else len(shorter.pauses)
