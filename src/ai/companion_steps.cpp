#include <algorithm>

#include "companion_parts.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/mechanism.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/conditions.hpp"

/// What a companion works out for itself: the steps that an order needs, and why it cannot go on.
namespace gambol::ai {
namespace {

using interact::Refusal;
using world::World;

constexpr float walk_first_m = 2.0f;  // From nearer than this, an action gets there by itself.
constexpr float hand_holding_m = 1.2f;
constexpr float door_wait_s = 0.2f;
constexpr float farthest_stand_m = 10.0f;  // From the target of an action.
constexpr float least_approach_m = 0.6f;

bool handles_a_thing(const Order& order) { return order.kind == OrderKind::Use || order.kind == OrderKind::PickUp; }

bool is_in_hand_already(const Companion& self, Entity target) {
  return std::ranges::any_of(self.tasks, [&](const Companion::Task& task) {
    return handles_a_thing(task.order) && task.order.target == target;
  });
}

/// The nearest that lies about, and that it can get to.
Entity item_to_fetch(World& world, const Companion& self, const std::string& needed) {
  Entity nearest;
  float least_m = self.def->fetch_m;
  for (const interact::Item& item : world.all<interact::Item>()) {
    if (!world::answers_to(world, item.entity, needed) || !interact::can_use(world, self.entity, item.entity)) continue;
    const auto place = interact::place_to_use(world, self.entity, item.entity);
    const auto length_m = place ? route::route_length_m(world, self.entity, {*place}) : std::nullopt;
    if (!length_m || *length_m >= least_m) continue;
    nearest = item.entity;
    least_m = *length_m;
  }
  return nearest;
}

std::optional<Order> step_to_use(World& world, const Companion& self, const Companion::Task& task) {
  const auto refused = interact::why_not_use(world, self.entity, task.order.target);
  if (refused && refused->cause == Refusal::Cause::Missing) {
    const Entity item = item_to_fetch(world, self, world.get<interact::Interactable>(task.order.target)->def->needs);
    if (item && !is_in_hand_already(self, item)) return Order{OrderKind::PickUp, item};
  }
  if (!task.place) return std::nullopt;
  const auto length_m =
      route::route_length_m(world, self.entity, {.position = *task.place, .thing = task.order.target});
  if (length_m && *length_m < walk_first_m) return std::nullopt;
  return Order{.kind = OrderKind::MoveTo, .position = task.place};
}

/// It opens a door in its way. It tries a locked one once, as anyone would.
std::optional<Order> step_past_obstacle(World& world, const Companion& self, const route::Goal& goal) {
  const Entity obstacle = route::obstacle_before(world, self.entity, goal);
  const auto* mechanism = world.get<interact::Mechanism>(obstacle);
  if (mechanism == nullptr || is_in_hand_already(self, obstacle)) return std::nullopt;
  if (interact::is_on(world, obstacle))
    return mechanism->moving ? std::optional{Order{.kind = OrderKind::Wait, .duration_s = door_wait_s}} : std::nullopt;
  const auto refused = interact::why_not_use(world, self.entity, obstacle);
  const bool worth_trying =
      !refused ||
      (!self.gave_up && (refused->cause == Refusal::Cause::Locked || refused->cause == Refusal::Cause::Missing));
  return worth_trying ? std::optional{Order{OrderKind::Use, obstacle}} : std::nullopt;
}

/// The target may be up a wall or behind bars, so it makes for the nearest floor that it can get to.
std::optional<Order> step_to_do(World& world, const Companion& self, const Order& order, const route::Goal& goal) {
  if (can_do_now(world, self.entity, order)) return std::nullopt;
  if (auto step = step_past_obstacle(world, self, goal)) return step;
  const auto spot = route::reachable_spot(world, self.entity, goal.position, farthest_stand_m);
  if (!spot || glm::distance(*spot, world.transform(self.entity).position) < goal.within_m + least_approach_m)
    return std::nullopt;
  return Order{.kind = OrderKind::MoveTo, .position = spot};
}

}  // namespace

std::optional<route::Goal> goal_of(const World& world, const Companion& self, const Companion::Task& task) {
  const Order& order = task.order;
  if (order.kind == OrderKind::Wait) return std::nullopt;
  if (const auto& given = order.position ? order.position : task.place)
    return route::Goal{*given, task.role == Companion::Task::Role::Step ? 0.3f : 0.1f};
  if (!world.alive(order.target)) return std::nullopt;
  const float within_m = order.kind == OrderKind::Follow ? self.def->follow_m : 0.8f;
  return route::Goal{.position = world.transform(order.target).position, .within_m = within_m, .thing = order.target};
}

std::optional<Order> needed_step(World& world, const Companion& self) {
  const Companion::Task& task = self.tasks.back();
  const auto goal = goal_of(world, self, task);
  if (!goal || task.role == Companion::Task::Role::Courtesy) return std::nullopt;
  if (handles_a_thing(task.order)) return step_to_use(world, self, task);
  if (task.order.kind == OrderKind::Do) return step_to_do(world, self, task.order, *goal);
  if (task.order.kind != OrderKind::HoldHands) return step_past_obstacle(world, self, *goal);
  const bool far = glm::distance(goal->position, world.transform(self.entity).position) > hand_holding_m + walk_first_m;
  return far ? std::optional{Order{OrderKind::MoveTo, task.order.target}} : std::nullopt;
}

Companion::Setback find_setback(World& world, const Companion& self, const Companion::Task& task) {
  const auto stock = [](const std::string& reason, Entity obstacle = {}) {
    return Companion::Setback{reason, {"companion." + reason}, obstacle};
  };
  if (task.order.target && (!world.alive(task.order.target) || character::holder_of(world, task.order.target)))
    return stock("gone");
  if (task.order.kind == OrderKind::Do) return stock("cannot");
  if (handles_a_thing(task.order)) {
    const auto refused = interact::why_not_use(world, self.entity, task.order.target);
    if (refused && refused->cause == Refusal::Cause::NothingToDo) return stock("nothing_to_do");
  }
  const auto goal = goal_of(world, self, task);
  if (!goal || route::route_length_m(world, self.entity, *goal)) return stock("stuck");
  const Entity obstacle = route::obstacle_before(world, self.entity, *goal);
  if (!obstacle) return stock("unreachable");
  for (const auto& [word, text] : self.def->reasons) {
    if (world::answers_to(world, obstacle, word)) return {word, {text}, obstacle};
  }
  return stock("blocked", obstacle);
}

}  // namespace gambol::ai
