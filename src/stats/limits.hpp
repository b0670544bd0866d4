#pragma once

#include <algorithm>

#include "gambol/core/fields.hpp"

namespace gambol::stats {

inline constexpr Range tick_range{0.0, 1e15};

/// Multipliers compound. This keeps any pile of them finite, and within what a save can read back.
inline float bounded(float number) {
  return std::clamp(number, static_cast<float>(Range{}.low), static_cast<float>(Range{}.high));
}

}  // namespace gambol::stats
