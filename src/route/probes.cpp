#include "gambol/route/navigator.hpp"
#include "gambol/world/probe.hpp"
#include "parts.hpp"

namespace gambol::route {
namespace {

void draw_paths(const world::World& world, world::Sketch& sketch) {
  using world::Sketch;
  constexpr Vec3 lift_m = y_axis * 0.1f;
  for (const Navigator& navigator : world.all<Navigator>()) {
    if (!navigator.journey) continue;
    const auto& [goal, progress, route] =
        std::tie(navigator.journey->goal, navigator.journey->progress, navigator.journey->route);
    const bool fails = progress == Progress::Unreachable || progress == Progress::Stuck;
    const Color color = fails ? Sketch::off : Sketch::on;
    Vec3 from = world.transform(navigator.entity).position;
    for (std::size_t i = 0; i < route.corners.size(); ++i) {
      const Vec3& to = route.corners[i];
      sketch.arrow(from + lift_m, to + lift_m, color);
      if (const nav::Gait gait = route.legs[i].gait; gait != nav::Gait::Walk)
        sketch.label((from + to) / 2.0f, std::string{enum_names(gait)[static_cast<std::size_t>(gait)]}, color);
      from = to;
    }
    sketch.arc({goal.position + lift_m}, std::max(goal.within_m, 0.15f), color);
    if (fails)
      sketch.label(goal.position, std::string{enum_names(progress)[static_cast<std::size_t>(progress)]}, color);
  }
}

}  // namespace

void register_probes(world::Registry& registry) { registry.add_extension(world::Overlay{"Paths", draw_paths}); }

}  // namespace gambol::route
