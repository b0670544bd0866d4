#pragma once

#include <map>

#include "gambol/world/detail/entity_table.hpp"

/// What brings a snapshot up to date with a game that has been edited since. With no edits, nothing changes.
namespace gambol::world {

struct PlacementNow {
  std::string old_name;
  const Placement* placement = nullptr;  ///< Null if the level has lost it.
};

/// Finds each placement of the visited rooms in today's levels, files it under today's name, and forgets those that
/// are gone. Returns what became of each, by its entity.
std::map<Entity, PlacementNow> follow_level_edits(const GameDef& game, NameMap<NameMap<detail::Placed>>& placed);

/// Gives an entity the tags that its prefab has gained since it had `old_tags`, and takes those that it has lost.
void follow_tag_edits(const Value& old_tags, EntityInfo& info);

}  // namespace gambol::world
