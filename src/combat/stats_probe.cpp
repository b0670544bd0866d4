#include <fmt/format.h>

#include "gambol/combat/stats.hpp"
#include "gambol/world/probe.hpp"
#include "parts.hpp"

namespace gambol::combat {
namespace {

world::Reading status_reading(const world::World& world, const stats::Status& status) {
  world::Reading reading{status.name,
                         status.ticks_left ? world::seconds_text(*status.ticks_left) + " left" : "lasting"};
  if (status.stacks > 1) reading.text += fmt::format(", {} stacks", status.stacks);
  if (const std::string* source = world.last_name(status.source)) reading.text += ", from " + *source;
  if (status.ticks_left && status.duration_ticks > 0)
    reading.share = static_cast<float>(*status.ticks_left) / static_cast<float>(status.duration_ticks);
  return reading;
}

std::vector<world::Reading> read_sheet(world::World& world, Entity entity) {
  std::vector<world::Reading> readings;
  const auto* own = world.get<Stats>(entity);
  if (own == nullptr) return readings;
  for (const auto& [stat_name, base] : own->def->base) {
    if (const auto pool = stats::pool_of(stat_name)) {
      readings.push_back({std::string{*pool},
                          fmt::format("{:.4g} of {:.4g}", own->sheet.held(*pool), own->sheet.capacity(*pool)),
                          pool_share(world, entity, *pool)});
    }
    const stats::Explanation sum = own->sheet.explain(stat_name);
    const bool plain = sum.steps().size() == 1;
    readings.push_back({stat_name, plain ? fmt::format("{:g}", sum.result()) : sum.text(), {}, plain});
  }
  for (const stats::Status& status : own->sheet.statuses()) readings.push_back(status_reading(world, status));
  return readings;
}

}  // namespace

void register_probes(world::Registry& registry) {
  registry.add_extension(world::Probe{"Stats and statuses", read_sheet});
}

}  // namespace gambol::combat
