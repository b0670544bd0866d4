#include <algorithm>

#include "companion_parts.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/interact/plate.hpp"
#include "gambol/route/markings.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/zones.hpp"

/// What a companion does unasked: looking about, making way, and taking fright.
namespace gambol::ai {
namespace {

using character::Mover;
using world::World;

constexpr float notice_m = 15.0f;
constexpr std::int64_t curiosity_ticks = 100;

bool is_at_ease(const World& world, const Companion& self) {
  if (world::action_stack(world, self.entity).size() != self.tasks.size()) return false;
  if (self.tasks.empty()) return self.orders.empty();
  const OrderKind kind = self.tasks.back().order.kind;
  return self.tasks.size() == 1 && (kind == OrderKind::Wait || kind == OrderKind::Follow) &&
         glm::length(world.get<Mover>(self.entity)->velocity_mps) < 0.3f;
}

void look_about(World& world, Companion& self) {
  self.curious_ticks = std::max<std::int64_t>(self.curious_ticks - 1, 0);
  Entity watched = world.player();
  if (self.gave_up && self.gave_up_ticks < curiosity_ticks / 2 && self.gave_up->obstacle)
    watched = self.gave_up->obstacle;
  if (self.curious_ticks > 0) watched = self.curious_about;
  const bool busy =
      !self.orders.empty() && !self.orders.front().is_standing() && self.orders.front().kind != OrderKind::Wait;
  if (busy || (is_being_led(self) && self.curious_ticks == 0)) watched = {};
  for (const Companion::Task& task : self.tasks) {
    if (task.order.kind == OrderKind::Use || task.order.kind == OrderKind::PickUp) watched = task.order.target;
  }
  if (auto* body = world.get<character::ProceduralBody>(self.entity)) body->look_at = watched;

  // It turns only when its neck will not do.
  if (!world.alive(watched) || !is_at_ease(world, self)) return;
  const Transform& own = world.transform(self.entity);
  const float yaw_rad = yaw_of(own.to_local(world.transform(watched).position));
  if (std::abs(yaw_rad) > 0.9f)
    world.get<Mover>(self.entity)->facing = own.rotation * yaw_rotation(std::copysign(0.15f, yaw_rad)) * z_axis;
}

void notice_changes(World& world, const world::Event& event) {
  const auto* thing = event.fields["entity"].as<Entity>();
  if (event.type != "switched" || thing == nullptr || world.get<world::Model>(*thing) == nullptr) return;
  for (Companion& self : world.all<Companion>()) {
    if (!world.alive(self.entity) ||
        glm::distance(world.transform(*thing).position, world.transform(self.entity).position) > notice_m)
      continue;
    self.curious_about = *thing;
    self.curious_ticks = curiosity_ticks;
  }
}

bool holds_a_plate(const World& world, Entity entity) {
  return std::ranges::any_of(world.all<interact::Plate>(),
                             [&](const interact::Plate& plate) { return std::ranges::count(plate.load, entity) > 0; });
}

/// To the nearer side if there is room, else the other, else on ahead, as along a corridor.
void make_way(World& world, Companion& self) {
  const Mover* leader = world.get<Mover>(world.player());
  if (leader == nullptr || length_squared(leader->direction) < 0.04f || !is_at_ease(world, self) || self.afraid) return;
  const Vec3 way = direction_or(horizontal(leader->direction), z_axis);
  const Vec3 own = world.transform(self.entity).position;
  const Vec3 offset = own - world.transform(world.player()).position;
  const Vec3 left = glm::cross(y_axis, way);
  const float clearance_m = leader->def->capsule.radius_m + world.get<Mover>(self.entity)->def->capsule.radius_m + 0.1f;
  const float ahead_m = glm::dot(offset, way);
  const float aside_m = glm::dot(offset, left);
  // The player may be coming to trade or to take its hand, so it waits until they are nearly on it.
  const float warning_m = clearance_m + 0.25f * glm::length(leader->velocity_mps);
  if (ahead_m < 0.0f || ahead_m > warning_m || std::abs(aside_m) > clearance_m || std::abs(offset.y) > 1.0f ||
      holds_a_plate(world, self.entity) || world::is_doing(world, world.player(), "use"))
    return;

  const float nearer = std::copysign(clearance_m + 0.25f, aside_m);
  for (const Vec3& shift :
       {left * (nearer - aside_m) + way * 0.2f, left * (-nearer - aside_m) + way * 0.5f, way * 1.2f}) {
    const auto spot = route::reachable_spot(world, self.entity, own + shift, 0.15f);
    const auto length_m = spot ? route::route_length_m(world, self.entity, {*spot}) : std::nullopt;
    if (!length_m || *length_m > 1.5f * glm::length(shift)) continue;
    return push_task(world, self, {{.kind = OrderKind::MoveTo, .position = spot}, Companion::Task::Role::Courtesy});
  }
}

/// Inside an obstacle that is meant for its kind, such as the dark.
bool is_out_of_bounds(const World& world, const Companion& self) {
  return std::ranges::any_of(world.all<route::Obstacle>(), [&](const route::Obstacle& obstacle) {
    return obstacle.enabled && !obstacle.def->tag.empty() && world.has_tag(self.entity, obstacle.def->tag) &&
           world::zone_holds(world, obstacle.entity, obstacle.def->size_m, self.entity);
  });
}

/// It makes straight for a hand that is held out, so a leader who ran on could draw it all the way through the dark.
bool is_chasing_a_hand(const World& world, const Companion& self) {
  if (!is_being_led(self) || self.hand_in_hand) return false;
  const Mover* leader = world.get<Mover>(self.tasks.back().order.target);
  return leader != nullptr && glm::length(horizontal(leader->velocity_mps)) > 1.1f * leader->def->walk_speed_mps;
}

void note_hands(World& world, const world::Event& event) {
  const auto* led = event.fields["target"].as<Entity>();
  if (led == nullptr || (event.type != "hands_joined" && event.type != "hands_parted")) return;
  if (Companion* self = world.get<Companion>(*led)) self->hand_in_hand = event.type == "hands_joined";
}

/// Let go of out of bounds, it cowers there.
void take_fright(World& world, Companion& self) {
  const bool was_afraid = self.afraid;
  self.afraid = !is_being_led(self) && is_out_of_bounds(world, self);
  if (self.afraid || was_afraid)
    world.get<Mover>(self.entity)->wanted_stance = self.afraid ? character::Stance::Crouch : character::Stance::Stand;
}

void mind_manners(World& world) {
  // Ending an action may move the components.
  for (std::size_t i = 0; i < world.all<Companion>().size(); ++i) {
    const Companion& self = world.all<Companion>()[i];
    if (is_present(world, self) && is_chasing_a_hand(world, self) && is_out_of_bounds(world, self))
      cancel_orders(world, self.entity);
  }
  for (Companion& self : world.all<Companion>()) {
    if (!is_present(world, self) || combat::is_stopped(world, self.entity, combat::Stop::Actions)) continue;
    take_fright(world, self);
    make_way(world, self);
    look_about(world, self);
  }
}

}  // namespace

void register_companion_manners(world::Registry& registry) {
  registry.add_system(world::Phase::Scripts, "companion_manners", mind_manners);
  registry.add_listener(notice_changes);
  registry.add_listener(note_hands);
}

}  // namespace gambol::ai
