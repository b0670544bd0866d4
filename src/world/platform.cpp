#include <cmath>

#include "builtin.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

/// Where a platform is after some time. It is worked out afresh each tick, so errors never add up.
Vec3 offset_along_path(const PlatformDef& def, double elapsed_s) {
  const std::size_t last = def.path_m.size();
  const std::size_t legs = def.loop ? last + 1 : 2 * last;
  const auto stop = [&](std::size_t number) {
    const std::size_t index = number > last ? legs - number : number;
    return index == 0 ? Vec3{0.0f} : def.path_m[index - 1];
  };
  const auto travel_s = [&](std::size_t leg) {
    return double{glm::distance(stop(leg), stop(leg + 1)) / def.speed_mps};
  };

  double round_trip_s = 0.0;
  for (std::size_t leg = 0; leg < legs; ++leg) round_trip_s += def.wait_s + travel_s(leg);
  if (round_trip_s == 0.0) return Vec3{0.0f};
  double left_s = std::fmod(elapsed_s, round_trip_s);
  for (std::size_t leg = 0; leg < legs; ++leg) {
    left_s -= def.wait_s;
    if (left_s <= 0.0) return stop(leg);
    if (left_s < travel_s(leg)) return glm::mix(stop(leg), stop(leg + 1), static_cast<float>(left_s / travel_s(leg)));
    left_s -= travel_s(leg);
  }
  return Vec3{0.0f};
}

void move_platforms(World& world) {
  for (Platform& platform : world.all<Platform>()) {
    if (!platform.enabled) continue;
    const double elapsed_s = static_cast<double>(++platform.elapsed_ticks) / ticks_per_second;
    const auto spin_deg = static_cast<float>(std::fmod(platform.def->spin_deg_per_s * elapsed_s, 360.0));
    world.set_transform(platform.entity, {platform.origin.position + offset_along_path(*platform.def, elapsed_s),
                                          yaw_rotation(to_radians(spin_deg)) * platform.origin.rotation});
    if (const Body* body = world.get<Body>(platform.entity)) body->follow_entity(world);
  }
}

}  // namespace

void PlatformDef::visit_fields(FieldVisitor& visit) {
  visit("path_m", path_m, level_extent);
  visit("loop", loop);
  visit("speed_mps", speed_mps, {1e-3, 100.0});
  visit("wait_s", wait_s, non_negative);
  visit("spin_deg_per_s", spin_deg_per_s, {-3600.0, 3600.0});
  visit("enabled", enabled);
}

void Platform::visit_fields(FieldVisitor& visit) {
  visit("enabled", enabled);
  visit("elapsed_ticks", elapsed_ticks, {0.0, 1e15});
  visit("origin", origin, level_extent);
}

void Platform::on_spawn(World& world) {
  enabled = def->enabled;
  on_teleport(world);
}

void Platform::on_teleport(World& world) {
  origin = world.transform(entity);
  elapsed_ticks = 0;
}

void register_platforms(Registry& registry) {
  registry.add_component<Platform>();
  registry.add_system(Phase::Movement, "platforms", move_platforms);
}

}  // namespace gambol::world
