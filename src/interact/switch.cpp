#include "gambol/interact/switch.hpp"

#include <algorithm>

#include "gambol/world/zones.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

using world::World;

constexpr Range tick_count{0.0, 1e9};
constexpr int max_settling_rounds = 64;

bool carries(const World& world, const Wire& wire) { return is_on(world, world.find(wire.from)) != wire.negated; }

bool has_inputs(const Switch& self) { return self.sensed || !self.def->inputs.empty(); }

bool combined_input(const World& world, const Switch& self) {
  const auto count = std::ranges::count_if(self.def->inputs, [&](const Wire& wire) { return carries(world, wire); }) +
                     (self.sensed.value_or(false) ? 1 : 0);
  if (!has_inputs(self)) return false;
  if (self.def->logic == Logic::All) return count == std::ssize(self.def->inputs) + (self.sensed ? 1 : 0);
  return (count > 0) != (self.def->logic == Logic::None);
}

void turn(Switch& self, bool on) {
  self.on = on;
  self.timer_ticks = on ? world::to_ticks(self.def->timer_s) : 0;
  self.driven = on && self.timer_ticks == 0;
}

void obey_input(Switch& self, bool on) {
  if (self.def->logic != Logic::Toggle) {
    self.driven = on;
  } else if (on && !(self.on && (self.def->latch || self.kept))) {
    turn(self, !self.on);
  }
}

/// It writes to no `announced`, which is what other switches read.
void advance(const World& world, Switch& self) {
  if (const bool input = combined_input(world, self); input != std::exchange(self.input, input))
    self.delayed.push_back({world::to_ticks(self.def->delay_s), input});
  for (Switch::Change& change : self.delayed) {
    if (change.ticks_left-- == 0) obey_input(self, change.on);
  }
  std::erase_if(self.delayed, [](const Switch::Change& change) { return change.ticks_left < 0; });

  if (std::ranges::any_of(self.def->reset, [&](const Wire& wire) { return carries(world, wire); })) {
    turn(self, false);
    self.input = false;  // So that an input which is still on is heard afresh.
    self.delayed.clear();
  } else if (self.driven) {
    self.on = true;
    self.timer_ticks = world::to_ticks(self.def->timer_s);
  } else if (!self.def->latch && !self.kept) {
    self.on = self.on && self.timer_ticks > 0;
    self.timer_ticks = std::max<std::int64_t>(self.timer_ticks - 1, 0);
  }
}

void announce(World& world, Entity entity) {
  Switch* self = world.get<Switch>(entity);
  if (self == nullptr || self->on == std::exchange(self->announced, self->on)) return;
  world.emit({"switched", Value::table({{"entity", entity}, {"on", self->on}})});
  apply_settings(world, entity, self->on ? self->def->when_on : self->def->when_off);
}

/// Returns whether any changed. Only the last round may latch, or a wire that is yet to settle could trip it.
bool settle_once(World& world) {
  bool changed = false;
  for (Switch& self : world.all<Switch>()) {
    if (self.settled || !has_inputs(self) || self.def->delay_s > 0.0f) continue;
    self.input = combined_input(world, self);
    if (self.def->logic == Logic::Toggle) continue;
    self.driven = self.input || self.def->on;
    self.on = self.driven;
    changed = self.on != std::exchange(self.announced, self.on) || changed;
  }
  return changed;
}

/// A room begins with its wiring at rest: a lamp on `not lever` is lit, and has made no click.
void settle_new_switches(World& world) {
  if (std::ranges::all_of(world.all<Switch>(), &Switch::settled)) return;
  for (int round = 0; round < max_settling_rounds && settle_once(world);) ++round;
  for (std::size_t i = 0; i < world.all<Switch>().size(); ++i) {
    Switch& self = world.all<Switch>()[i];
    if (!std::exchange(self.settled, true))
      apply_settings(world, self.entity, self.on ? self.def->when_on : self.def->when_off);
  }
}

void update_switches(World& world) {
  for (const world::Trigger& trigger : world.all<world::Trigger>()) {
    if (Switch* self = world.get<Switch>(trigger.entity)) self->sensed = !trigger.inside.empty();
  }
  settle_new_switches(world);
  for (Switch& self : world.all<Switch>()) advance(world, self);
  // By place, since a component that is set may spawn, which moves the pool.
  for (std::size_t i = 0; i < world.all<Switch>().size(); ++i) announce(world, world.all<Switch>()[i].entity);
}

}  // namespace

void Switch::Change::visit_fields(FieldVisitor& visit) {
  visit("ticks_left", ticks_left, tick_count);
  visit("on", on);
}

void Switch::visit_fields(FieldVisitor& visit) {
  visit("on", on);
  visit("sensed", sensed);
  visit("input", input);
  visit("delayed", delayed);
  visit("driven", driven);
  visit("kept", kept);
  visit("timer_ticks", timer_ticks, tick_count);
  visit("announced", announced);
  visit("settled", settled);
}

void Switch::on_spawn(World& /*world*/) {
  turn(*this, def->on);
  announced = on;
}

void Switch::on_change(World& world) {
  if (on != announced) set_switch(world, entity, on);
}

bool is_on(const World& world, Entity entity) {
  const Switch* self = world.get<Switch>(entity);
  return self != nullptr && self->announced;
}

void set_switch(World& world, Entity entity, bool on) {
  Switch* self = world.get<Switch>(entity);
  if (self == nullptr) return;
  turn(*self, on);
  announce(world, entity);
}

void reset_switch(World& world, Entity entity) {
  Switch* self = world.get<Switch>(entity);
  if (self == nullptr) return;
  const bool follows = has_inputs(*self) && self->def->logic != Logic::Toggle;
  self->kept = false;
  turn(*self, follows ? self->input : self->def->on);
  if (follows) self->driven = self->input;
  announce(world, entity);
}

void register_switches(world::Registry& registry) {
  registry.add_component<Switch>();
  registry.add_system(world::Phase::Interaction, "switches", update_switches);
}

}  // namespace gambol::interact
