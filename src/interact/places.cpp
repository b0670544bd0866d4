#include <algorithm>

#include "gambol/character/grip.hpp"
#include "gambol/character/hand.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/mechanism.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"

/// Where a hand goes to use something, and where its owner stands.
namespace gambol::interact {
namespace {

using character::Mover;
using world::World;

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
  const auto* exact = world.get<character::Grip>(target);
  if (exact == nullptr && (usable == nullptr || !usable->def->grip_m)) return character::focus_of(world, target);
  Vec3 grip = exact != nullptr ? exact->def->offset_m : *usable->def->grip_m;
  if (sides_of(world, target) == Sides::Both && world.transform(target).to_local(place).z < 0.0f) grip.z = -grip.z;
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
    const auto touched = world.physics().overlap_sphere(hit->position + y_axis * height_m, capsule.radius_m,
                                                        physics::blocking_characters(user));
    if (!std::ranges::all_of(touched, [&](Entity other) { return is_character(world, other); })) return std::nullopt;
  }
  return hit->position;
}

/// What a user wants to get a hand to: a thing, or else a bare point.
struct Aim {
  Entity target;
  Vec3 center;

  Vec3 point_from(const World& world, const Vec3& place) const {
    return target ? grip_from(world, target, place) : center;
  }
};

struct Stance {
  Vec3 way;  ///< Out from the point.
  float distance_m;
  float dislike_m;  ///< How far it would walk for a better one.
};

/// The most comfortable first.
std::vector<float> standing_distances_m(const World& world, Entity user, Entity target) {
  const anim::Rig* rig = rig_of(world, user);
  const float radius_m = capsule_of(world, user).radius_m;
  const float arm_m = rig != nullptr ? rig->arms[0].length_m : radius_m;
  if (is_character(world, target)) {
    const float apart_m = radius_m + capsule_of(world, target).radius_m + 0.1f;
    return {std::max(apart_m, 1.5f * arm_m), apart_m};
  }
  return {std::max(0.8f * arm_m, radius_m + 0.05f), radius_m + 0.02f, std::max(1.1f * arm_m, radius_m + 0.15f),
          std::max(1.45f * arm_m, radius_m + 0.3f)};
}

std::vector<Stance> stances_for(const World& world, Entity user, const Aim& aim) {
  const Sides sides = sides_of(world, aim.target);
  const Vec3 front =
      sides == Sides::Any ? world.transform(user).position - aim.center : world.transform(aim.target).rotation * z_axis;
  std::vector<Stance> stances;
  float discomfort_m = 0.0f;
  for (const float distance_m : standing_distances_m(world, user, aim.target)) {
    for (int step = 0; step < 12; ++step) {
      const int off_square = sides == Sides::Any ? 0 : std::min(step % 6, 6 - step % 6);
      if (off_square > 1 || (sides == Sides::Front && step > 3 && step < 9)) continue;
      stances.push_back({yaw_rotation(static_cast<float>(step) * pi / 6) * direction_or(horizontal(front), z_axis),
                         distance_m, discomfort_m + static_cast<float>(off_square)});
    }
    discomfort_m += 0.4f;
  }
  return stances;
}

std::optional<Vec3> place_for(const World& world, Entity user, const Aim& aim, const Stance& stance) {
  const bool trades = is_character(world, aim.target);
  const Vec3 point = trades ? aim.center + y_axis * 0.6f : aim.point_from(world, aim.center + stance.way * 10.0f);
  const auto place = footing(world, user, point + stance.way * stance.distance_m);
  if (!place) return std::nullopt;
  const bool reaches = trades ? is_in_the_clear(world, user, *place, point, aim.target)
                              : can_touch_from(world, user, *place, point, aim.target);
  return reaches ? place : std::nullopt;
}

std::optional<Vec3> best_place(World& world, Entity user, const Aim& aim) {
  constexpr float no_way_m = 1e4f;
  const Vec3 from = world.transform(user).position;
  std::optional<Vec3> best;
  float least_m = std::numeric_limits<float>::max();
  for (const Stance& stance : stances_for(world, user, aim)) {
    const auto place = stance.dislike_m < least_m ? place_for(world, user, aim, stance) : std::nullopt;
    if (!place) continue;
    // It does not climb on the table to get at the glass. And with no navigator it cannot get round to the far side.
    const bool far_side = glm::dot(stance.way, from - aim.point_from(world, from)) < 0.0f;
    const float dislike_m = stance.dislike_m + 4.0f * std::abs(place->y - from.y) + (far_side ? 1.0f : 0.0f);
    const float straight_m = glm::distance(from, *place);
    if (straight_m + dislike_m >= least_m) continue;
    const auto length_m = route::route_length_m(world, user, {.position = *place, .thing = aim.target});
    const float cost_m = length_m.value_or(no_way_m + straight_m) + dislike_m;
    if (cost_m >= least_m) continue;
    best = place;
    least_m = cost_m;
  }
  return best;
}

}  // namespace

Entity someone_for(const World& world, Entity seeker, Entity named) {
  Entity nearest;
  float least_m = 4.0f;
  for (const character::ProceduralBody& body : world.all<character::ProceduralBody>()) {
    if (body.entity == seeker || body.def->rig == nullptr || world.get<character::Sockets>(body.entity) == nullptr)
      continue;
    const float distance_m = glm::distance(world.transform(body.entity).position, world.transform(seeker).position);
    if (named ? body.entity != named : distance_m >= least_m) continue;
    nearest = body.entity;
    least_m = distance_m;
  }
  return nearest;
}

Vec3 body_position(const World& world, Entity entity) {
  const auto* body = world.get<character::ProceduralBody>(entity);
  return world.transform(entity).to_world(body != nullptr ? body->seated.offset_m() : Vec3{0.0f});
}

Vec3 trading_point(const World& world, Entity first, Entity second) {
  const auto chest = [&](Entity entity) {
    return body_position(world, entity) + y_axis * (0.6f * capsule_of(world, entity).height_m);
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
  const auto hit =
      world.physics().cast_ray(shoulders, move_towards(point, shoulders, sunk_m), physics::blocking_characters(user));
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
  return best_place(world, user, {target, body_position(world, target)});
}

std::optional<Vec3> place_to_reach(World& world, Entity user, const Vec3& point) {
  return best_place(world, user, {{}, point});
}

}  // namespace gambol::interact
