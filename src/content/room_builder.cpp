#include "room_builder.hpp"

#include <fmt/format.h>

#include "gambol/world/model.hpp"

namespace gambol::content {
namespace {

constexpr float fall_margin_m = 25.0f;

float lowest_point(const world::RoomDef& room) {
  Bounds bounds;
  for (const world::Placement& placement : room.placements) {
    bounds.add(placement.transform.position);
    const world::ModelDef* model = placement.prefab->def<world::Model>();
    if (model == nullptr || model->bounds.empty()) continue;
    for (int corner = 0; corner < 8; ++corner) bounds.add(placement.transform.to_world(model->bounds.corner(corner)));
  }
  return bounds.empty() ? 0.0f : bounds.min.y;
}

}  // namespace

void RoomBuilder::place(const Entry& entry) {
  const world::Prefab* base = entry.prefab.is_null() ? nullptr : prefabs_.find(entry.prefab);
  const std::string& kind = base != nullptr ? base->name : entry.kind;
  std::string name = entry.name;
  if (name.empty()) {
    do {
      name = fmt::format("{}#{}", kind, ++unnamed_counts_[kind]);
    } while (!names_.insert(name).second);
  }
  const world::Prefab* prefab = base;
  if (base == nullptr || !entry.changes.members().empty()) {
    Value source = base != nullptr ? prefabs_.source_of(*base) : Value::table();
    PrefabBuilder::extend(source, entry.changes);
    prefab = prefabs_.build(fmt::format("{}/{}", room_.name, name), kind, std::move(source));
  }
  // With its prefab unknown it is bound to be incomplete, and that is one mistake, not two.
  if (base != nullptr || entry.prefab.is_null()) prefabs_.require_complete(*prefab, entry.where);
  room_.placements.push_back({name, prefab, entry.transform});
}

world::RoomDef RoomBuilder::finish() {
  if (entries_.size() > world::max_entities) {
    files_.diagnostics().error(
        {entries_.back().where, fmt::format("the room has more than {} entities", world::max_entities), "split it"});
    entries_.clear();
  }
  // Given names are claimed first, so that a made-up one never takes one of them.
  for (Entry& entry : entries_) {
    if (entry.name.empty() || names_.insert(entry.name).second) continue;
    const bool reserved = entry.name == "game" || entry.name == "player";
    files_.diagnostics().error(
        {entry.where, fmt::format("the name '{}' is {}", entry.name, reserved ? "reserved" : "used twice in this room"),
         reserved ? "rename it; the player starts at the marker named 'spawn'" : "give each thing its own name"});
    entry.name.clear();
  }
  for (const Entry& entry : entries_) place(entry);
  room_.fall_limit_m = lowest_point(room_) - fall_margin_m;
  return std::move(room_);
}

}  // namespace gambol::content
