#include "gambol/world/game_def.hpp"

#include <fmt/format.h>

#include "gambol/core/text.hpp"

namespace gambol::world {

void RoomDef::add(Placement placement) {
  places.emplace(placement.name, placements.size());
  placements.push_back(std::move(placement));
}

const Placement* RoomDef::find(std::string_view placement) const {
  const auto match = places.find(placement);
  return match == places.end() ? nullptr : &placements[match->second];
}

std::vector<std::string> GameDef::prefab_names() const {
  std::vector<std::string> names;
  for (const auto& [prefab_id, prefab] : prefabs) {
    if (prefab_id == prefab->name) names.push_back(prefab_id);
  }
  return names;
}

Result<const Placement*> GameDef::find_spawn(std::string_view room, std::string_view spawn) const {
  const auto found = rooms.find(room);
  if (found == rooms.end()) {
    return fail({}, fmt::format("no room named '{}'", room),
                suggest_name(room, keys_of(rooms), fmt::format("add levels/{}.toml", room)));
  }
  if (const Placement* placement = found->second.find(spawn)) return placement;
  const auto closest = closest_name(spawn, names_of(found->second.placements));
  return fail(
      {}, fmt::format("room '{}' has nothing named '{}' to arrive at", room, spawn),
      closest ? fmt::format("did you mean '{}'?", *closest) : "add a [[marker]], or an empty node, of that name");
}

}  // namespace gambol::world
