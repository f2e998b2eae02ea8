#pragma once

// The algorithms that every course starts with. HotSpot has none of them in this plain form: there are no generations,
// no buffers and no workers, and the heap keeps the size of -Xmx.

#include <memory>

namespace gclab {

class Collector;
class Machine;

std::unique_ptr<Collector> makeReferenceCounting(Machine& machine);
std::unique_ptr<Collector> makeMarkSweep(Machine& machine);
std::unique_ptr<Collector> makeSemispace(Machine& machine);
std::unique_ptr<Collector> makeMarkCompact(Machine& machine);
std::unique_ptr<Collector> makeIncremental(Machine& machine);
std::unique_ptr<Collector> makeConservative(Machine& machine);

} // namespace gclab
