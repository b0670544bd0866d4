#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "builtin.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/probe.hpp"
#include "gambol/world/zones.hpp"

namespace gambol::world {
namespace {

std::vector<Reading> read_actions(World& world, Entity entity) {
  std::vector<Reading> readings;
  const std::vector<std::string_view> stack = action_stack(world, entity);
  if (!stack.empty())
    readings.push_back({"stack, top first", fmt::to_string(fmt::join(stack.rbegin(), stack.rend(), ", "))});
  for (const ActionEntry& entry : action_entries(*world.info(entity).prefab)) {
    if (is_doing(world, entity, entry.name)) {
      readings.push_back({std::string{entry.name}, "running"});
    } else {
      const auto refusal = why_not(world, entity, entry.name);
      readings.push_back({std::string{entry.name}, refusal ? "cannot start: " + *refusal : "can start", {}, true});
    }
  }
  return readings;
}

Color collider_color(const physics::SurfaceOwner& owner) {
  return std::array{Sketch::plain, Sketch::marked, Sketch::on}[static_cast<std::size_t>(owner.motion)];
}

/// An edge that two triangles of one flat face share says nothing of the shape.
void draw_edges(std::span<const physics::Triangle> triangles, Sketch& sketch) {
  using Point = std::array<float, 3>;
  std::map<std::tuple<physics::BodyId, Point, Point>, const physics::Triangle*> edges;
  for (const physics::Triangle& triangle : triangles) {
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec3& from = triangle.corners[i];
      const Vec3& to = triangle.corners[(i + 1) % 3];
      const auto [low, high] = std::minmax({Point{from.x, from.y, from.z}, Point{to.x, to.y, to.z}});
      const auto [edge, is_new] = edges.try_emplace({triangle.owner.body, low, high}, &triangle);
      if (!is_new && glm::abs(glm::dot(edge->second->normal, triangle.normal)) > 0.9999f) edges.erase(edge);
    }
  }
  for (const auto& [edge, triangle] : edges) {
    const auto& [body, from, to] = edge;
    sketch.line({from[0], from[1], from[2]}, {to[0], to[1], to[2]}, collider_color(triangle->owner));
  }
}

void draw_rod(const physics::Rod& rod, Sketch& sketch) {
  const Color color = collider_color(rod.owner);
  const Vec3 up = direction_or(rod.to - rod.from, y_axis);
  const Vec3 across = direction_or(glm::cross(up, z_axis), x_axis);
  const auto frame = [](const Vec3& y, const Vec3& z) { return glm::quat_cast(glm::mat3{glm::cross(y, z), y, z}); };
  for (const auto& [end, outward] : {std::pair{rod.from, -up}, std::pair{rod.to, up}}) {
    sketch.arc({end, frame(up, across)}, rod.radius_m, color);
    for (const Vec3& side : {across, glm::cross(up, across)}) {
      sketch.arc({end, frame(side, outward)}, rod.radius_m, color, pi);
      const Vec3 out_m = glm::cross(side, outward) * rod.radius_m;
      sketch.line(rod.from + out_m, rod.to + out_m, color);
    }
  }
}

void draw_colliders(const World& world, Sketch& sketch) {
  physics::Surfaces surfaces;
  world.physics().gather(sketch.region, {}, surfaces);
  draw_edges(surfaces.triangles, sketch);
  for (const physics::Rod& rod : surfaces.rods) draw_rod(rod, sketch);
}

void draw_zones(const World& world, Sketch& sketch) {
  const auto draw = [&](Entity entity, const Vec3& size_m, std::string text, const Color& color) {
    sketch.zone(world.transform(entity), size_m, color);
    sketch.label(world.transform(entity).to_world(y_axis * size_m.y), std::move(text), color);
  };
  for (const Trigger& zone : world.all<Trigger>())
    draw(zone.entity, zone.def->size_m, world.info(zone.entity).name,
         zone.inside.empty() ? Sketch::marked : Sketch::on);
  for (const Doorway& zone : world.all<Doorway>())
    draw(zone.entity, zone.def->size_m, "to " + zone.def->room, zone.enabled ? Sketch::on : Sketch::off);
}

}  // namespace

void register_world_probes(Registry& registry) {
  registry.add_extension(Probe{"Actions", read_actions});
  registry.add_extension(Overlay{"Colliders", draw_colliders});
  registry.add_extension(Overlay{"Zones", draw_zones});
}

}  // namespace gambol::world
