#pragma once

#include <span>

namespace gambol::ai {

/// Moves bearings round a circle until each is `gap_rad` from the next, or as near that as there is room for.
/// They must be in rising order, within one turn. They keep their order, and a bunch stays centred where it was.
void spread_bearings(std::span<float> bearings_rad, float gap_rad);

}  // namespace gambol::ai
