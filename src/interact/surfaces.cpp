#include <algorithm>

#include "gambol/character/mover.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/seat.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"

/// Finding somewhere to set an item down.
namespace gambol::interact {
namespace {

using world::World;

constexpr float search_step_m = 0.1f;
constexpr int search_steps = 14;
constexpr float lowest_table_m = 0.25f;

/// The first thing down from a point, if it is level and has room for the item all round.
std::optional<physics::Hit> resting_place(const World& world, Entity item, const Vec3& above, float depth_m) {
  const auto below = [&](const Vec3& from) {
    return world.physics().cast_ray(from, from - y_axis * depth_m, physics::blocking_characters(item));
  };
  const auto hit = below(above);
  if (!hit || hit->normal.y < 0.97f || world.get<character::Mover>(hit->owner) != nullptr) return std::nullopt;
  const auto* model = world.get<world::Model>(item);
  const float radius_m = 0.03f + (model != nullptr ? glm::length(horizontal(model->def->bounds.size())) / 2 : 0.0f);
  for (const Vec3& side : {x_axis, -x_axis, z_axis, -z_axis}) {
    const auto edge = below(above + side * radius_m);
    if (!edge || std::abs(edge->position.y - hit->position.y) > 0.02f) return std::nullopt;
  }
  const bool crowded = std::ranges::any_of(world.all<Item>(), [&](const Item& other) {
    return other.entity != item && world.alive(other.entity) &&
           glm::distance(world.transform(other.entity).position, hit->position) < 2 * radius_m;
  });
  return crowded ? std::nullopt : hit;
}

}  // namespace

std::optional<Vec3> surface_for(const World& world, Entity holder, Entity item, Entity furniture) {
  const Transform& own = world.transform(holder);
  const auto* mover = world.get<character::Mover>(holder);
  const float height_m = 0.85f * (mover != nullptr ? mover->def->capsule.height_m : 1.75f);
  const Vec3 from = body_position(world, holder);
  Vec3 center{from.x, own.position.y, from.z};
  if (furniture) {
    const auto* model = world.get<world::Model>(furniture);
    const Transform& placed = world.transform(furniture);
    const Bounds bounds = model != nullptr ? model->def->bounds : Bounds{};
    center =
        bounds.empty() ? placed.position : placed.to_world(glm::clamp(placed.to_local(center), bounds.min, bounds.max));
  }

  const Vec3 handy = from + own.rotation * z_axis * 0.3f;
  std::optional<Vec3> best;
  for (int x = -search_steps; x <= search_steps; ++x) {
    for (int z = -search_steps; z <= search_steps; ++z) {
      const Vec3 above = center + Vec3{x * search_step_m, height_m, z * search_step_m};
      if (best && glm::length(horizontal(above - handy)) >= glm::length(horizontal(*best - handy))) continue;
      const auto hit = resting_place(world, item, above, furniture ? 2 * height_m : height_m - lowest_table_m);
      if (!hit || (furniture ? hit->owner != furniture : world.get<Seat>(hit->owner) != nullptr)) continue;
      if (furniture || is_in_the_clear(world, holder, center, hit->position + y_axis * 0.1f, {})) best = hit->position;
    }
  }
  return best;
}

}  // namespace gambol::interact
