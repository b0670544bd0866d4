#pragma once

#include "gambol/player/shell.hpp"
#include "gambol/runtime/session.hpp"

namespace gambol::player {

/// Makes SIGTERM, SIGINT and SIGHUP end run_frames() in good order, and not the whole process at once.
void catch_stop_signals();

/// Calls `frame` with the seconds since the last call, until it returns false or a signal asks to stop. This is what
/// drives a Player or a Launcher.
void run_frames(const std::function<bool(double elapsed_s)>& frame);

/// Shows a replay at its true speed, with its HUD and sound, and the debugger at hand. The session must come from
/// Session::opening(). It ends with the replay, unless the debugger has been used, or when `after_tick` returns false.
/// Gives Timeline::diverged_at().
std::optional<std::int64_t> watch(Window& window, runtime::Session& session, const runtime::Replay& replay,
                                  const std::function<bool()>& after_tick, const Warn& warn = ignore_warning);

}  // namespace gambol::player
