#include "gambol/route/navigator.hpp"

#include "gambol/world/linker.hpp"
#include "gambol/world/world.hpp"

namespace gambol::route {

void Goal::visit_fields(FieldVisitor& visit) {
  visit("position", position);
  visit("within_m", within_m);
  visit("sprint", sprint);
  visit("thing", thing);
}

void NavigatorDef::visit_fields(FieldVisitor& visit) {
  visit("crawls", crawls);
  visit("jumps", jumps);
  visit("avoids", avoids);
  visit("stuck_s", stuck_s, {0.1, 3600.0});
  visit("cell_m", cell_m, {0.0, 10.0});
}

void NavigatorDef::link(world::Linker& linker) {
  if (linker.prefab().def<character::Mover>() == nullptr)
    linker.incomplete("a navigator steers a mover, and there is none", "add a [mover] table, or set navigator = false");
}

void Journey::visit_fields(FieldVisitor& visit) {
  constexpr Range ticks{0.0, 1e15};
  visit("goal", goal);
  visit("progress", progress);
  visit("planned_for", planned_for);
  visit("route", route);
  visit("signature", signature);
  visit("route_ticks", route_ticks, ticks);
  visit("wanted_mps", wanted_mps, {-1e3, 1e3});
  visit("swerve", swerve, {-2.0, 2.0});
  visit("room_at", room_at);
  visit("room_m", room_m, non_negative);
  visit("headway_at", headway_at);
  visit("stalled_ticks", stalled_ticks, ticks);
  visit("leaping", leaping);
  visit("steered", steered);
  visit("announces", announces);
  visit("own_stance", own_stance);
}

void Navigator::on_teleport(world::World& /*world*/) {
  if (journey) journey = Journey{.goal = journey->goal, .steered = journey->steered, .own_stance = journey->own_stance};
}

void Navigator::on_change(world::World& /*world*/) {
  if (journey) journey->signature_checked = {};
}

}  // namespace gambol::route
