"""Generates a Java program and its flags from a seed. The programs are Java 7, so that JDK 7 can run them too."""

import random
from dataclasses import dataclass

KB, MB = 1024, 1024 * 1024
SLOTS = 8

# Buffers waste memory by chance, and would hide the policy. tests/conformance runs with the same flags.
EXACT_LOG = ["-XX:-UseTLAB", "-XX:-ResizePLAB", "-XX:YoungPLABSize=256", "-XX:OldPLABSize=256", "-XX:+PrintGCDetails",
             "-XX:+PrintTenuringDistribution"]

COLLECTORS = {
    "serial": ["-XX:+UseSerialGC"],
    "parnew": ["-XX:+UseParNewGC"],
    "parallel": ["-XX:+UseParallelGC"],
    "parallel-serial-old": ["-XX:+UseParallelGC", "-XX:-UseParallelOldGC"],
    "cms": ["-XX:+UseConcMarkSweepGC"],
    "defnew-cms": ["-XX:+UseConcMarkSweepGC", "-XX:-UseParNewGC"],
    "g1": ["-XX:+UseG1GC"],
}

# Arguments nudge the run without changing what it computes: extra live bytes, extra garbage, and the roots reversed.
TEMPLATE = """//JAVA_OPTIONS {flags}
import java.util.*;

public class {name} {{
    static byte[] ballast = new byte[0];
    static Object[] keep = new Object[{slots}];
    static int flip, step;
    static long sum;

    static class Node {{
        Node left, right;
        int value;
    }}

    static void put(int slot, Object value) {{
        keep[slot ^ flip] = value;
        step++;
    }}

    static void churn(int count, int size) {{
        for (int i = 0; i < count; i++) sum += new byte[size].length;
    }}

    static Object blocks(int count, int size) {{
        byte[][] all = new byte[count][];
        for (int i = 0; i < count; i++) (all[i] = new byte[size])[0] = (byte) i;
        return all;
    }}

    static void renew(int slot, int stride) {{
        if (!(keep[slot ^ flip] instanceof byte[][])) return;
        byte[][] all = (byte[][]) keep[slot ^ flip];
        for (int i = 0; i < all.length; i += stride) (all[i] = all[i].clone())[0]++;
    }}

    static Node tree(int depth) {{
        Node node = new Node();
        node.value = depth;
        if (depth > 0) node.left = tree(depth - 1);
        if (depth > 1) node.right = tree(depth - 1);
        return node;
    }}

    static Object list(int count) {{
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < count; i++) list.add(1000 + i);
        return list;
    }}

    static Object map(int count) {{
        Map<Integer, int[]> map = new HashMap<>();
        for (int i = 0; i < count; i++) map.put(1000 + i * 7, new int[] {{i}});
        return map;
    }}

    static Object text(int count) {{
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.append(i).append(',');
        return text.toString();
    }}

    static long digest(Object value) {{
        long hash = 1;
        if (value instanceof Node) return ((Node) value).value + 3 * digest(((Node) value).left) + digest(((Node) value).right);
        if (value instanceof byte[][]) for (byte[] block : (byte[][]) value) hash = hash * 31 + block[0];
        if (value instanceof Map) for (Object each : ((Map<?, ?>) value).values()) hash = hash{weight} + ((int[]) each)[0];
        return value instanceof List || value instanceof String ? value.hashCode() : hash;
    }}

    static void work() {{
{steps}
        for (int slot = 0; slot < keep.length; slot++) sum = sum * 31 + digest(keep[slot ^ flip]);
    }}

    static void compute(int i, long l, double d) {{
{arithmetic}
    }}

    public static void main(String[] args) {{
        if (args.length > 0) ballast = new byte[Integer.parseInt(args[0])];
        if (args.length > 0) flip = Integer.parseInt(args[2]);
        digest(tree(0)); digest(list(1)); digest(map(1)); digest(text(1)); digest(blocks(1, 1)); // loads classes
        System.gc();
        if (args.length > 0) ballast[0] = (byte) new byte[Integer.parseInt(args[1])].length;
        try {{
            work();
        }} catch (OutOfMemoryError error) {{
            sum = -step;
        }}
        keep = null;
        System.gc();
        System.out.println(sum < 0 && sum == -step ? "out of memory after step " + step : "sum " + sum);
        compute({inputs});
    }}
}}
"""


@dataclass
class Case:
    name: str
    collector: str
    flags: list[str]
    source: str
    is_exact: bool  # if not, buffers and policies that feed on time are on, and only the output can be compared


def _flags(rng: random.Random, collector: str, heap: int, is_exact: bool, grain: int) -> list[str]:
    flags = [*COLLECTORS[collector], f"-Xmx{heap}m"]

    def sometimes(share: float, name: str, *values: object) -> None:
        if rng.random() < share:
            flags.append(f"-XX:{name}={rng.choice(values)}" if values else f"-XX:{name}")

    is_parallel, is_g1 = collector.startswith("parallel"), collector == "g1"
    initial = heap if rng.random() < 0.7 or (is_g1 and is_exact) else rng.randrange(heap // 2, heap + 1) // grain * grain
    flags.append(f"-Xms{initial}m")
    if rng.random() < 0.6 or (is_g1 and is_exact):
        flags.append(f"-Xmn{rng.randrange(2, max(3, initial * 3 // 5))}m")
    else:
        sometimes(0.5, "NewRatio", 1, 2, 3, 5)
    sometimes(0.6, "SurvivorRatio", 1, 2, 3, 4, 6, 8, 16)
    sometimes(0.6, "MaxTenuringThreshold", 0, 1, 2, 3, 5, 8, 15)
    if collector != "serial":
        flags.append(f"-XX:ParallelGCThreads={rng.choice([1, 1, 2])}")
    if not is_parallel:
        sometimes(0.3, "TargetSurvivorRatio", 10, 30, 70, 90)
    if not is_parallel and not is_g1:
        sometimes(0.25, "PretenureSizeThreshold", 64 * KB, 300 * KB, MB)
    if collector in ("serial", "parnew"):
        sometimes(0.15, "MinHeapFreeRatio", 10, 25, 60)
    if collector in ("serial", "parnew", "parallel-serial-old"):
        sometimes(0.2, "MarkSweepDeadRatio", 0, 10, 20)
        sometimes(0.2, "MarkSweepAlwaysCompactCount", 1, 2, 3)
    if is_parallel:
        sometimes(0.15, "-ScavengeBeforeFullGC")
        sometimes(0.15, rng.choice(["+AlwaysTenure", "+NeverTenure"]))
    if is_exact and is_parallel:
        flags.append("-XX:-UseAdaptiveSizePolicy")
    if is_exact and collector.endswith("cms"):
        flags += ["-XX:+UseCMSInitiatingOccupancyOnly", "-XX:CMSInitiatingOccupancyFraction=100"]
    if is_exact and is_g1:
        flags.append(f"-XX:InitiatingHeapOccupancyPercent={rng.choice([45, 100, 100])}")
    return flags


def _step(rng: random.Random, heap: int, greed: float) -> str:
    slot, size = rng.randrange(SLOTS), int(heap * greed * rng.random() ** 3) + 2 * KB
    block, small = rng.choice([100, 500, 2000, 9000]), min(size, 400 * KB)
    element, width = rng.choice([("byte", 1), ("char", 2), ("int", 4), ("long", 8), ("Object", 4)])
    steps = {
        f"churn({int(heap * rng.uniform(0.03, 0.4)) // (block * 2)}, {block * 2});": 30,
        f"put({slot}, new {element}[{size // width}]);": 18,
        f"put({slot}, blocks({1 + size // block // 2}, {block}));": 14,
        f"renew({slot}, {rng.choice([1, 2, 7])});": 10,
        f"put({slot}, tree({(small // 24).bit_length() - 1}));": 5,
        f"put({slot}, list({small // 24}));": 3,
        f"put({slot}, map({small // 80}));": 3,
        f"put({slot}, text({small // 24}));": 3,
        f"put({slot}, null);": 8,
        "System.gc();": 2,
    }
    return rng.choices(list(steps), list(steps.values()))[0]


def _expression(rng: random.Random, depth: int, integral: bool = False) -> str:
    if depth == 0:
        whole = ["i", "l", "'x'", "-1", "33", "Integer.MIN_VALUE", "Long.MAX_VALUE", str(rng.randrange(1 << 31))]
        return rng.choice(whole if integral else whole + ["d", "0.1f", "1e-7", f"{rng.uniform(-1e9, 1e9):.3f}"])

    def operand(is_integral: bool = integral) -> str:
        return _expression(rng, depth - 1, is_integral)

    form = rng.randrange(6)
    if form == 0:
        return f"(({rng.choice(['byte', 'short', 'char', 'int', 'long'] + ['float'] * (not integral))}) {operand(False)})"
    if form == 1:
        return f"({operand(True)} {rng.choice(['<<', '>>', '>>>', '&', '|', '^'])} {operand(True)})"
    if form == 2:
        return f"({operand(False)} {rng.choice(['<', '>=', '=='])} {operand(False)} ? {operand()} : {operand()})"
    if form == 3:
        return f"({rng.choice('il')} {rng.choice(['+=', '-=', '*='])} {operand(False)})"
    return f"({operand()} {rng.choice('+-*/%')} {operand()})"


def generate(seed: int, jdk: int) -> Case:
    rng = random.Random(seed)
    collector, heap, is_exact = rng.choice(["serial", *COLLECTORS]), rng.randrange(8, 33), rng.random() < 0.85
    # gclab rounds the heap and orders a HashMap as JDK 8 does, so for JDK 7 the programs depend on neither.
    grain, weight = (1, " * 31") if jdk == 8 else (2, "")
    heap = heap // grain * grain
    name, flags = f"Generated{seed}", _flags(rng, collector, heap, is_exact, grain)
    # Only an exact run may come near the limit of the heap: elsewhere chance would decide whether memory runs out.
    greed = rng.choice([0.1, 0.2, 0.3, 0.5]) if is_exact else 0.05
    steps = [_step(rng, heap * MB, greed) for _ in range(rng.randrange(25, 50))]
    arithmetic = [f"try {{ System.out.println({_expression(rng, 3)}); }}\n"
                  "        catch (ArithmeticException e) { System.out.println(e); }" for _ in range(4)]
    source = TEMPLATE.format(name=name, flags=" ".join(flags), slots=SLOTS, weight=weight,
                             steps="\n".join(" " * 8 + step for step in steps),
                             arithmetic="\n".join(" " * 8 + line for line in arithmetic),
                             inputs=f"{rng.randrange(-99, 99)}, {rng.getrandbits(62)}L, {rng.uniform(-9, 9):.4f}")
    return Case(name, collector, flags, source, is_exact)
