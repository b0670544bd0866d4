#include "gambol/player/play.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>

#include "gambol/player/playback.hpp"

namespace gambol::player {
namespace {

using Clock = std::chrono::steady_clock;

/// Where nothing waits for the screen, as in a hidden window, this keeps a core from spinning.
constexpr std::chrono::milliseconds shortest_frame{2};

std::atomic<bool> stop_asked = false;  // NOLINT(*-non-const-global-variables): a signal handler can reach nothing else.

void run_frames(Window& window, input::Mapper& mapper, Playback& playback,
                const std::function<render::Frame()>& frame) {
  window.show(frame());  // The first one compiles shaders, and that time should not be played.
  for (Clock::time_point last = Clock::now(); !stop_asked && window.poll(mapper);) {
    const Clock::time_point now = Clock::now();
    if (!playback.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count())) return;
    window.show(frame());
    std::this_thread::sleep_until(now + shortest_frame);
  }
}

}  // namespace

void catch_stop_signals() {
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) std::signal(signal, [](int /*signal*/) { stop_asked = true; });
}

void play(Window& window, runtime::Session& session, const std::function<void()>& after_tick) {
  input::Mapper mapper{session.game().def->controls};
  Playback playback{session.world(), [&] {
                      session.step(mapper.take(world::tick_s));
                      after_tick();
                      return !session.world().failure();
                    }};
  Window::capture_mouse(true);
  run_frames(window, mapper, playback, [&] { return playback.frame(mapper); });
}

void watch(Window& window, const world::World& world, std::function<bool()> step) {
  input::Mapper unheard{world.game().controls};
  Playback playback{world, std::move(step)};
  run_frames(window, unheard, playback, [&] { return playback.frame(); });
}

}  // namespace gambol::player
