#pragma once

#include <memory>

namespace gclab {

class Collector;
class Machine;

std::unique_ptr<Collector> makeCms(Machine& machine);

} // namespace gclab
