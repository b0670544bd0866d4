#include "room_builder.hpp"

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/world/colliders.hpp"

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

/// The height of the top of `ground` over or under a point, if it reaches there. `solid` holds its body.
std::optional<float> top_of(const world::Placement& ground, const physics::Scene& solid, const Vec3& point) {
  const world::ModelDef* model = ground.prefab->def<world::Model>();
  if (model == nullptr) return std::nullopt;
  const float reach_m = glm::length(model->bounds.center()) + glm::length(model->bounds.size());
  const Vec3 middle{point.x, ground.transform.position.y, point.z};
  const std::optional<physics::Hit> hit = solid.cast_ray(middle + y_axis * reach_m, middle - y_axis * reach_m);
  return hit ? std::optional{hit->position.y} : std::nullopt;
}

}  // namespace

void RoomBuilder::stand_on_ground() {
  Diagnostics& diagnostics = files_.diagnostics();
  NameMap<physics::Scene> solids;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Value& written = entries_[i].stands_on;
    std::string name;
    if (written.is_null() || !from_value(written, name, diagnostics, {"stands_on"})) continue;
    const world::Placement* ground = room_.find(name);
    if (ground == nullptr) {
      diagnostics.error({written.origin(), fmt::format("room '{}' has no ground named '{}'", room_.name, name),
                         suggest_name(name, names_of(room_.placements), "give the ground that name")});
      continue;
    }
    if (const std::size_t place = ground - room_.placements.data();
        place >= i && !entries_[place].stands_on.is_null()) {
      diagnostics.error({written.origin(), fmt::format("'{}' has not yet been stood on its own ground", name),
                         "put it earlier in the file than what stands on it"});
      continue;
    }
    const auto [solid, is_new] = solids.try_emplace(name);
    if (is_new) world::add_fixed_body(solid->second, room_, *ground);
    Vec3& position = room_.placements[i].transform.position;
    if (const std::optional<float> top_m = top_of(*ground, solid->second, position)) {
      position.y += *top_m;
    } else {
      diagnostics.error({written.origin(), fmt::format("no solid part of '{}' is over or under this position", name),
                         "move it over the ground, which must be solid and stay put"});
    }
  }
}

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
  room_.add({name, prefab, entry.transform});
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
  stand_on_ground();
  room_.fall_limit_m = lowest_point(room_) - fall_margin_m;
  return std::move(room_);
}

}  // namespace gambol::content
