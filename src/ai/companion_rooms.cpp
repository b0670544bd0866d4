#include "companion_parts.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/zones.hpp"

/// How a companion gets from room to room, which is the only time that it is ever put somewhere.
namespace gambol::ai {
namespace {

using character::Mover;
using world::World;

/// By the way that it would walk, since a few metres may be on the wrong side of a gate.
bool is_near_player(World& world, const Companion& self) {
  if (self.outside) return true;
  const route::Goal player{
      .position = world.transform(world.player()).position, .within_m = 1.0f, .thing = world.player()};
  if (glm::distance(player.position, world.transform(self.entity).position) > self.def->near_m) return false;
  return is_being_led(self) || route::route_length_m(world, self.entity, player).value_or(1e9f) <= self.def->near_m;
}

void hold_doorways(World& world, Companion& self) {
  const Entity held = std::exchange(self.held_doorway, {});
  for (world::Doorway& doorway : world.all<world::Doorway>()) {
    if (!doorway.enabled || (!doorway.armed && doorway.entity != held) ||
        !world::zone_holds(world, doorway.entity, doorway.def->size_m, world.player()))
      continue;
    doorway.armed = is_near_player(world, self);
    if (doorway.armed) continue;
    self.held_doorway = doorway.entity;
    if (doorway.entity == held) continue;
    hud::show(world, {.kind = hud::NoticeKind::Hint, .text = {"companion.not_without"}}, 4.0f);
    world.emit({"doorway_held", Value::table({{"entity", self.entity}, {"target", doorway.entity}})});
  }
}

void prepare_to_leave(World& world) {
  for (Companion& self : world.all<Companion>()) {
    if (!world.alive(self.entity)) continue;
    if (!self.def->can_be_left) hold_doorways(world, self);
    if (world.fade() == 0.0f) continue;
    world.set_tag(self.entity, world::traveller_tag, !self.def->can_be_left || is_near_player(world, self));
    if (world.fade() < 1.0f)
      self.beside_m = world.transform(world.player()).to_local(world.transform(self.entity).position);
  }
}

/// Whether it could step from the player's place to this one, and stand there.
bool is_connected(const World& world, Entity companion, const Vec3& from, const Vec3& to) {
  const physics::CapsuleSettings& capsule = world.get<Mover>(companion)->def->capsule;
  const physics::Filter others = physics::blocking_characters(world.player());
  const Vec3 waist = y_axis * (capsule.step_height_m + capsule.radius_m);
  const auto wall = world.physics().cast_sphere(from + waist, to + waist, 0.9f * capsule.radius_m, others);
  return !wall && world.physics().cast_ray(to + waist, to - y_axis * capsule.step_height_m, others);
}

void set_outside(World& world, Entity companion, bool outside) {
  world.get<Companion>(companion)->outside = outside;
  world.get<Mover>(companion)->hanging = outside;
  if (auto* model = world.get<world::Model>(companion)) model->visible = !outside;
}

/// Beside the player, and never through a wall or a door from them. Until there is room, it waits outside.
void arrive(World& world, Entity companion) {
  const Companion& self = *world.get<Companion>(companion);
  const Transform player = world.transform(world.player());
  const Mover* leader = world.get<Mover>(world.player());
  const float least_m =
      world.get<Mover>(companion)->def->capsule.radius_m + (leader != nullptr ? leader->def->capsule.radius_m : 0.0f);
  const Vec3 first = is_being_led(self) ? direction_or(horizontal(self.beside_m), x_axis) : x_axis;
  world.teleport(companion, {player.position + y_axis * 1e4f, player.rotation});  // Out of the way of the casts.
  set_outside(world, companion, true);
  for (const float turn_deg : {0.0f, 180.0f, 45.0f, 135.0f, 90.0f, -45.0f, -135.0f, -90.0f}) {
    const Vec3 tried =
        player.to_world(yaw_rotation(to_radians(turn_deg)) * first * (least_m + (is_being_led(self) ? 0.03f : 0.3f)));
    if (!is_connected(world, companion, player.position, tried)) continue;
    set_outside(world, companion, false);
    return world.teleport(companion, {tried, player.rotation});
  }
}

void let_in_late_comers(World& world) {
  for (const Companion& self : world.all<Companion>()) {
    if (world.alive(self.entity) && self.outside && world.tick() % 10 == 0) arrive(world, self.entity);
  }
}

void come_along(World& world, const world::Event& event) {
  if (event.type != "room_entered" || world.fade() == 0.0f) return;
  for (std::size_t i = 0; i < world.all<Companion>().size(); ++i) {
    const Entity entity = world.all<Companion>()[i].entity;
    if (!world.alive(entity) || !world.has_tag(entity, world::traveller_tag)) continue;
    arrive(world, entity);
    if (is_being_led(*world.get<Companion>(entity))) continue;
    cancel_orders(world, entity);
    if (Companion* self = world.get<Companion>(entity)) self->on_spawn(world);
  }
}

}  // namespace

void register_companion_rooms(world::Registry& registry) {
  registry.add_system(world::Phase::Physics, "companion_rooms", prepare_to_leave);  // Before doorways have their say.
  registry.add_system(world::Phase::Physics, "late_companions", let_in_late_comers);
  registry.add_listener(come_along);
}

}  // namespace gambol::ai
