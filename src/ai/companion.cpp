#include <fmt/format.h>

#include "companion_parts.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/combat/words.hpp"
#include "gambol/hud/check.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/conditions.hpp"
#include "parts.hpp"

namespace gambol::ai {
namespace {

using world::World;

constexpr std::size_t max_orders = 32;

Result<> check_order(const World& world, Entity companion, const Order& order) {
  const std::string_view kind = action_of(order);
  if (order.kind == OrderKind::Do ? order.action.empty() : !order.action.empty())
    return fail({}, "the order 'do', and no other, names an action", "write it like \"do\", { action = \"wave\" }");
  if (!world::has_action(*world.info(companion).prefab, kind)) {
    return fail(
        {}, fmt::format("'{}' has no action named '{}'", world.info(companion).name, kind),
        order.kind == OrderKind::Do ? "add it to [actions] in its prefab" : "have its prefab inherit \"companion\"");
  }
  const bool placed = order.kind == OrderKind::Wait || (order.kind == OrderKind::MoveTo && order.position) ||
                      (order.kind == OrderKind::Do && !order.target);
  if (!placed && (!world.alive(order.target) || order.target == companion))
    return fail({}, fmt::format("the order '{}' has no target", kind), "give it one, such as { target = \"lever\" }");
  return {};
}

Entity next_companion(World& world, world::Arguments& arguments) {
  const Entity entity = arguments.entity("companion");
  if (world.get<Companion>(entity) != nullptr) return entity;
  throw world::CallError{fmt::format("'{}' is not a companion", world.info(entity).name),
                         "have its prefab inherit \"companion\""};
}

struct OrderOptions {
  Value target;
  std::optional<Vec3> position;
  float duration_s = 0.0f;
  std::string action;
  bool queue = false;

  void visit_fields(FieldVisitor& visit) {
    visit("target", target);
    visit("position", position, world::level_extent);
    visit("duration_s", duration_s, {0.0, 1e6});
    visit("action", action);
    visit("queue", queue);
  }
};

Value call_order(World& world, world::Arguments& arguments) {
  const Entity companion = next_companion(world, arguments);
  const auto kind = arguments.next<OrderKind>("order");
  const auto options = arguments.next_or("options", OrderOptions{});
  const Entity target =
      options.target.is_null() ? Entity{} : world::Arguments{world, {&options.target, 1}}.entity("target");
  world::or_call_error(give_order(world, companion,
                                  {kind, target, options.position, options.duration_s, options.action},
                                  options.queue ? Queueing::Append : Queueing::Replace));
  return {};
}

Value call_cancel_orders(World& world, world::Arguments& arguments) {
  cancel_orders(world, next_companion(world, arguments));
  return {};
}

}  // namespace

std::span<const std::string_view> enum_names(OrderKind /*unused*/) {
  static constexpr auto names =
      std::to_array<std::string_view>({"move_to", "follow", "pick_up", "use", "wait", "hold_hands", "do"});
  return names;
}

std::span<const std::string_view> enum_names(Companion::Task::Role /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"order", "step", "courtesy"});
  return names;
}

bool Order::is_standing() const {
  return kind == OrderKind::Follow || kind == OrderKind::HoldHands || (kind == OrderKind::Wait && duration_s == 0.0f);
}

void Order::visit_fields(FieldVisitor& visit) {
  visit("kind", kind);
  visit("target", target);
  visit("position", position, world::level_extent);
  visit("duration_s", duration_s, {0.0, 1e6});
  visit("action", action);
}

void CompanionDef::visit_fields(FieldVisitor& visit) {
  visit("follows", follows);
  visit("follow_m", follow_m, {0.3, 100.0});
  visit("hurry_m", hurry_m, non_negative);
  visit("fetch_m", fetch_m, non_negative);
  visit("near_m", near_m, positive);
  visit("can_be_left", can_be_left);
  visit("reasons", reasons);
  visit("on_send", on_send);
  visit("signs", signs);
  visit("color", color);
}

void CompanionDef::link(world::Linker& linker) const {
  if (linker.prefab().def<character::Mover>() == nullptr)
    linker.incomplete("a companion must be able to walk, and has no mover", "have its prefab inherit \"companion\"");
  for (const auto& [word, text] : reasons) {
    combat::warn_of_misspelt_entity(*linker.within("reasons"), word, word);
    hud::check_text({text}, "reasons", linker);
  }
  for (const auto& [word, action] : on_send) {
    const auto within = linker.within("on_send");
    combat::warn_of_misspelt_entity(*within, word, word);
    check_action_name(linker, {.name = action, .where = within->where(word)});
  }
}

void Companion::Task::visit_fields(FieldVisitor& visit) {
  visit("order", order);
  visit("role", role);
  visit("place", place, world::level_extent);
}

void Companion::Setback::visit_fields(FieldVisitor& visit) {
  visit("reason", reason);
  visit("text", text);
  visit("obstacle", obstacle);
}

void Companion::visit_fields(FieldVisitor& visit) {
  visit("orders", orders);
  visit("tasks", tasks);
  visit("order_ticks", order_ticks, non_negative);
  visit("steps_taken", steps_taken, non_negative);
  visit("last_succeeded", last_succeeded);
  visit("refused", refused);
  visit("gave_up", gave_up);
  visit("gave_up_ticks", gave_up_ticks, non_negative);
  visit("curious_about", curious_about);
  visit("curious_ticks", curious_ticks, non_negative);
  visit("hand_in_hand", hand_in_hand);
  visit("afraid", afraid);
  visit("outside", outside);
  visit("held_doorway", held_doorway);
  visit("beside_m", beside_m, world::level_extent);
  visit("sign", sign);
  visit("goal_ring", goal_ring);
  visit("path_dots", path_dots);
  visit("markers", markers, {0.0, max_orders});
}

void Companion::on_spawn(World& world) {
  if (def->follows) orders = {{OrderKind::Follow, world.player()}};
}

void Companion::on_destroy(World& world) { remove_signs(world, entity); }

void emit_order_event(World& world, const char* type, Entity companion, const Order& order, Value::Table more) {
  more.insert(more.end(),
              {{"entity", companion}, {"order", std::string{name_of(order.kind)}}, {"target", order.target}});
  if (order.position) more.emplace_back("goal", *order.position);
  if (order.kind == OrderKind::Do) more.emplace_back("action", order.action);
  world.emit({type, Value::table(std::move(more))});
}

Result<> give_order(World& world, Entity companion, Order order, Queueing queueing) {
  if (world.get<Companion>(companion) == nullptr) return fail({}, "that is not a companion", "give it the component");
  if (!order.target && (order.kind == OrderKind::Follow || order.kind == OrderKind::HoldHands))
    order.target = world.player();
  if (Result<> checked = check_order(world, companion, order); !checked) return checked;
  if (queueing == Queueing::Replace) cancel_orders(world, companion);
  Companion* self = world.get<Companion>(companion);
  if (self == nullptr) return {};  // An action that ended has destroyed it.
  if (self->orders.size() >= max_orders)
    return fail({}, fmt::format("it has {} orders already", max_orders), "look for one that is given on every tick");
  self->orders.push_back(order);
  emit_order_event(world, "ordered", companion, order);
  return {};
}

std::string action_on_send(const World& world, Entity companion, Entity thing) {
  const Companion* self = world.get<Companion>(companion);
  if (self == nullptr || !world.alive(thing) || thing == companion || combat::is_dead(world, thing)) return {};
  for (const auto& [word, action] : self->def->on_send) {
    if (world::answers_to(world, thing, word)) return action;
  }
  return {};
}

bool is_standing_by(const World& world, Entity entity) {
  const Companion* self = world.get<Companion>(entity);
  if (self == nullptr || self->tasks.size() != 1 || world::action_stack(world, entity).size() != 1) return false;
  const OrderKind kind = self->tasks.front().order.kind;
  return kind == OrderKind::Follow || kind == OrderKind::Wait;
}

void cancel_orders(World& world, Entity companion) {
  Companion* self = world.get<Companion>(companion);
  if (self == nullptr) return;
  for (const Order& order : std::exchange(self->orders, {}))
    emit_order_event(world, "order_cancelled", companion, order);
  self->gave_up.reset();
  if (!std::exchange(self->tasks, {}).empty()) world::clear_actions(world, companion);
}

void register_companion(world::Registry& registry) {
  using enum world::Call::Effect;
  registry.add_component<Companion>();
  registry.add_call({"order", Changes, call_order});
  registry.add_call({"cancel_orders", Changes, call_cancel_orders});
  register_companion_orders(registry);
  register_companion_manners(registry);
  register_companion_rooms(registry);
  register_companion_signs(registry);
  register_companion_actions(registry);
}

}  // namespace gambol::ai
