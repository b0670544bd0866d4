#pragma once

#include "gambol/player/window.hpp"
#include "gambol/runtime/session.hpp"

namespace gambol::player {

/// Makes SIGTERM, SIGINT and SIGHUP end play() and watch() in good order, and not the whole process at once.
void catch_stop_signals();

/// Lets the user play until they close the window, or the world fails. `after_tick` is called after each step.
void play(Window& window, runtime::Session& session, const std::function<void()>& after_tick);

/// Shows a world at its true speed. `step` runs one tick, or returns false if there are no more.
void watch(Window& window, const world::World& world, std::function<bool()> step);

}  // namespace gambol::player
