#pragma once

#include <string>

#include "gambol/world/world.hpp"

/// The lines of `--events` and `--trace`; see docs/formats.md.
namespace gambol::runtime {

/// One line of JSON for each event of the last tick.
std::string event_lines(const world::World& world);

/// One line of JSON that says where the camera, the player and their joints are.
std::string trace_line(const world::World& world);

/// JSON text. Entities need the world that names them.
std::string to_json(const Value& value, const world::World* world = nullptr);

}  // namespace gambol::runtime
