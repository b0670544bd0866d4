#pragma once

#include "gambol/debugger/debugger.hpp"
#include "gambol/player/playback.hpp"
#include "gambol/player/shell.hpp"
#include "gambol/runtime/session.hpp"
#include "gambol/runtime/slots.hpp"
#include "gambol/ui/hud_view.hpp"

namespace gambol::player {

struct PlayOptions {
  bool title = true;      ///< Whether it opens on the title screen, or goes straight into the session.
  bool launcher = false;  ///< Whether there is one to go back to.
  bool debugger = false;  ///< Whether it can be rewound and inspected, and follows edits to its files.
  std::function<void()> after_tick = [] {};
  Warn warn = ignore_warning;
};

/// One game in a window, from its title screen to its ending.
class Player {
 public:
  enum class State : std::uint8_t { Title, Playing, Paused, Ended, BackToLauncher, Quit };

  /// The window and the session must outlive it.
  Player(Window& window, runtime::Session& session, PlayOptions options);

  /// False once the user has left, or the world has failed.
  bool run_frame(double elapsed_s);

  State state() const { return state_; }
  Shell& shell() { return shell_; }
  const std::optional<debugger::Debugger>& debugger() const { return debugger_; }

 private:
  void follow_debugger(double elapsed_s);
  void follow_edit();
  input::Commands take_input();
  bool step();
  void advance(double elapsed_s);
  void draw(float elapsed_s);
  void show(const render::Frame* scene, float elapsed_s);

  /// Each page is the root of its menus.
  void enter(State state, ui::Page page);
  void open_title();
  void open_pause();
  void open_ending();
  void resume();
  /// For when the session has gone to another moment.
  void play_afresh();

  void start_new_game();
  void retry();
  void load(int slot);
  void save(int slot);
  Result<> write_slot(int slot);
  /// `action`, after a question if it would lose progress.
  std::function<void()> guarded(const char* label_key, const std::function<void()>& action);

  runtime::Session& session_;
  PlayOptions options_;
  Shell shell_;
  std::optional<debugger::Debugger> debugger_;
  std::optional<ui::HudView> hud_;
  runtime::SaveSlots slots_;
  State state_ = State::Playing;
  std::optional<Playback> playback_;
  std::int64_t saved_tick_ = 0;
  std::int64_t ticks_since_outcome_ = 0;

  // What stands behind the title: a picture, or else the game as it begins.
  ui::Picture title_picture_;
  std::optional<world::World> title_world_;
  double title_age_s_ = 0.0;
};

}  // namespace gambol::player
