#pragma once

#include "gambol/player/shell.hpp"

namespace gambol::player {

/// Makes SIGTERM, SIGINT and SIGHUP end run_frames() in good order, and not the whole process at once.
void catch_stop_signals();

/// Calls `frame` with the seconds since the last call, until it returns false or a signal asks to stop. This is what
/// drives a Player or a Launcher.
void run_frames(const std::function<bool(double elapsed_s)>& frame);

/// Shows a world at its true speed, with its HUD and sound. `step` runs one tick, or returns false if there are no
/// more.
void watch(Window& window, const world::World& world, const std::function<bool()>& step, Warn warn = ignore_warning);

}  // namespace gambol::player
