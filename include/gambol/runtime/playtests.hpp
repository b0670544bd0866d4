#pragma once

#include <functional>
#include <span>

#include "gambol/runtime/session.hpp"

namespace gambol::runtime {

/// The names of the Lua files in a game's playtests/, in order.
std::vector<std::string> playtest_names(const Path& game_folder);

/// Finds the faults in a game's playtests that show without running them.
void check_playtests(const Path& game_folder, Diagnostics& diagnostics);

struct PlaytestResult {
  std::string name;
  std::optional<Error> failure;
  std::int64_t ticks = 0;
};

/// Plays one playtest on a session that has just begun, and leaves it recorded there.
/// `after_tick` is called after each step.
PlaytestResult run_playtest(Session& session, const std::string& name, const std::function<void()>& after_tick = {});

/// A report in the JUnit XML that CI services read.
std::string junit_report(std::string_view suite, std::span<const PlaytestResult> results);

}  // namespace gambol::runtime
