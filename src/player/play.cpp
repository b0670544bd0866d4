#include "gambol/player/play.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>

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

}  // namespace gambol::player
