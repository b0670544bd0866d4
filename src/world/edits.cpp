#include "edits.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace gambol::world {
namespace {

/// Pairs the placements that a room had with those that it has, surest first. A name that the author gave settles it.
/// One such as "crate#3" only counts entries, and passes to a neighbour when one is added above, so the spot goes
/// first.
class PlacementMatcher {
 public:
  PlacementMatcher(const RoomDef& room, const NameMap<detail::Placed>& old) : old_(old) {
    for (const Placement& placement : room.placements) unclaimed_[placement.name] = &placement;
    match_by_name([](const Placement& now, const detail::Placed& was) {
      return !now.name.starts_with(now.prefab->name + "#") || spot_of(now) == spot_of(was);
    });
    match_by_spot();
    match_by_name([](const Placement& /*now*/, const detail::Placed& /*was*/) { return true; });
  }

  const Placement* heir_of(const std::string& old_name) const {
    const auto heir = heirs_.find(old_name);
    return heir != heirs_.end() ? heir->second : nullptr;
  }

 private:
  using Spot = std::tuple<std::string_view, float, float, float>;

  static Spot spot_of(std::string_view kind, const Vec3& at) { return {kind, at.x, at.y, at.z}; }
  static Spot spot_of(const detail::Placed& was) { return spot_of(was.kind, was.transform.position); }
  static Spot spot_of(const Placement& now) { return spot_of(now.prefab->name, now.transform.position); }

  void claim(const std::string& old_name, const Placement* heir) {
    heirs_[old_name] = heir;
    unclaimed_.erase(heir->name);
  }

  void match_by_name(bool (*agrees)(const Placement& now, const detail::Placed& was)) {
    for (const auto& [name, was] : old_) {
      const auto namesake = unclaimed_.find(name);
      if (namesake != unclaimed_.end() && !heirs_.contains(name) && agrees(*namesake->second, was))
        claim(name, namesake->second);
    }
  }

  void match_by_spot() {
    std::multimap<Spot, const Placement*> spots;
    for (const auto& [name, placement] : unclaimed_) spots.emplace(spot_of(*placement), placement);
    for (const auto& [name, was] : old_) {
      const auto [first, last] = spots.equal_range(spot_of(was));
      if (first == last || heirs_.contains(name)) continue;
      claim(name, first->second);
      spots.erase(first);
    }
  }

  const NameMap<detail::Placed>& old_;
  NameMap<const Placement*> unclaimed_;  // By today's name.
  NameMap<const Placement*> heirs_;      // By the old one.
};

}  // namespace

std::map<Entity, PlacementNow> follow_level_edits(const GameDef& game, NameMap<NameMap<detail::Placed>>& placed) {
  const RoomDef lost_room;
  std::map<Entity, PlacementNow> outcomes;
  for (auto& [room_name, old] : placed) {
    const auto room = game.rooms.find(room_name);
    const PlacementMatcher matcher{room != game.rooms.end() ? room->second : lost_room, old};
    NameMap<detail::Placed> renamed;
    for (const auto& [name, was] : old) {
      const Placement* heir = matcher.heir_of(name);
      outcomes[was.entity] = {name, heir};
      if (heir != nullptr) renamed[heir->name] = {heir->prefab->name, was.transform, was.entity};
    }
    old = std::move(renamed);
  }
  return outcomes;
}

void follow_tag_edits(const Value& old_tags, EntityInfo& info) {
  std::vector<std::string> before;
  if (!from_value(old_tags, before)) return;
  const std::vector<std::string>& now = info.prefab->tags;
  std::set<std::string> tags{info.tags.begin(), info.tags.end()};
  for (const std::string& tag : before) {
    if (std::ranges::count(now, tag) == 0) tags.erase(tag);
  }
  for (const std::string& tag : now) {
    if (std::ranges::count(before, tag) == 0) tags.insert(tag);
  }
  info.tags.assign(tags.begin(), tags.end());
}

}  // namespace gambol::world
