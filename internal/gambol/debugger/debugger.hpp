#pragma once

#include <functional>
#include <memory>

#include "gambol/runtime/profile.hpp"
#include "gambol/runtime/timeline.hpp"

namespace gambol::debugger {

/// Rewinding, live editing and the panels that F1 opens, over a game in a window; see docs/debugger.md.
/// It hears the keyboard and mouse of the SDL window whose OpenGL context is current, which must outlive it.
class Debugger {
 public:
  struct Host {
    /// What the player has asked for since it was last called.
    std::function<input::Commands()> take_input;
    /// Hears why an edit was refused.
    std::function<void(const Error&)> warn;
  };
  /// What the host must follow.
  struct Changes {
    bool summoned = false;  ///< The user has asked to see the game, so any menu should close.
    bool moved = false;     ///< The session has stopped or jumped, and may have another World.
    bool reloaded = false;  ///< It has another Game too.
  };

  /// With a replay it plays that, and the session must come from Session::opening(). The session must outlive it.
  Debugger(runtime::Session& session, Host host, const runtime::Replay* replay = nullptr);
  ~Debugger();
  Debugger(const Debugger&) = delete;
  Debugger& operator=(const Debugger&) = delete;

  // A frame is these, in order.

  /// Call it once the window's events have been polled. With no game in view, it only follows the files.
  Changes update(double elapsed_s, bool game_in_view = true);
  /// How much of that time the game should be given: none while it is paused.
  double game_time_s(double elapsed_s) const;
  /// Runs a tick, from the player's input or the recorded. False if there is none to run.
  bool step();
  /// The free camera's view, which should replace the game's. Nothing unless that is in use.
  std::optional<camera::View> free_view() const;
  bool hides_hud() const;
  /// Over the finished picture, which was seen from `view`.
  void draw(const camera::View& view, double elapsed_s);

  /// While it is, it needs the mouse.
  bool is_open() const;
  bool is_paused() const;
  /// Whether the player's input is what drives the game.
  bool is_live() const;
  /// The replay has ended or the world has failed, and nobody has used the debugger or edited a file.
  bool is_over() const;
  Entity selected() const;
  /// What is on the screen about a refused edit or a failed world.
  std::vector<Error> errors() const;
  const runtime::Timeline& timeline() const;
  /// Of the last whole second that step() has run.
  const runtime::Profile& profile() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gambol::debugger
