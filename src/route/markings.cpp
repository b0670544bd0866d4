#include "gambol/route/markings.hpp"

#include <fmt/format.h>

#include "gambol/world/linker.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::route {

void ObstacleDef::visit_fields(FieldVisitor& visit) {
  visit("size_m", size_m, {1e-3, world::level_extent.high, true});
  visit("tag", tag);
  visit("enabled", enabled);
}

void RouteLinkDef::visit_fields(FieldVisitor& visit) {
  visit("to", to);
  visit("to_m", to_m, {-1e3, 1e3});
  visit("gait", gait);
  visit("both_ways", both_ways);
  visit("tag", tag);
  visit("enabled", enabled);
}

void RouteLinkDef::link(world::Linker& linker) {
  if (to.empty() && !to_m) return linker.incomplete("the link leads nowhere", "set route_link.to or route_link.to_m");
  if (to.empty()) return;
  if (to_m) return linker.error("to_m", "the link has both a to and a to_m", "remove one of them");
  linker.check_where_placed("to", [end = to](const world::GameDef& /*game*/, const world::RoomDef& room) -> Result<> {
    if (room.find(end) != nullptr) return {};
    std::vector<std::string> known;
    known.reserve(room.placements.size());
    for (const world::Placement& placement : room.placements) known.push_back(placement.name);
    return fail({}, fmt::format("nothing in room '{}' is named '{}'", room.name, end),
                suggest_name(end, known, "put a marker at the link's other end"));
  });
}

std::optional<Vec3> RouteLink::far_end(const world::World& world) const {
  if (def->to_m) return world.transform(entity).to_world(*def->to_m);
  const Entity end = world.find(def->to);
  return end ? std::optional{world.transform(end).position} : std::nullopt;
}

void register_markings(world::Registry& registry) {
  registry.add_component<Obstacle>();
  registry.add_component<RouteLink>();
}

}  // namespace gambol::route
