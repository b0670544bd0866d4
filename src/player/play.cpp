#include "gambol/player/play.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>

#include "gambol/core/field_io.hpp"
#include "gambol/player/playback.hpp"
#include "gambol/ui/hud_view.hpp"
#include "pages.hpp"

namespace gambol::player {
namespace {

using Clock = std::chrono::steady_clock;

/// Where nothing waits for the screen, as in a hidden window, this keeps a core from spinning.
constexpr std::chrono::milliseconds shortest_frame{2};

std::atomic<bool> stop_asked = false;  // NOLINT(*-non-const-global-variables): a signal handler can reach nothing else.

}  // namespace

void catch_stop_signals() {
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) std::signal(signal, [](int /*signal*/) { stop_asked = true; });
}

void run_frames(const std::function<bool(double elapsed_s)>& frame) {
  if (stop_asked || !frame(0.0)) return;  // The first one compiles shaders, and that time should not be played.
  for (Clock::time_point last = Clock::now(); !stop_asked;) {
    const Clock::time_point now = Clock::now();
    if (!frame(std::chrono::duration<double>(now - std::exchange(last, now)).count())) return;
    std::this_thread::sleep_until(now + shortest_frame);
  }
}

void watch(Window& window, const world::World& world, const std::function<bool()>& step, Warn warn) {
  const std::shared_ptr<const world::GameDef> game{std::shared_ptr<void>{},
                                                   &world.game()};  // The world keeps it alive.
  Shell shell{window, game, {"replay.title", Value::table({{"game", to_value(title_text(*game))}})}, std::move(warn)};
  ui::HudView hud{window.renderer()};
  Playback playback{world, [&] {
                      if (!step()) return false;
                      shell.audio().hear(world);
                      return true;
                    }};
  playback.set_shake_scale(shell.settings().shake);

  bool quit = false;
  const auto resume = [&] { shell.close(); };
  const ui::Page paused{ui::Page::Layout::Left,
                        {"menu.paused"},
                        {},
                        {button({"menu.resume"}, resume), button({"menu.quit"}, [&] { quit = true; })},
                        resume};
  run_frames([&](double elapsed_s) {
    const Shell::Polled polled = shell.poll(static_cast<float>(elapsed_s));
    if (polled.pause) shell.in_menu() ? shell.close() : shell.open(fixed(paused));
    shell.audio().set_paused(shell.in_menu());
    if (polled.closed || quit || (!shell.in_menu() && !playback.advance(elapsed_s))) return false;
    const render::Frame frame = playback.frame();
    ui::Kit& kit = shell.begin_frame();
    if (!shell.in_menu()) hud.draw(kit, world, frame);
    shell.show(&frame, static_cast<float>(elapsed_s));
    return true;
  });
}

}  // namespace gambol::player
