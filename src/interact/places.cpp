#include <algorithm>

#include "gambol/character/hand.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/interact/mechanism.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"

/// Where a hand goes to use something, and where its owner stands.
namespace gambol::interact {
namespace {

using character::Mover;
using world::World;

constexpr physics::Layers walls = physics::layer_bit(physics::Layer::Characters);

const anim::Rig* rig_of(const World& world, Entity entity) {
  const auto* body = world.get<character::ProceduralBody>(entity);
  return body != nullptr ? body->def->rig : nullptr;
}

physics::CapsuleSettings capsule_of(const World& world, Entity entity) {
  const auto* mover = world.get<Mover>(entity);
  return mover != nullptr ? mover->def->capsule : physics::CapsuleSettings{};
}

bool is_character(const World& world, Entity entity) { return world.get<Mover>(entity) != nullptr; }

Sides sides_of(const World& world, Entity target) {
  const auto* usable = world.get<Interactable>(target);
  return usable != nullptr ? usable->def->sides : Sides::Any;
}

Vec3 grip_from(const World& world, Entity target, const Vec3& place) {
  const auto* usable = world.get<Interactable>(target);
  if (usable == nullptr || !usable->def->grip_m) return character::focus_of(world, target);
  Vec3 grip = *usable->def->grip_m;
  if (usable->def->sides == Sides::Both && world.transform(target).to_local(place).z < 0.0f) grip.z = -grip.z;
  const auto* mechanism = world.get<Mechanism>(target);
  return mechanism != nullptr ? mechanism->carry(world, grip) : world.transform(target).to_world(grip);
}

/// The ground under a point, if the user would fit there.
std::optional<Vec3> footing(const World& world, Entity user, const Vec3& point) {
  const physics::CapsuleSettings capsule = capsule_of(world, user);
  const physics::Filter ground_only{physics::layer_bit(physics::Layer::Bodies), user};
  const auto hit =
      world.physics().cast_ray(point + y_axis * 0.2f, point - y_axis * (1.5f * capsule.height_m), ground_only);
  // Whoever stands there may well have moved by then.
  if (hit && is_character(world, hit->owner)) return Vec3{point.x, world.transform(hit->owner).position.y, point.z};
  if (!hit || hit->normal.y < 0.6f) return std::nullopt;
  for (const float height_m : {capsule.step_height_m + capsule.radius_m, capsule.height_m - capsule.radius_m}) {
    const auto touched =
        world.physics().overlap_sphere(hit->position + y_axis * height_m, capsule.radius_m, {walls, user});
    if (!std::ranges::all_of(touched, [&](Entity other) { return is_character(world, other); })) return std::nullopt;
  }
  return hit->position;
}

/// The ways out from a thing along which its user might stand, and how much each is to be avoided, in metres of
/// walking.
std::vector<std::pair<Vec3, float>> approaches(const World& world, Entity user, Entity target) {
  const Transform& placed = world.transform(target);
  const Sides sides = sides_of(world, target);
  const Vec3 front = sides == Sides::Any ? world.transform(user).position - placed.position : placed.rotation * z_axis;
  std::vector<std::pair<Vec3, float>> ways;
  for (int step = 0; step < 12; ++step) {
    const int off_square = std::min(step % 6, 6 - step % 6);
    const bool behind = step > 3 && step < 9;
    if (sides != Sides::Any && (off_square > 1 || (behind && sides == Sides::Front))) continue;
    ways.emplace_back(yaw_rotation(static_cast<float>(step) * pi / 6) * direction_or(horizontal(front), z_axis),
                      sides == Sides::Any ? 0.0f : static_cast<float>(off_square));
  }
  return ways;
}

/// From the point, the most comfortable first.
std::array<float, 3> standing_distances_m(const World& world, Entity user, Entity target) {
  const anim::Rig* rig = rig_of(world, user);
  const float radius_m = capsule_of(world, user).radius_m;
  const float arm_m = rig != nullptr ? rig->arms[0].length_m : radius_m;
  if (is_character(world, target)) {
    const float apart_m = radius_m + capsule_of(world, target).radius_m + 0.1f;
    return {std::max(apart_m, 1.3f * arm_m), apart_m, apart_m};
  }
  return {std::max(0.8f * arm_m, radius_m + 0.05f), radius_m + 0.02f, std::max(1.3f * arm_m, radius_m + 0.15f)};
}

std::optional<Vec3> place_along(const World& world, Entity user, Entity target, const Vec3& way) {
  const bool trades = is_character(world, target);
  const Vec3 center = world.transform(target).position;
  const Vec3 point = trades ? center + y_axis * 0.2f : grip_from(world, target, center + way * 10.0f);
  for (const float distance_m : standing_distances_m(world, user, target)) {
    const auto place = footing(world, user, point + way * distance_m);
    if (!place) continue;
    const Vec3 reached = trades ? center + y_axis * (capsule_of(world, target).height_m / 2) : point;
    if (trades ? is_in_the_clear(world, user, *place, reached, target)
               : can_touch_from(world, user, *place, reached, target))
      return place;
  }
  return std::nullopt;
}

}  // namespace

Vec3 trading_point(const World& world, Entity first, Entity second) {
  const auto chest = [&](Entity entity) {
    return world.transform(entity).position + y_axis * (0.58f * capsule_of(world, entity).height_m);
  };
  return (chest(first) + chest(second)) / 2.0f;
}

Vec3 grip_point(const World& world, Entity user, Entity target) {
  const auto* usable = world.get<Interactable>(target);
  if (is_character(world, target) && (usable == nullptr || !usable->def->grip_m))
    return trading_point(world, user, target);
  return grip_from(world, target, world.transform(user).position);
}

bool is_on_working_side(const World& world, Entity target, const Vec3& place) {
  return sides_of(world, target) != Sides::Front || world.transform(target).to_local(place).z > 0.0f;
}

bool is_in_the_clear(const World& world, Entity user, const Vec3& place, const Vec3& point, Entity thing) {
  constexpr float sunk_m = 0.04f;  // A button may be set into its wall.
  const Vec3 shoulders = place + y_axis * (0.78f * capsule_of(world, user).height_m);
  const auto hit = world.physics().cast_ray(shoulders, move_towards(point, shoulders, sunk_m), {walls, user});
  return !hit || hit->owner == thing || is_character(world, hit->owner);
}

bool can_touch_from(const World& world, Entity user, const Vec3& place, const Vec3& point, Entity thing) {
  const anim::Rig* rig = rig_of(world, user);
  const physics::CapsuleSettings capsule = capsule_of(world, user);
  Vec3 offset = point - place;
  // Overhead, the hand adds its length to the arm's.
  if (rig != nullptr) offset.y -= glm::clamp(offset.y - rig->arms[0].shoulder.y, 0.0f, 1.2f * rig->arms[0].palm_m);
  const bool near = rig != nullptr ? character::is_within_reach(*rig, offset)
                                   : glm::length(horizontal(offset)) < capsule.radius_m + 0.5f && offset.y > -0.2f &&
                                         offset.y < 1.2f * capsule.height_m;
  return near && is_in_the_clear(world, user, place, point, thing);
}

std::optional<Vec3> place_to_use(World& world, Entity user, Entity target) {
  constexpr float no_way_m = 1e4f;
  const Vec3 from = world.transform(user).position;
  std::optional<Vec3> best;
  float least_m = std::numeric_limits<float>::max();
  for (const auto& [way, dislike_m] : approaches(world, user, target)) {
    const auto place = place_along(world, user, target, way);
    if (!place || glm::distance(from, *place) + dislike_m >= least_m) continue;
    const auto length_m = route::route_length_m(world, user, {.position = *place, .thing = target});
    // One that finds no routes goes straight, which will not take it round to the far side.
    const bool far_side = glm::dot(way, from - grip_from(world, target, from)) < 0.0f;
    const float cost_m =
        length_m.value_or(no_way_m + glm::distance(from, *place)) + dislike_m + (far_side ? 2.0f : 0.0f);
    if (cost_m >= least_m) continue;
    best = place;
    least_m = cost_m;
  }
  return best;
}

}  // namespace gambol::interact
