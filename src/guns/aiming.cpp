#include <algorithm>

#include "gambol/character/animator.hpp"
#include "gambol/character/camera.hpp"
#include "gambol/character/camera_rigs.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/combat/abilities.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/interact/seat.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/controls.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"

/// Where a shooter aims, and what that does to its body, its graph and its camera.
namespace gambol::guns {
namespace {

using character::Mover;

constexpr float far_ahead_m = 200.0f;
constexpr float nearest_steady_m = 1.2f;
constexpr float steadying_half_life_s = 0.035f;
constexpr float kick_half_life_s = 0.09f;
constexpr float recoil_half_life_s = 0.015f;
/// One who stands with a flashlight turns rather than point it further round than this.
constexpr float easy_turn_rad = to_radians(45.0f);

bool aims_by_camera(const World& world, Entity entity) {
  return entity == world.player() && !world::in_scene(world) && character::capture_camera(world).arm;
}

character::Ray line_of_sight(const World& world, Entity entity) {
  const auto* shooter = world.get<Shooter>(entity);
  const bool shines = shooter != nullptr && world.alive(shooter->shining_at);
  if (!shines && aims_by_camera(world, entity)) return character::aim_ray(world);
  const Transform chest = chest_of(world, entity);
  const Vec3 ahead = chest.rotation * z_axis;
  const Entity target = shines ? shooter->shining_at : combat::target_of(world, entity);
  return {chest.position, world.alive(target) ? direction_or(middle_of(world, target) - chest.position, ahead) : ahead};
}

bool wants_gun_up(const Shooter& shooter) { return shooter.firing || shooter.alert_ticks > 0; }

bool stands_idle(const World& world, const Mover& mover) {
  return mover.direction == Vec3{0.0f} && mover.facing == Vec3{0.0f} && !mover.hanging &&
         !interact::seat_of(world, mover.entity) && !world::is_doing(world, mover.entity, "use") &&
         !world::has_stacked_actions(world, mover.entity);
}

void steer_body(World& world, const Shooter& shooter) {
  const Entity entity = shooter.entity;
  if (combat::is_stopped(world, entity, combat::Stop::Movement) || combat::is_using_ability(world, entity)) return;
  Mover& mover = *world.get<Mover>(entity);
  const float aim_yaw_rad = yaw_of(line_of_sight(world, entity).direction);
  if (shooter.aiming || shooter.focusing || wants_gun_up(shooter)) {
    mover.facing = yaw_rotation(aim_yaw_rad) * z_axis;
    mover.speed_scale *= shooter.def->aim_move_share;
    mover.sprint = false;
    return;
  }
  const float gap_rad = wrap_angle(aim_yaw_rad - yaw_of(world.transform(entity).rotation));
  if (shooter.flashlight && glm::abs(gap_rad) > easy_turn_rad && stands_idle(world, mover))
    mover.facing = yaw_rotation(aim_yaw_rad - glm::sign(gap_rad) * 0.9f * easy_turn_rad) * z_axis;
}

/// The view is thrown up, and comes back to where it was.
void recoil(World& world, Shooter& shooter) {
  const float before_rad = shooter.recoil_rad;
  shooter.recoil_rad = glm::mix(before_rad, shooter.kick_rad, approach_share(recoil_half_life_s, tick_s));
  shooter.kick_rad *= 1.0f - approach_share(kick_half_life_s, tick_s);
  if (shooter.kick_rad < 1e-5f) shooter.kick_rad = shooter.recoil_rad = 0.0f;
  if (shooter.recoil_rad == before_rad) return;
  const Vec2 look_rad{0.0f, shooter.recoil_rad - before_rad};
  if (auto* rig = world.get<character::ShoulderCamera>(shooter.entity))
    camera::steer_orbit(rig->def->settings.orbit, look_rad, 0.0f, rig->state.orbit);
  if (auto* rig = world.get<character::OrbitCamera>(shooter.entity))
    camera::steer_orbit(rig->def->settings, look_rad, 0.0f, rig->state);
}

void tell_graph_of_gun(World& world, const Shooter& shooter) {
  anim::Graph& graph = world.get<character::Animator>(shooter.entity)->graph;
  const std::initializer_list<std::pair<std::string_view, bool>> flags{
      {"armed", static_cast<bool>(shooter.weapon)},
      {"aiming", shooter.aiming},
      {"firing", wants_gun_up(shooter)},
      {"reloading", shooter.reloading},
      {"switching", shooter.switching},
      {"focusing", shooter.focusing},
      {"down", combat::is_dead(world, shooter.entity)}};
  for (const auto& [parameter, on] : flags) graph.set_parameter(parameter, on ? 1.0f : 0.0f);
}

/// After the actions, and after combat has set each mover's speed.
void obey_gun_actions(World& world) {
  for (Shooter& shooter : world.all<Shooter>()) {
    if (!world.alive(shooter.entity)) continue;
    const bool otherwise_busy =
        shooter.reloading || shooter.switching || combat::is_using_ability(world, shooter.entity);
    shooter.alert_ticks = otherwise_busy ? 0 : std::max<std::int64_t>(shooter.alert_ticks - 1, 0);
    steer_body(world, shooter);
    recoil(world, shooter);
    tell_graph_of_gun(world, shooter);
    auto* rig = world.get<character::ShoulderCamera>(shooter.entity);
    if (rig != nullptr && rig->def->aim_bit == 0) rig->state.aiming = shooter.aiming;
  }
}

void follow_aims(World& world) {
  for (Shooter& shooter : world.all<Shooter>()) {
    const Aim aim = aim_of(world, shooter.entity);
    shooter.aim_point = aim.point;
    shooter.aimed_at = aim.entity;
    // By nearness, since the angle from the hand to the point goes by that.
    const float nearness_per_m = 1.0f / std::max(glm::distance(aim.origin, aim.point), nearest_steady_m);
    shooter.nearness_per_m =
        glm::mix(shooter.nearness_per_m, nearness_per_m, approach_share(steadying_half_life_s, tick_s));
    shooter.steady_point = aim.origin + aim.direction / shooter.nearness_per_m;
  }
}

}  // namespace

Vec3 middle_of(const World& world, Entity entity) {
  const Transform& placed = world.transform(entity);
  if (const auto* mover = world.get<Mover>(entity)) return placed.position + y_axis * (0.65f * mover->height_m());
  const auto* model = world.get<world::Model>(entity);
  return model != nullptr ? placed.to_world(model->def->bounds.center()) : placed.position;
}

Transform chest_of(const World& world, Entity entity) {
  const Transform space = character::character_space(world, entity);
  const auto* body = world.get<character::ProceduralBody>(entity);
  if (body == nullptr || body->def->rig == nullptr) return {middle_of(world, entity), space.rotation};
  const auto shoulder = [&](std::size_t side) {
    return character::joint_position(world, entity, body->def->rig->arms[side].chain.root);
  };
  return {(shoulder(0) + shoulder(1)) / 2.0f, space.rotation};
}

Quat turn_to(const Vec3& direction) {
  return yaw_rotation(yaw_of(direction)) *
         axis_rotation(x_axis, -exact::atan2(direction.y, glm::length(horizontal(direction))));
}

Aim aim_of(const World& world, Entity entity) {
  const character::Ray sight = line_of_sight(world, entity);
  const Vec3 far = sight.origin + sight.direction * far_ahead_m;
  const auto struck = cast_shot(world, sight.origin, far, entity);
  return {sight.origin, sight.direction, struck ? struck->position : far, struck ? struck->entity : Entity{}};
}

void register_aiming(world::Registry& registry) {
  registry.add_system(world::Phase::Actions, "gun_actions", obey_gun_actions);
  registry.add_system(world::Phase::Animation, "aims", follow_aims);
}

}  // namespace gambol::guns
