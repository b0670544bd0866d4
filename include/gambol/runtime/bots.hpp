#pragma once

#include "gambol/input/controls.hpp"

namespace gambol::runtime {

enum class Bot : std::uint8_t { Idle, Walk, Sprint, Monkey };

inline std::span<const std::string_view> enum_names(Bot /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"idle", "walk", "sprint", "monkey"});
  return names;
}

/// What a bot does on a tick, counted from 1. It remembers nothing, so it can take up a saved game anywhere.
input::Commands bot_commands(Bot bot, const input::ControlsDef& controls, std::uint64_t seed, std::int64_t tick);

}  // namespace gambol::runtime
