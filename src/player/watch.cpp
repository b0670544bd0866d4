#include "gambol/core/field_io.hpp"
#include "gambol/debugger/debugger.hpp"
#include "gambol/player/play.hpp"
#include "gambol/player/playback.hpp"
#include "gambol/ui/hud_view.hpp"
#include "pages.hpp"

namespace gambol::player {
namespace {

hud::Phrase replay_title(const world::GameDef& game) {
  return {"replay.title", Value::table({{"game", to_value(title_text(game))}})};
}

class Viewer {
 public:
  Viewer(Window& window, runtime::Session& session, const runtime::Replay& replay, std::function<bool()> after_tick,
         const Warn& warn)
      : session_(session),
        after_tick_(std::move(after_tick)),
        shell_(window, session.game().def, replay_title(*session.game().def), warn),
        debugger_(session, {[this] { return shell_.mapper().take(world::tick_s); }, warn}, &replay),
        hud_(std::in_place, window.renderer()) {
    restart_playback();
  }

  bool run_frame(double elapsed_s) {
    const Shell::Polled polled = shell_.poll(static_cast<float>(elapsed_s));
    follow_debugger(elapsed_s);
    if (polled.pause && !debugger_.is_open()) shell_.in_menu() ? shell_.close() : open_pause();
    shell_.audio().set_paused(shell_.in_menu() || debugger_.is_paused());
    if (!shell_.in_menu()) playback_->advance(debugger_.game_time_s(elapsed_s));
    if (polled.closed || quit_ || debugger_.is_over()) return false;
    draw(elapsed_s);
    return true;
  }

  const runtime::Timeline& timeline() const { return debugger_.timeline(); }

 private:
  void restart_playback() {
    playback_.emplace(session_.world(), [this] {
      if (!debugger_.step()) return false;
      shell_.audio().hear(session_.world());
      quit_ = !after_tick_();
      return !quit_;
    });
    playback_->set_shake_scale(shell_.settings().shake);
  }

  void follow_debugger(double elapsed_s) {
    const debugger::Debugger::Changes changes = debugger_.update(elapsed_s);
    if (changes.reloaded) {
      shell_.change_game(session_.game().def, replay_title(*session_.game().def));
      hud_.emplace(shell_.window().renderer());
    }
    if (changes.summoned) shell_.close_all();
    if (changes.moved) restart_playback();
    shell_.set_captures_mouse(debugger_.is_live() && !debugger_.is_open());
  }

  void open_pause() {
    const auto resume = [this] { shell_.close(); };
    shell_.open(fixed({ui::Page::Layout::Left,
                       {"menu.paused"},
                       {},
                       {button({"menu.resume"}, resume), button({"menu.quit"}, [this] { quit_ = true; })},
                       resume}));
  }

  void draw(double elapsed_s) {
    render::Frame frame = debugger_.is_live() ? playback_->frame(shell_.mapper()) : playback_->frame();
    ui::Kit& kit = shell_.begin_frame();
    frame.view = debugger_.free_view().value_or(frame.view);
    if (!shell_.in_menu() && !debugger_.hides_hud()) hud_->draw(kit, session_.world(), frame);
    shell_.show(&frame, static_cast<float>(elapsed_s), [&] { debugger_.draw(frame.view, elapsed_s); });
  }

  runtime::Session& session_;
  std::function<bool()> after_tick_;
  Shell shell_;
  debugger::Debugger debugger_;
  std::optional<ui::HudView> hud_;
  std::optional<Playback> playback_;
  bool quit_ = false;
};

}  // namespace

std::optional<std::int64_t> watch(Window& window, runtime::Session& session, const runtime::Replay& replay,
                                  const std::function<bool()>& after_tick, const Warn& warn) {
  Viewer viewer{window, session, replay, after_tick, warn};
  run_frames([&](double elapsed_s) { return viewer.run_frame(elapsed_s); });
  return viewer.timeline().diverged_at();
}

}  // namespace gambol::player
