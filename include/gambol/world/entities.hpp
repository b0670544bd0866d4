#pragma once

#include <span>
#include <string>
#include <vector>

#include "gambol/world/game_def.hpp"

namespace gambol::world {

/// What every entity has, whatever its components.
struct EntityInfo {
  Entity id;
  const Prefab* prefab = nullptr;
  Transform transform;
  bool here = false;        ///< Whether `room` is the current one. It comes early, with what else every tick reads.
  std::string name;         ///< Unique in its room.
  std::int64_t serial = 0;  ///< Counts up with each spawn, and so orders entities however slots are reused.
  std::vector<std::string> tags;  ///< Sorted.
  Transform home;                 ///< Where it spawned or came in, and goes back to if it falls out of the level.
  std::int64_t teleports = 0;     ///< When this changes, drawing must not interpolate.
  std::string room;
  Value stored;  ///< Internal: its components' state, by name, while its room is not the current one.

  /// All but `here`, and the prefab, which is saved by its id.
  void visit_fields(FieldVisitor& visit);
};

}  // namespace gambol::world
