#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "gambol/player/settings.hpp"
#include "gambol/player/window.hpp"
#include "gambol/ui/menu.hpp"
#include "gambol/ui/painter.hpp"

namespace gambol::player {

/// Hears of a problem that does not stop the program.
using Warn = std::function<void(const Error& warning)>;
inline void ignore_warning(const Error& /*warning*/) {}

/// What the launcher, a game and a replay all have: the user's settings, put to work on the window, the controls and
/// the sound; and a stack of menus.
class Shell {
 public:
  /// Called whenever the page is needed, so that it always shows things as they are.
  using PageMaker = std::function<ui::Page()>;
  struct Polled {
    bool closed = false;  ///< The user has closed the window.
    bool pause = false;   ///< They have pressed a button that pauses.
  };

  /// The game gives it its theme, text, controls and sounds. `title` is the window's.
  Shell(Window& window, std::shared_ptr<const world::GameDef> game, hud::Phrase title, Warn warn);
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  // A frame is these three, in order.

  /// Reads the devices, and works the open menu with them.
  Polled poll(float elapsed_s);
  /// Clears the canvas, for whatever goes beneath the menu.
  ui::Kit& begin_frame();
  /// With no scene, the canvas must cover the whole window. `draw_on_top` may use OpenGL.
  void show(const render::Frame* scene, float elapsed_s, const std::function<void()>& draw_on_top = {});

  // Menus.

  void open(PageMaker make, int focus = 0);
  void close();
  void close_all();
  /// Asks first. The focus starts on the answer that does nothing.
  void confirm(const hud::Phrase& question, const hud::Phrase& detail, const hud::Phrase& yes,
               const std::function<void()>& action);
  void tell(const hud::Phrase& heading, const Error& error);
  /// A line in a corner, for a moment.
  void toast(hud::Phrase text, bool is_bad = false);

  bool in_menu() const { return !menus_.empty(); }
  // These two need a menu to be open.
  ui::Page page() const { return menus_.back().make(); }
  const ui::Menu& menu() const { return menus_.back().menu; }

  // Settings.

  const Settings& settings() const { return settings_; }
  render::Quality quality() const { return settings_.quality.value_or(usual_quality_); }
  /// This game's part of Settings::held_controls.
  std::span<const std::string> held_controls() const;
  /// Applies and stores the change, and any that was made to the mapper's bindings.
  void change_settings(const std::function<void(Settings&)>& change = [](Settings& /*settings*/) {});
  /// Whether the mouse is taken while no menu is open.
  void set_captures_mouse(bool captures);

  /// For an edited version of its game. Open pages must be opened again, and sounds start afresh.
  void change_game(std::shared_ptr<const world::GameDef> game, hud::Phrase title);

  const world::GameDef& game() const { return *game_; }
  const std::string& language() const { return kit_->language(); }
  /// In the language in use.
  std::string words(const hud::Phrase& phrase) const;
  Window& window() { return window_; }
  input::Mapper& mapper() { return mapper_; }
  audio::Audio& audio() { return audio_; }
  void warn(const Error& warning) const { warn_(warning); }

 private:
  struct OpenMenu {
    PageMaker make;
    ui::Menu menu;
  };
  struct Toast {
    hud::Phrase text;
    bool is_bad = false;
    float left_s = 0.0f;
  };

  void apply_settings();
  void respond(const ui::Menu::Response& response);
  void follow_menus();
  void draw_toast(float elapsed_s);

  Window& window_;
  std::shared_ptr<const world::GameDef> game_;
  hud::Phrase title_;
  Warn warn_;
  Settings settings_;
  render::Quality usual_quality_ = render::default_quality();
  input::ControlsDef controls_;  // A copy, so that an edit to anything else lets go of no key.
  input::Mapper mapper_;
  audio::Audio audio_;
  ui::Painter painter_;
  std::optional<ui::Kit> kit_;
  std::deque<OpenMenu> menus_;
  Toast toast_;
  std::string shown_title_;
  bool captures_mouse_ = false;
};

}  // namespace gambol::player
