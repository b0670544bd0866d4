#include <fmt/format.h>

#include "companion_parts.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/actions.hpp"

/// Turns a companion's orders into actions on its stack, and sees how they end.
namespace gambol::ai {
namespace {

using world::World;
using Role = Companion::Task::Role;

constexpr std::int64_t rethink_ticks = 15;
constexpr std::size_t max_tasks = 8;
constexpr int max_steps = 60;  // For one order, so that a door that keeps shutting is given up on.
constexpr float for_ever_s = 1e7f;

Value arguments_of_deed(const Order& order) {
  Value arguments = Value::table();
  if (order.target) arguments.set("target", order.target);
  if (order.position) arguments.set("position", *order.position);
  return arguments;
}

Value arguments_for(World& world, const Companion& self, const Companion::Task& task) {
  const Order& order = task.order;
  if (order.kind == OrderKind::Do) return arguments_of_deed(order);
  if (order.kind == OrderKind::Wait)
    return Value::table({{"duration_s", order.duration_s > 0.0f ? order.duration_s : for_ever_s}});
  Value arguments =
      order.position ? Value::table({{"position", *order.position}}) : Value::table({{"target", order.target}});
  const auto goal = goal_of(world, self, task);
  if (goal && (order.kind == OrderKind::MoveTo || order.kind == OrderKind::Follow))
    arguments.set("within_m", goal->within_m);
  if (goal && order.kind == OrderKind::MoveTo) {
    const float straight_m = glm::distance(goal->position, world.transform(self.entity).position);
    arguments.set("sprint",
                  task.role == Role::Courtesy ||
                      route::route_length_m(world, self.entity, *goal).value_or(straight_m) > self.def->hurry_m);
  }
  return arguments;
}

/// One tick of one companion. Ending an action may move the component, so it is looked up each time.
class Dispatcher {
 public:
  Dispatcher(World& world, Entity entity) : world_(world), entity_(entity) {}

  void run() {
    ++self().order_ticks;
    ++self().gave_up_ticks;
    // Stunned or dead, it keeps its orders, and begins the first again if it comes round.
    if (combat::is_stopped(world_, entity_, combat::Stop::Actions)) return clear_tasks();
    const std::size_t stacked = world::action_stack(world_, entity_).size();
    if (stacked > self().tasks.size()) return;  // Something else has use of it for now.
    if (self().tasks.size() > stacked + 1) return cancel_orders(world_, entity_);  // Or has cleared its stack.
    const bool ended = self().tasks.size() > stacked;
    if (ended) conclude_task();
    if (!world_.alive(entity_)) return;
    if (self().orders.size() > 1 && self().orders.front().is_standing() && has_begun()) end_order("order_done");
    if (!world_.alive(entity_)) return;

    if (self().tasks.empty() && !self().orders.empty()) {
      begin_order();
    } else if (has_come_near_enough()) {
      clear_tasks();
      if (world_.alive(entity_) && !self().orders.empty()) push(self().orders.front(), Role::Order);
    } else if (!self().tasks.empty() && (ended || self().order_ticks % rethink_ticks == 0)) {
      if (ended) find_place(self().tasks.back());
      push_steps();
      notice_open_way();
    }
  }

 private:
  Companion& self() const { return *world_.get<Companion>(entity_); }
  bool has_begun() const { return !self().tasks.empty() && self().tasks.front().role == Role::Order; }

  /// It walks towards the target of an action only until that can start.
  bool has_come_near_enough() const {
    if (self().tasks.size() < 2 || !has_begun() || self().tasks.back().order.kind != OrderKind::MoveTo) return false;
    const Order& order = self().tasks.front().order;
    return order.kind == OrderKind::Do && can_do_now(world_, entity_, order);
  }

  void find_place(Companion::Task& task) const {
    const bool uses = task.order.kind == OrderKind::Use || task.order.kind == OrderKind::PickUp;
    if (uses && world_.alive(task.order.target))
      task.place = interact::place_to_use(world_, entity_, task.order.target);
  }

  void push(const Order& order, Role role) const {
    Companion::Task task{order, role};
    find_place(task);
    push_task(world_, self(), task);
  }

  void begin_order() const {
    self().order_ticks = 0;
    self().steps_taken = 0;
    self().gave_up.reset();
    emit_order_event(world_, "order_began", entity_, self().orders.front());
    push(self().orders.front(), Role::Order);
    push_steps();
  }

  bool may_take_a_step() const {
    return !world_.failure() && self().tasks.size() < max_tasks &&
           (self().steps_taken < max_steps || self().tasks.front().order.is_standing());
  }

  /// Returns whether there were any.
  bool push_steps() const {
    const std::size_t before = self().tasks.size();
    while (may_take_a_step()) {
      const auto step = needed_step(world_, self());
      if (!step) break;
      self().steps_taken = std::min(self().steps_taken + 1, max_steps);
      push(*step, Role::Step);
    }
    return self().tasks.size() > before;
  }

  void conclude_task() const {
    const Companion::Task task = self().tasks.back();
    const auto refused = std::exchange(self().refused, std::nullopt);
    const bool succeeded = self().last_succeeded || task.role == Role::Courtesy;
    const bool for_want_of_a_way = !refused || refused->reason == "unreachable";
    // A door may have shut on it since it last thought.
    const bool can_retry = !succeeded && for_want_of_a_way && may_take_a_step() && needed_step(world_, self());
    self().tasks.pop_back();
    if (succeeded) return task.role == Role::Order ? end_order("order_done") : void();
    if (can_retry) return push(task.order, task.role);
    // What it meant to open may have been opened for it.
    if (task.role == Role::Step && task.order.kind == OrderKind::Use && !refused) return;
    give_up(for_want_of_a_way ? find_setback(world_, self(), task) : *refused);
  }

  void give_up(const Companion::Setback& setback) const {
    if (self().orders.empty()) return clear_tasks();
    const Order order = self().orders.front();
    if (!std::exchange(self().gave_up, setback)) {
      self().gave_up_ticks = 0;
      emit_order_event(world_, "order_failed", entity_, order,
                       {{"reason", setback.reason}, {"obstacle", setback.obstacle}});
    }
    clear_tasks();
    if (!world_.alive(entity_)) return;
    // It keeps trying to follow, and so comes as soon as it can.
    if (order.kind == OrderKind::Follow && world_.alive(order.target)) return push(order, Role::Order);
    // Those behind it in the queue counted on this one.
    self().orders.erase(self().orders.begin());
    cancel_orders(world_, entity_);
    self().gave_up = setback;
  }

  void notice_open_way() const {
    if (!self().gave_up || self().tasks.front().order.kind != OrderKind::Follow) return;
    const auto goal = goal_of(world_, self(), self().tasks.front());
    if (goal && route::route_length_m(world_, entity_, *goal)) self().gave_up.reset();
  }

  void clear_tasks() const {
    if (!std::exchange(self().tasks, {}).empty()) world::clear_actions(world_, entity_);
  }

  void end_order(const char* event) const {
    if (self().orders.empty()) return;
    emit_order_event(world_, event, entity_, self().orders.front());
    self().orders.erase(self().orders.begin());
    clear_tasks();
  }

  World& world_;
  Entity entity_;
};

void dispatch_orders(World& world) {
  for (std::size_t i = 0; i < world.all<Companion>().size(); ++i) {
    if (const Companion& self = world.all<Companion>()[i]; is_present(world, self))
      Dispatcher{world, self.entity}.run();
  }
}

Entity entity_in(const world::Event& event, std::string_view field) {
  const auto* entity = event.fields[field].as<Entity>();
  return entity != nullptr ? *entity : Entity{};
}

void note_how_tasks_end(World& world, const world::Event& event) {
  Companion* self = world.get<Companion>(entity_in(event, "entity"));
  if (self == nullptr || self->tasks.empty()) return;
  if (event.type == "use_refused") {
    Companion::Setback setback{.obstacle = entity_in(event, "target")};
    if (from_value(event.fields["reason"], setback.reason) && from_value(event.fields["text"], setback.text))
      self->refused = setback;
  }
  const bool ends = event.type == "action_ended" || event.type == "action_refused";
  if (ends && event.fields["action"] == Value{std::string{action_of(self->tasks.back().order)}})
    self->last_succeeded = event.fields["reason"] == to_value(world::EndReason::Finished);
}

/// It drops what it is doing for an offered hand.
void take_offered_hand(World& world, const world::Event& event) {
  if (event.type != "hand_offered") return;
  const Companion* self = world.get<Companion>(entity_in(event, "target"));
  if (self == nullptr || is_being_led(*self)) return;
  // One whose prefab lacks the action is led all the same, like any character.
  [[maybe_unused]] const auto given =
      give_order(world, self->entity, {OrderKind::HoldHands, entity_in(event, "entity")});
}

}  // namespace

bool can_do_now(World& world, Entity companion, const Order& order) {
  return world::is_doing(world, companion, order.action) ||
         !world::why_not(world, companion, order.action, arguments_of_deed(order));
}

void push_task(World& world, Companion& self, Companion::Task task) {
  const std::string_view action = action_of(task.order);
  if (const Result<> pushed = world::push_action(world, self.entity, action, arguments_for(world, self, task));
      !pushed) {
    return world.fail({{},
                       fmt::format("'{}' cannot be ordered to do '{}' ({})", world.info(self.entity).name, action,
                                   pushed.error().cause),
                       "choose an action that takes what the order gives it"});
  }
  self.tasks.push_back(std::move(task));
  self.last_succeeded = false;
  self.refused.reset();
}

void register_companion_orders(world::Registry& registry) {
  registry.add_system(world::Phase::Scripts, "companion_orders", dispatch_orders);
  registry.add_listener(note_how_tasks_end);
  registry.add_listener(take_offered_hand);
}

}  // namespace gambol::ai
