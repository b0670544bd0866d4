#include <fmt/format.h>

#include "gambol/interact/switch.hpp"
#include "gambol/world/probe.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

const char* on_or_off(bool on) { return on ? "on" : "off"; }
Color signal_color(bool on) { return on ? world::Sketch::on : world::Sketch::off; }
Vec3 terminal_of(const world::World& world, Entity entity) { return world.transform(entity).position + y_axis * 0.4f; }

std::vector<world::Reading> read_signals(world::World& world, Entity entity) {
  const auto* self = world.get<Switch>(entity);
  if (self == nullptr) return {};
  std::vector<world::Reading> readings{{"switch", on_or_off(self->on)}};
  if (self->sensed) readings.push_back({"what it senses", on_or_off(*self->sensed)});
  for (const auto& [role, wires] : {std::pair{"input", &self->def->inputs}, std::pair{"reset", &self->def->reset}}) {
    for (const Wire& wire : *wires) {
      readings.push_back({role, fmt::format("{}{}: {}", wire.negated ? "not " : "", wire.from,
                                            on_or_off(is_on(world, world.find(wire.from)) != wire.negated))});
    }
  }
  if (self->timer_ticks > 0) readings.push_back({"timer", world::seconds_text(self->timer_ticks) + " left"});
  return readings;
}

void draw_switches(const world::World& world, world::Sketch& sketch) {
  for (const Switch& self : world.all<Switch>()) {
    sketch.label(terminal_of(world, self.entity), world.info(self.entity).name, signal_color(self.on));
    for (const auto* wires : {&self.def->inputs, &self.def->reset}) {
      for (const Wire& wire : *wires) draw_wire(world, wire, self.entity, sketch);
    }
  }
}

}  // namespace

void draw_wire(const world::World& world, const Wire& wire, Entity to, world::Sketch& sketch) {
  if (const Entity from = world.find(wire.from))
    sketch.arrow(terminal_of(world, from), terminal_of(world, to), signal_color(is_on(world, from) != wire.negated));
}

void register_probes(world::Registry& registry) {
  registry.add_extension(world::Probe{"Wiring", read_signals});
  registry.add_extension(world::Overlay{"Wiring", draw_switches});
}

}  // namespace gambol::interact
