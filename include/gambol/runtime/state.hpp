#pragma once

#include <functional>

#include "gambol/runtime/replay.hpp"

/// A world's state, laid out for people: by name, and with entities as their names.
namespace gambol::runtime {

/// On one line, with numbers rounded.
std::string brief_text(const Value& value, const world::World& world);

/// All the fields of an entity, with a table for each component. One in another room is named "room/name", and
/// "world" gives what belongs to no entity. It takes a snapshot, which is a sync point. The error has no location.
Result<Value> state_of(world::World& world, const std::string& name);

/// One line for each field, such as "player.mover.grounded = true". Numbers are exact.
std::vector<std::string> field_lines(const std::string& path, const Value& value);

/// Where two runs part.
struct Parting {
  struct Field {
    std::string path;
    Value first, second;  ///< Null where a run has no such field.
  };

  std::int64_t tick = 0;
  std::vector<Field> fields;               ///< At least one. The player's come first, and the world's own last.
  std::optional<std::int64_t> input_tick;  ///< The first on which their input differed, if it has.
};

/// Parting::fields, for two worlds whose hashes differ. It takes a snapshot of each.
std::vector<Parting::Field> differences(world::World& first, world::World& second);

/// Steps both until they differ, either ends, or `after_tick` returns false.
std::optional<Parting> find_parting(
    ReplayRun& first, ReplayRun& second, const std::function<bool()>& after_tick = [] { return true; });

}  // namespace gambol::runtime
