#pragma once

#include <memory>

namespace gclab {

class Collector;
class Machine;

std::unique_ptr<Collector> makeG1(Machine& machine);

} // namespace gclab
