#include "gambol/character/mover.hpp"

#include <cmath>

#include "gambol/core/prefetch.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::tick_s;
using world::World;

constexpr float step_ease_half_life_s = 0.05f;
constexpr float max_carried_mps = 50.0f;

std::array<Transform, 2> body_transforms(const physics::CapsuleSettings& capsule, const Vec3& soles) {
  return {Transform{soles + y_axis * (capsule.height_m / 2)},
          Transform{soles + y_axis * ((capsule.step_height_m + capsule.height_m) / 2)}};
}

physics::CapsuleMove move_through_level(const World& world, const Mover& mover, const physics::CapsuleMove& from) {
  thread_local physics::Surfaces surfaces;  // Kept only for its capacity.
  world.physics().gather(physics::capsule_reach(mover.form().capsule, from, tick_s),
                         physics::blocking_characters(mover.entity), surfaces);
  return physics::move_capsule(mover.form().capsule, surfaces, from, tick_s);
}

void note_ground(const World& world, Mover& mover, const std::optional<physics::Ground>& ground) {
  mover.grounded = ground.has_value();
  mover.ground = ground ? ground->owner.entity : Entity{};
  mover.ground_normal = ground ? ground->normal : y_axis;
  mover.ground_was = mover.ground ? world.transform(mover.ground) : Transform{};
}

void steer_player(World& world) {
  Mover* mover = world.get<Mover>(world.player());
  if (mover == nullptr) return;
  const input::Commands& commands = world.commands();
  const input::ControlsDef& controls = world.game().controls;
  mover->direction = world.view().stick_to_world(commands.move);
  mover->sprint = (commands.held & controls.bit("sprint")) != 0;
  mover->jump = mover->jump || (commands.pressed & controls.bit("jump")) != 0;
}

/// Keeps the same spot on what it stands on. Adding that spot's velocity instead would spiral off a turntable.
Transform ride_ground(const World& world, Mover& mover, const Transform& transform) {
  if (!mover.grounded) return transform;
  mover.carried_mps = Vec3{0.0f};
  if (!world.alive(mover.ground) || world.transform(mover.ground) == mover.ground_was) return transform;
  const Transform& now = world.transform(mover.ground);
  const Vec3 position = now.to_world(mover.ground_was.to_local(transform.position));
  const Vec3 carried_mps = (position - transform.position) / tick_s;
  if (glm::length(carried_mps) > max_carried_mps) return transform;  // The ground was teleported.
  mover.carried_mps = carried_mps;
  return {position,
          yaw_rotation(yaw_of(transform.rotation) + yaw_of(now.rotation * glm::conjugate(mover.ground_was.rotation)))};
}

Vec3 wanted_velocity(const Mover& mover) {
  const MoverDef& def = *mover.def;
  const std::array speeds_mps{mover.sprint ? def.sprint_speed_mps : def.walk_speed_mps,
                              std::min(def.crouch_speed_mps, def.walk_speed_mps),
                              std::min(def.crawl_speed_mps, def.walk_speed_mps)};
  return clamp_length(horizontal(mover.direction), 1.0f) *
         (speeds_mps[static_cast<std::size_t>(mover.stance)] * mover.speed_scale);
}

void accelerate(Mover& mover, const Quat& rotation) {
  const MoverDef& def = *mover.def;
  const float step_mps = (mover.grounded ? def.acceleration_mps2 : def.air_acceleration_mps2) * tick_s;
  const Vec3 steered = move_towards(horizontal(mover.velocity_mps), wanted_velocity(mover), step_mps);
  const Vec3 level = steered * (1.0f - mover.root_weight) +
                     clamp_length(rotation * mover.root_step.position / tick_s, max_carried_mps);
  const float up_mps =
      mover.grounded ? 0.0f : std::max(mover.velocity_mps.y - def.gravity_mps2 * tick_s, -def.max_fall_speed_mps);
  mover.velocity_mps = {level.x, up_mps, level.z};
}

bool try_jump(Mover& mover) {
  const MoverDef& def = *mover.def;
  if (mover.grounded) mover.coyote_ticks = world::to_ticks(def.coyote_time_s) + 1;
  if (std::exchange(mover.jump, false)) mover.buffered_jump_ticks = world::to_ticks(def.jump_buffer_s) + 1;
  const bool begins = mover.coyote_ticks > 0 && mover.buffered_jump_ticks > 0 && mover.windup_ticks == 0 &&
                      def.jump_height_m > 0.0f && mover.stance == Stance::Stand;
  for (std::int64_t* ticks : {&mover.coyote_ticks, &mover.buffered_jump_ticks})
    *ticks = begins ? 0 : std::max<std::int64_t>(*ticks - 1, 0);
  if (begins) mover.windup_ticks = world::to_ticks(def.jump_windup_s) + 1;
  if (mover.windup_ticks == 0) return false;
  // With no ground left to push on, it goes at once.
  mover.windup_ticks = mover.grounded ? mover.windup_ticks - 1 : 0;
  if (mover.windup_ticks > 0) return false;
  mover.coyote_ticks = 0;
  // Less half a tick of gravity, so that the stepped arc peaks at the true height.
  const float launch_mps = std::sqrt(2 * def.gravity_mps2 * def.jump_height_m) - def.gravity_mps2 * tick_s / 2;
  mover.velocity_mps.y = launch_mps + std::max(mover.carried_mps.y, 0.0f);
  mover.grounded = false;
  return true;
}

Quat turn_towards(const Mover& mover, const Quat& rotation) {
  const Vec3 wanted = mover.facing != Vec3{0.0f} ? mover.facing : mover.direction;
  if (length_squared(horizontal(wanted)) < 1e-6f && mover.root_weight == 0.0f) return rotation;
  const float yaw_rad = yaw_of(rotation);
  const float gap_rad = length_squared(horizontal(wanted)) < 1e-6f
                            ? 0.0f
                            : wrap_angle(yaw_of(wanted) - yaw_rad) * (1.0f - mover.root_weight);
  const float limit_rad = to_radians(mover.def->turn_deg_per_s) * tick_s;
  // Closing only a share of the gap eases the end of the turn.
  return yaw_rotation(yaw_rad + yaw_of(mover.root_step.rotation) + glm::clamp(gap_rad * 0.3f, -limit_rad, limit_rad));
}

/// The threaded half. It reads the scene as the last tick left it, and writes only to this mover.
void plan_move(const World& world, Mover& mover) {
  if (mover.hanging) return;
  const Transform ridden = ride_ground(world, mover, world.transform(mover.entity));
  const bool stood = mover.grounded;
  accelerate(mover, ridden.rotation);
  mover.jumped = try_jump(mover);
  mover.fall_mps = std::max(-mover.velocity_mps.y, 0.0f);
  // On the tick of a jump the ground has carried it already.
  const Vec3 drift_mps = stood ? Vec3{0.0f} : horizontal(mover.carried_mps);
  physics::CapsuleMove from{ridden.position, mover.velocity_mps + drift_mps};
  if (mover.grounded) from.ground = physics::Ground{mover.ground_normal};
  mover.last_move = move_through_level(world, mover, from);
  mover.velocity_mps = mover.last_move.velocity_mps - drift_mps;
  // A wall that stops the drift must not throw it backward on landing.
  if (mover.last_move.ground && !stood)
    mover.velocity_mps = clamp_length(mover.velocity_mps, glm::length(horizontal(from.velocity_mps - drift_mps)));
  mover.next_rotation = turn_towards(mover, ridden.rotation);
}

void push_body(World& world, Mover& mover, const physics::Contact& contact) {
  const Vec3 ahead = direction_or(horizontal(-contact.normal), Vec3{0.0f});
  const float wanted_mps = glm::dot(wanted_velocity(mover), ahead);
  if (wanted_mps <= 0.0f || contact.owner.entity == mover.ground) return;
  const physics::BodyMotion& motion = world.physics().motion(contact.owner.body);
  const Vec3 center = world.physics().transform(contact.owner.body).position;
  const Vec3 point{contact.position.x, center.y, contact.position.z};  // Any higher would topple it.
  const float giving_mps = glm::dot(motion.velocity_mps + glm::cross(motion.spin_rad_per_s, point - center), ahead);
  const float mass_kg = world.get<world::Body>(contact.owner.entity)->def->mass_kg;
  const float impulse_ns = glm::clamp(mass_kg * (wanted_mps - giving_mps) / 2, 0.0f, mover.def->push_force_n * tick_s);
  world.physics().apply_impulse(contact.owner.body, ahead * impulse_ns, point);
  // It keeps pace with what gives way, or it would stop and start at every touch.
  mover.velocity_mps += ahead * glm::clamp(giving_mps - glm::dot(mover.velocity_mps, ahead), 0.0f, wanted_mps);
}

void drive_bodies(World& world, const Mover& mover) {
  const auto transforms = body_transforms(mover.form().capsule, world.transform(mover.entity).position);
  for (std::size_t i = 0; i < transforms.size(); ++i) world.physics().drive(mover.bodies[i], transforms[i]);
}

void hang_still(World& world, Mover& mover) {
  mover.velocity_mps = mover.carried_mps = Vec3{0.0f};
  mover.coyote_ticks = mover.buffered_jump_ticks = mover.windup_ticks = 0;
  mover.jump = false;
  note_ground(world, mover, std::nullopt);
  drive_bodies(world, mover);
  if (auto* model = world.get<world::Model>(mover.entity))
    model->lift_m = move_towards(model->lift_m, 0.0f, 2 * tick_s);
}

void refit_bodies(World& world, Mover& mover) {
  if (mover.bodies_stance == mover.stance && mover.bodies_solid == mover.solid) return;
  mover.on_detach(world);
  mover.on_attach(world);
}

/// Sinks at once, and rises a stance at a time where there is room.
void change_stance(World& world, Mover& mover) {
  Stance next = mover.wanted_stance;
  if (next == mover.stance) return;
  if (next < mover.stance) {
    next = static_cast<Stance>(static_cast<int>(mover.stance) - 1);
    const physics::CapsuleSettings& taller = mover.def->forms[static_cast<std::size_t>(next)].capsule;
    const Vec3 soles = world.transform(mover.entity).position;
    const float radius_m = 0.9f * mover.form().capsule.radius_m;
    if (world.physics().cast_sphere(soles + y_axis * mover.form().capsule.upper_center_m(),
                                    soles + y_axis * (taller.height_m - radius_m), radius_m,
                                    physics::blocking_characters(mover.entity)))
      return;
  }
  mover.stance = next;
  refit_bodies(world, mover);
}

void finish_move(World& world, Mover& mover) {
  const physics::CapsuleMove& move = mover.last_move;
  world.set_transform(mover.entity, {move.position, mover.next_rotation});
  drive_bodies(world, mover);

  if (mover.jumped) world.emit({"jumped", Value::table({{"entity", mover.entity}})});
  if (move.ground && !mover.grounded)
    world.emit({"landed", Value::table({{"entity", mover.entity}, {"speed_mps", mover.fall_mps}})});
  note_ground(world, mover, move.ground);
  if (move.pushed) push_body(world, mover, *move.pushed);
  if (auto* model = world.get<world::Model>(mover.entity)) {
    const float limit_m = mover.def->capsule.step_height_m;
    const float lift_m = glm::clamp(model->lift_m - move.stepped_m, -limit_m, limit_m);
    model->lift_m = std::abs(lift_m) < 1e-4f ? 0.0f : lift_m * (1.0f - approach_share(step_ease_half_life_s, tick_s));
  }
}

void move_characters(World& world) {
  const std::span<Mover> movers = world.all<Mover>();
  for (Mover& mover : movers) change_stance(world, mover);
  const auto fetch = [&](const Mover& mover) {
    prefetch_all(std::span{&mover, 1});
    prefetch_for(world.physics(), world.transform(mover.entity).position);
  };
  for_each_fetched(world.workers(), movers, fetch, [&](Mover& mover) { plan_move(world, mover); });
  for (Mover& mover : movers) {
    (mover.hanging ? hang_still : finish_move)(world, mover);
    mover.facing = Vec3{0.0f};
    mover.root_step = {};
    mover.root_weight = 0.0f;
  }
}

/// Stands it on any ground within a step, so that it does not begin with a little fall.
void settle(World& world, Mover& mover) {
  const Transform& placed = world.transform(mover.entity);
  const physics::CapsuleMove move = move_through_level(world, mover, {placed.position, Vec3{0.0f}, physics::Ground{}});
  world.set_transform(mover.entity, {move.position, yaw_rotation(yaw_of(placed.rotation))});
  note_ground(world, mover, move.ground);
}

}  // namespace

void Mover::visit_fields(FieldVisitor& visit) {
  constexpr Range speed{-1000.0, 1000.0};
  visit("direction", direction);
  visit("sprint", sprint);
  visit("jump", jump);
  visit("speed_scale", speed_scale, {0.0, 20.0});
  visit("solid", solid);
  visit("facing", facing);
  visit("wanted_stance", wanted_stance);
  visit("hanging", hanging);
  visit("root_step", root_step);
  visit("root_weight", root_weight, zero_to_one);
  visit("stance", stance);
  visit("velocity_mps", velocity_mps, speed);
  visit("grounded", grounded);
  visit("ground", ground);
  visit("ground_was", ground_was);
  visit("carried_mps", carried_mps, speed);
  visit("ground_normal", ground_normal, {-1.001, 1.001});
  visit("coyote_ticks", coyote_ticks, non_negative);
  visit("buffered_jump_ticks", buffered_jump_ticks, non_negative);
  visit("windup_ticks", windup_ticks, non_negative);
}

void Mover::on_spawn(World& world) { settle(world, *this); }

void Mover::on_attach(World& world) {
  using physics::Layer;
  const auto transforms = body_transforms(form().capsule, world.transform(entity).position);
  const auto add = [&](std::size_t part, const std::optional<physics::Shape>& shape, int blocks) {
    bodies[part] = world.physics().add({.shape = shape.value(),
                                        .motion = physics::Motion::Driven,
                                        .blocks = static_cast<physics::Layers>(solid ? blocks : 0),
                                        .is_character = true,
                                        .owner = entity,
                                        .order = world::body_order(world.info(entity), part)},
                                       transforms[part]);
  };
  bodies_stance = stance;
  bodies_solid = solid;
  add(0, form().whole_shape, layer_bit(Layer::Characters) | layer_bit(Layer::Sight));
  add(1, form().upper_shape, layer_bit(Layer::Bodies));
}

void Mover::on_detach(World& world) {
  for (const physics::BodyId body : bodies) world.physics().remove(body);
}

void Mover::on_teleport(World& world) {
  velocity_mps = carried_mps = Vec3{0.0f};
  coyote_ticks = buffered_jump_ticks = windup_ticks = 0;
  settle(world, *this);
  const auto transforms = body_transforms(form().capsule, world.transform(entity).position);
  for (std::size_t i = 0; i < transforms.size(); ++i) world.physics().place(bodies[i], transforms[i]);
  if (auto* model = world.get<world::Model>(entity)) model->lift_m = 0.0f;
}

void Mover::on_change(World& world) {
  if (velocity_mps.y > 0.0f) note_ground(world, *this, std::nullopt);  // A script has launched it.
  if (ground_normal.y < 0.1f) ground_normal = y_axis;
  refit_bodies(world, *this);
}

void register_mover(world::Registry& registry) {
  registry.add_component<Mover>();
  registry.add_system(world::Phase::Movement, "movers", move_characters);
}

void register_player_steering(world::Registry& registry) {
  registry.add_system(world::Phase::Input, "player_steering", steer_player);
}

}  // namespace gambol::character
