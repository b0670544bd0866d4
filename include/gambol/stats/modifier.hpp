#pragma once

#include <span>
#include <string>
#include <vector>

#include "gambol/core/fields.hpp"

/// Stats, pools, statuses and damage, for any engine; see docs/stats.md. Time is counted in the host's ticks.
namespace gambol::stats {

/// Changes one stat. A stat is its base, plus every `add`, times every `multiply`. It is worked out afresh whenever it
/// is read, so there is no bonus to take back when a modifier goes.
struct Modifier {
  float add = 0.0f;
  float multiply = 1.0f;
  std::vector<std::string>
      only;  ///< With any, it counts only for damage that has one of these as its ability or a tag.

  bool applies_to(std::span<const std::string> tags) const;
  /// As strong as this many of it together.
  Modifier times(int count) const;

  void visit_fields(FieldVisitor& visit);
};

/// By stat.
using Modifiers = NameMap<Modifier>;

}  // namespace gambol::stats
