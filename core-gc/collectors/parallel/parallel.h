#pragma once

#include <memory>

namespace gclab {

class Collector;
class Machine;

std::unique_ptr<Collector> makeParallel(Machine& machine);

} // namespace gclab
