#pragma once

#include <span>

#include "gambol/player/shell.hpp"
#include "gambol/runtime/game.hpp"

namespace gambol::player {

/// A menu of games, each with its picture and description.
class Launcher {
 public:
  /// `look` gives it its theme and text. The window and the games must outlive it.
  Launcher(Window& window, const runtime::Game& look, std::span<const runtime::Game> games, Warn warn, int focus = 0);

  /// False once the user has chosen a game, or left.
  bool run_frame(double elapsed_s);

  /// Its place among the games.
  std::optional<int> chosen() const { return chosen_; }
  Shell& shell() { return shell_; }

 private:
  struct Cover {
    ui::Picture picture, backdrop;
  };

  ui::Page make_page();

  std::span<const runtime::Game> games_;
  Shell shell_;
  std::vector<Cover> covers_;  // One more on each frame, so that the window is not kept waiting for them all.
  ui::Picture backdrop_;
  std::optional<int> chosen_;
  bool left_ = false;
};

}  // namespace gambol::player
