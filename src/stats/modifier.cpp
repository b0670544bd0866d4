#include "gambol/stats/modifier.hpp"

#include <algorithm>

#include "limits.hpp"

namespace gambol::stats {

bool Modifier::applies_to(std::span<const std::string> tags) const {
  return only.empty() || std::ranges::find_first_of(only, tags) != only.end();
}

Modifier Modifier::times(int count) const {
  Modifier all{.add = bounded(add * static_cast<float>(count)), .only = only};
  for (int i = 0; i < count; ++i) all.multiply = bounded(all.multiply * multiply);
  return all;
}

void Modifier::visit_fields(FieldVisitor& visit) {
  visit("add", add);
  visit("multiply", multiply, non_negative);
  visit("only", only);
}

}  // namespace gambol::stats
