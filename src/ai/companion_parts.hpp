#pragma once

#include "gambol/ai/companion.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/world.hpp"

namespace gambol::ai {

inline std::string_view name_of(OrderKind kind) { return enum_names(kind)[static_cast<std::size_t>(kind)]; }
inline std::string_view action_of(const Order& order) {
  return order.kind == OrderKind::Do ? std::string_view{order.action} : name_of(order.kind);
}

/// Whether the action of an order to do something is running, or could start now.
bool can_do_now(world::World& world, Entity companion, const Order& order);

/// Sends an event about an order, with these further fields.
void emit_order_event(world::World& world, const char* type, Entity companion, const Order& order,
                      Value::Table more = {});

/// Puts a task on its stack. It may fail the world, if the prefab lacks the action.
void push_task(world::World& world, Companion& self, Companion::Task task);

/// Where a task takes it. Nothing for one that it does where it stands.
std::optional<route::Goal> goal_of(const world::World& world, const Companion& self, const Companion::Task& task);

/// What must be done before the top task can go on, if anything.
std::optional<Order> needed_step(world::World& world, const Companion& self);

/// Why it cannot get to a task's goal.
Companion::Setback find_setback(world::World& world, const Companion& self, const Companion::Task& task);

inline bool is_being_led(const Companion& self) {
  return !self.tasks.empty() && self.tasks.back().order.kind == OrderKind::HoldHands;
}

inline bool is_present(const world::World& world, const Companion& self) {
  return world.alive(self.entity) && !self.outside;
}

/// Whether it is a companion who only follows or waits, and so has its hands free.
bool is_standing_by(const world::World& world, Entity entity);

const char* icon_for(OrderKind kind);
void remove_signs(world::World& world, Entity companion);

void register_companion(world::Registry& registry);
void register_companion_orders(world::Registry& registry);
void register_companion_manners(world::Registry& registry);
void register_companion_rooms(world::Registry& registry);
void register_companion_signs(world::Registry& registry);
void register_companion_actions(world::Registry& registry);

}  // namespace gambol::ai
