#include "companion_aim.hpp"

#include "companion_parts.hpp"
#include "gambol/character/camera.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/plate.hpp"

namespace gambol::ai {
namespace {

using world::World;

constexpr float aim_help_m = 0.35f;  // A thing counts if the line passes this near, and more as it is further off.
constexpr float aim_help_per_m = 0.07f;

/// Characters are seen past, since the companion is so often in the way.
std::optional<physics::Hit> first_in_sight(const World& world, Vec3 from, const Vec3& to) {
  physics::Filter filter{physics::layer_bit(physics::Layer::Sight), world.player()};
  for (int passed = 0; passed < 4; ++passed) {
    const auto hit = world.physics().cast_ray(from, to, filter);
    if (!hit || world.get<character::Mover>(hit->owner) == nullptr) return hit;
    from = hit->position;
    filter.ignore = hit->owner;
  }
  return std::nullopt;
}

Entity aimed_thing(const World& world, Entity companion, const character::Ray& ray, float range_m) {
  Entity best;
  float least_miss = 1.0f;
  const auto consider = [&](Entity thing, const Vec3& point) {
    const float along_m = glm::dot(point - ray.origin, ray.direction);
    const float miss =
        glm::distance(point, ray.origin + ray.direction * along_m) / (aim_help_m + aim_help_per_m * std::abs(along_m));
    if (along_m < 0.0f || along_m > range_m || miss >= least_miss) return;
    const auto cover = first_in_sight(world, ray.origin, move_towards(point, ray.origin, 0.1f));
    if (cover && cover->owner != thing) return;
    best = thing;
    least_miss = miss;
  };
  for (const interact::Interactable& usable : world.all<interact::Interactable>()) {
    const auto refused = interact::why_not_use(world, companion, usable.entity);
    if (usable.def->does == interact::Does::Trade ||
        (refused && refused->cause == interact::Refusal::Cause::NothingToDo))
      continue;
    consider(usable.entity, character::focus_of(world, usable.entity));
  }
  for (const interact::Plate& plate : world.all<interact::Plate>())
    consider(plate.entity, world.transform(plate.entity).position + y_axis * 0.1f);
  if (world.get<Companion>(companion)->def->on_send.empty()) return best;
  for (const Entity thing : world.entities()) {
    if (!world.alive(thing) || thing == world.player() || action_on_send(world, companion, thing).empty()) continue;
    const auto* mover = world.get<character::Mover>(thing);
    consider(thing, mover != nullptr ? world.transform(thing).position + y_axis * (mover->height_m() / 2)
                                     : character::focus_of(world, thing));
  }
  return best;
}

}  // namespace

Order order_for(const World& world, Entity companion, Entity thing) {
  if (std::string action = action_on_send(world, companion, thing); !action.empty())
    return {.kind = OrderKind::Do, .target = thing, .action = std::move(action)};
  if (world.get<interact::Item>(thing) != nullptr) return {OrderKind::PickUp, thing};
  if (world.get<interact::Interactable>(thing) != nullptr) return {OrderKind::Use, thing};
  if (world.get<character::Mover>(thing) != nullptr) return {OrderKind::MoveTo, thing};
  return {OrderKind::MoveTo, thing, world.transform(thing).position};
}

std::optional<Order> aimed_order(World& world, Entity companion, float range_m) {
  const character::Ray ray = character::aim_ray(world);
  if (const Entity thing = aimed_thing(world, companion, ray, range_m)) return order_for(world, companion, thing);
  auto hit = first_in_sight(world, ray.origin, ray.origin + ray.direction * range_m);
  if (!hit) return std::nullopt;
  const bool usable =
      world.get<interact::Interactable>(hit->owner) != nullptr && interact::can_use(world, companion, hit->owner);
  if (usable || !action_on_send(world, companion, hit->owner).empty()) return order_for(world, companion, hit->owner);
  if (hit->normal.y < 0.6f) {  // A wall stands for the floor at its foot.
    const Vec3 before = hit->position - direction_or(horizontal(ray.direction), z_axis) * 0.5f - y_axis * 0.05f;
    hit = first_in_sight(world, before, before - y_axis * range_m);
    if (!hit) return std::nullopt;
  }
  return Order{.kind = OrderKind::MoveTo,
               .position = route::reachable_spot(world, companion, hit->position, 0.5f).value_or(hit->position)};
}

}  // namespace gambol::ai
