#pragma once

#include <span>

#include "gambol/input/controls.hpp"

namespace gambol::runtime {

/// Moves each bit from its place among `names` to where its control is now, in case the game has gained or lost some.
input::Commands rebind(input::Commands commands, std::span<const std::string> names,
                       const input::ControlsDef& controls);

/// The tick that a snapshot was taken on, kept within bounds however damaged it is.
std::int64_t tick_of(const Value& snapshot);

}  // namespace gambol::runtime
