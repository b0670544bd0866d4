// Times whole frames of the gym at 1280x720: three ticks, as at 20 frames a second, and one picture.
// "Time" is on the wall, and "CPU" is that of every thread, a software renderer's included.

#include <benchmark/benchmark.h>
#include <epoxy/gl.h>
#include <fmt/format.h>

#include "gambol/player/playback.hpp"
#include "gambol/player/window.hpp"
#include "gambol/runtime/session.hpp"

namespace gambol {
namespace {

constexpr double frame_s = 1.0 / 20;
constexpr int frames_a_turn = 24;

/// The camera goes round the player, so that every side of the room counts.
void play_frames(benchmark::State& state, player::Window* window, const runtime::Game* game, const std::string& room,
                 render::Quality quality) {
  runtime::Session session{*game, 1};
  if (room != session.world().room().name && !session.world().travel(room, world::default_spawn))
    return state.SkipWithError("the gym has no such room");
  for (int tick = 0; tick < world::ticks_per_second; ++tick) session.step({});
  player::Playback playback{session.world(), [&] {
                              session.step({});
                              return true;
                            }};
  window->render_settings() = render::RenderSettings::for_quality(quality);

  int count = 0;
  double triangles = 0.0;
  const auto play_frame = [&] {
    playback.advance(frame_s);
    render::Frame frame = playback.frame();
    frame.view.yaw_rad += 2 * pi * static_cast<float>(count++ % frames_a_turn) / frames_a_turn;
    window->show(frame);
    glFinish();
  };
  for (int i = 0; i < frames_a_turn; ++i) play_frame();  // This compiles every shader.
  for ([[maybe_unused]] const auto _ : state) {
    play_frame();
    triangles += static_cast<double>(window->renderer().statistics().triangles);
  }
  state.counters["frames_per_s"] = {static_cast<double>(state.iterations()), benchmark::Counter::kIsRate};
  state.counters["triangles"] = {triangles, benchmark::Counter::kAvgIterations};
}

int run_frame_benchmarks() {
  Diagnostics diagnostics;
  const auto game = runtime::open_game(runtime::content_root() / "games" / "gym", diagnostics);
  const auto window = player::Window::open_off_screen();
  if (!window) diagnostics.error(window.error());
  for (const Error& error : diagnostics.errors()) fmt::print(stderr, "{}\n", error.text());
  if (!game || !window) return 1;

  benchmark::AddCustomContext("renderer", static_cast<const char*>(static_cast<const void*>(glGetString(GL_RENDERER))));
  for (const auto quality : {render::Quality::Low, render::Quality::Medium, render::Quality::High}) {
    for (const auto& [room, def] : game->def->rooms) {
      const std::string name = fmt::format("{}/{}", enum_names(quality)[static_cast<std::size_t>(quality)], room);
      benchmark::RegisterBenchmark(name.c_str(), play_frames, window->get(), &*game, room, quality)
          ->Iterations(2 * frames_a_turn)
          ->MeasureProcessCPUTime()
          ->UseRealTime()
          ->Unit(benchmark::kMillisecond);
    }
  }
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}

}  // namespace
}  // namespace gambol

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  return benchmark::ReportUnrecognizedArguments(argc, argv) ? 2 : gambol::run_frame_benchmarks();
}
