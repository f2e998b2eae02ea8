#include "app/lab/lab.h"

namespace gclab {

QStringList Lab::panelNames() {
    return {"program",    "flags",   "object", "output",  "breakpoints", "visual-gc",
            "statistics", "threads", "gc-log", "objects", "map",         "graph"};
}

QStringList Lab::controlNames() {
    return {"heap",     "ribbon",    "narration", "legend",  "tools", "views", "scrubber",
            "examples", "collector", "transport", "restart", "back",  "play",  "step",
            "phase",    "next-gc",   "speed",     "chip",    "menu",  "learn", "compare"};
}

} // namespace gclab
