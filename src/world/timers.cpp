#include <fmt/format.h>

#include "builtin.hpp"
#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

constexpr std::size_t max_timers = max_entities;

/// Events that scripts have asked to be sent later.
struct Timers final : Service {
  static constexpr std::string_view name = "timers";

  struct Timer {
    std::int64_t id = 0;
    std::int64_t ticks_left = 0;
    Entity owner;  ///< Its timers wait while it is in another room, and go when it does.
    Event event;

    void visit_fields(FieldVisitor& visit) {
      visit("id", id);
      visit("ticks_left", ticks_left, non_negative);
      visit("owner", owner);
      visit("event", event);
    }
  };

  explicit Timers(World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override {
    visit("last_id", last_id, {0.0, 1e15});
    visit("running", running);
  }

  std::int64_t last_id = 0;
  std::vector<Timer> running;
};

void count_down(World& world) {
  std::vector<Timers::Timer>& timers = world.service<Timers>().running;
  for (Timers::Timer& timer : timers) {
    if ((!timer.owner || world.alive(timer.owner)) && --timer.ticks_left <= 0) world.emit(std::move(timer.event));
  }
  std::erase_if(timers, [&](const Timers::Timer& timer) {
    return timer.ticks_left <= 0 || (timer.owner && !world.exists(timer.owner));
  });
}

Event read_event(Arguments& arguments, Entity target) {
  Event event{arguments.next<std::string>("event"), arguments.next_or("fields", Value::table())};
  if (event.type == "tick")
    throw CallError{"an event cannot be named 'tick', since on_tick means something else", "rename it"};
  if (event.fields.as<Value::Table>() == nullptr) {
    throw CallError{fmt::format("an event's fields must be a table with names, not {}", event.fields.describe()),
                    "write them like { amount = 3 }"};
  }
  for (const char* reserved : {"type", "tick"}) {
    if (event.fields.find(reserved) != nullptr)
      throw CallError{fmt::format("every event has a '{}' already", reserved), "rename that field"};
  }
  if (target) event.fields.set("target", target);
  event.fields.set_origin(arguments.where());
  return event;
}

Value call_send(World& world, Arguments& arguments) {
  const Entity target = arguments.receiver();
  world.emit(read_event(arguments, target));
  return {};
}

Value call_after(World& world, Arguments& arguments) {
  const Entity target = arguments.receiver();
  const std::int64_t ticks = std::max<std::int64_t>(to_ticks(arguments.next<float>("delay_s", {0.0, 1e7})), 1);
  auto& timers = world.service<Timers>();
  if (timers.running.size() >= max_timers)
    throw CallError{fmt::format("{} timers are running already", max_timers), "look for one that is set on every tick"};
  Event event = read_event(arguments, target);
  timers.running.push_back({++timers.last_id, ticks, target, std::move(event)});
  return timers.last_id;
}

Value call_cancel_timer(World& world, Arguments& arguments) {
  const auto id = arguments.next<std::int64_t>("timer");
  return std::erase_if(world.service<Timers>().running, [id](const Timers::Timer& timer) { return timer.id == id; }) >
         0;
}

}  // namespace

void register_timers(Registry& registry) {
  registry.add_service<Timers>();
  registry.add_system(Phase::Input, "timers", count_down);
  registry.add_call({"send", Call::Effect::Changes, call_send});
  registry.add_call({"after", Call::Effect::Changes, call_after});
  registry.add_call({"cancel_timer", Call::Effect::Changes, call_cancel_timer});
}

}  // namespace gambol::world
