#include "rehearsal.hpp"

#include <cmath>

#include "gambol/world/world.hpp"

namespace gambol::route {
namespace {

using world::tick_s;

constexpr int most_rehearsed_moves = 1200;

physics::CapsuleMove move_alone(const world::World& world, const physics::CapsuleSettings& capsule,
                                const physics::CapsuleMove& from, float dt_s) {
  thread_local physics::Surfaces surfaces;  // Kept only for its capacity.
  world.physics().gather(physics::capsule_reach(capsule, from, dt_s),
                         {.layers = physics::layer_bit(physics::Layer::Characters), .meets_characters = false},
                         surfaces);
  return physics::move_capsule(capsule, surfaces, from, dt_s);
}

/// Returns where it comes down. With no jump to begin it, it falls straight.
std::optional<physics::CapsuleMove> fly(const world::World& world, const character::MoverDef& def,
                                        physics::CapsuleMove move, const Vec3& to) {
  for (int i = 0; i < most_rehearsed_moves && move.position.y > to.y - def.capsule.height_m; ++i) {
    const float up_mps = move.velocity_mps.y;
    move.velocity_mps = leap_velocity_mps(def, move.position, up_mps, to) +
                        y_axis * std::max(up_mps - def.gravity_mps2 * tick_s, -def.max_fall_speed_mps);
    move = move_alone(world, def.capsule, move, tick_s);
    if (move.ground) return move;
  }
  return std::nullopt;
}

}  // namespace

character::Stance stance_for(nav::Gait gait) {
  if (gait == nav::Gait::Crawl) return character::Stance::Crawl;
  return gait == nav::Gait::Crouch ? character::Stance::Crouch : character::Stance::Stand;
}

Vec3 leap_velocity_mps(const character::MoverDef& def, const Vec3& position, float up_mps, const Vec3& to) {
  const float landing_mps = std::sqrt(std::max(up_mps * up_mps - 2 * def.gravity_mps2 * (to.y - position.y), 0.0f));
  const float left_s = std::max((up_mps + landing_mps) / def.gravity_mps2, 2 * tick_s);
  return clamp_length(horizontal(to - position) / left_s, std::max(def.sprint_speed_mps, def.walk_speed_mps));
}

Vec3 settled(const world::World& world, const character::MoverDef& def, const nav::Place& place) {
  const physics::CapsuleSettings& capsule = def.forms[static_cast<std::size_t>(stance_for(place.gait))].capsule;
  const physics::CapsuleMove move = move_alone(world, capsule, {place.position, Vec3{0.0f}, physics::Ground{}}, tick_s);
  return move.ground ? move.position : place.position;
}

bool can_follow(const world::World& world, const character::MoverDef& def, const nav::Link& link, float within_m) {
  const physics::CapsuleSettings& capsule = def.forms[static_cast<std::size_t>(stance_for(link.gait))].capsule;
  const auto is_there = [&](const physics::CapsuleMove& move) {
    return nav::is_at(move.position, link.to, within_m,
                      link.gait >= nav::Gait::Jump ? capsule.step_height_m : capsule.height_m,
                      def.capsule.step_height_m);
  };
  // The first move stands it on the ground, which a marker may be a little off.
  std::optional move = move_alone(world, capsule, {link.from, Vec3{0.0f}, physics::Ground{}}, tick_s);
  if (link.gait == nav::Gait::Jump) {
    if (!move->ground || def.jump_height_m == 0.0f) return false;
    move = fly(world, def, {move->position, y_axis * std::sqrt(2 * def.gravity_mps2 * def.jump_height_m)}, link.to);
    return move && is_there(*move);
  }
  for (int i = 0; i < most_rehearsed_moves; ++i) {
    if (!move->ground) move = link.gait == nav::Gait::Drop ? fly(world, def, *move, link.to) : std::nullopt;
    if (!move || is_there(*move)) return move.has_value();
    const Vec3 gap = horizontal(link.to - move->position);
    move->velocity_mps = clamp_length(gap, 0.4f * capsule.radius_m);
    const float stride_m = glm::length(move->velocity_mps);
    move = move_alone(world, capsule, *move, 1.0f);
    // Sliding along a wall, or shoving a crate, is not what a straight line promises.
    const float gained_m = glm::length(gap) - glm::length(horizontal(link.to - move->position));
    if (gained_m <= 0.8f * stride_m && !is_there(*move)) return false;
  }
  return false;
}

}  // namespace gambol::route
