#include "gambol/stats/status.hpp"

#include <algorithm>

#include "limits.hpp"

namespace gambol::stats {

std::span<const std::string_view> enum_names(Stacking /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"refresh", "extend", "stack", "separate", "ignore"});
  return names;
}

bool answers_to(const StatusLibrary& library, std::string_view status, std::string_view word) {
  const auto def = library.find(status);
  return status == word || (def != library.end() && std::ranges::count(def->second.tags, word) > 0);
}

void Status::visit_fields(FieldVisitor& visit) {
  visit("name", name);
  visit("source", source);
  visit("stacks", stacks, {1.0, 1000.0});
  visit("ticks_left", ticks_left, tick_range);
  visit("duration_ticks", duration_ticks, tick_range);
  visit("age_ticks", age_ticks, tick_range);
}

}  // namespace gambol::stats
