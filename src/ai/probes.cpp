#include <fmt/format.h>

#include "gambol/ai/brain.hpp"
#include "gambol/ai/companion.hpp"
#include "gambol/world/probe.hpp"
#include "parts.hpp"

namespace gambol::ai {
namespace {

std::vector<world::Reading> read_brain(world::World& world, Entity entity) {
  const auto* brain = world.get<Brain>(entity);
  if (brain == nullptr) return {};
  std::vector<world::Reading> readings{
      {"state", fmt::format("{}, for {}{}", brain->state, world::seconds_text(brain->state_ticks),
                            brain->enabled ? "" : "; it is not enabled")}};
  if (!brain->previous.empty()) readings.push_back({"left " + brain->previous, brain->reason});
  for (const MachineDef::Arc& arc : brain->current().arcs) {
    const float wait_s = glm::mix(arc.after_s.x, arc.after_s.y, brain->patience);
    readings.push_back(
        {"to " + brain->def->machine.states[arc.to].name,
         (wait_s > 0.0f ? fmt::format("after {:.3g} s, ", wait_s) : "") + arc.when.explain(world, entity),
         {},
         true});
  }
  return readings;
}

std::string order_text(const world::World& world, const Order& order) {
  const std::string* target = world.last_name(order.target);
  return *to_value(order.kind).as<std::string>() + (target != nullptr ? " " + *target : "");
}

std::vector<world::Reading> read_companion(world::World& world, Entity entity) {
  std::vector<world::Reading> readings;
  const auto* self = world.get<Companion>(entity);
  if (self == nullptr) return readings;
  for (const Order& order : self->orders) readings.push_back({"order", order_text(world, order)});
  for (const Companion::Task& task : self->tasks) readings.push_back({"task", order_text(world, task.order)});
  if (self->gave_up) readings.push_back({"gave up", self->gave_up->reason});
  return readings;
}

}  // namespace

void register_probes(world::Registry& registry) {
  registry.add_extension(world::Probe{"Brain", read_brain});
  registry.add_extension(world::Probe{"Companion", read_companion});
}

}  // namespace gambol::ai
