// Times whole frames of the gym and the crowd at 1280x720: three ticks, as at 20 frames a second, and one picture.
// "Time" is on the wall, and "CPU" is that of every thread, a software renderer's included.

#include <cmath>

#include <benchmark/benchmark.h>
#include <epoxy/gl.h>
#include <fmt/format.h>

#include "draw_list.hpp"
#include "gambol/player/playback.hpp"
#include "gambol/player/window.hpp"
#include "gambol/runtime/session.hpp"
#include "shadows.hpp"

namespace gambol {
namespace {

constexpr double frame_s = 1.0 / 20;
constexpr int frames_a_turn = 24;

/// The camera goes round the player, so that every side of the room counts.
void play_frames(benchmark::State& state, player::Window* window, const runtime::Game* game, const std::string& room,
                 const render::RenderSettings& settings) {
  runtime::Session session{*game, 1};
  if (room != session.world().room().name && !session.world().travel(room, world::default_spawn))
    return state.SkipWithError("the game has no such room");
  for (int tick = 0; tick < world::ticks_per_second; ++tick) session.step({});
  player::Playback playback{session.world(), [&] {
                              session.step({});
                              return true;
                            }};
  window->render_settings() = settings;

  int count = 0;
  double triangles = 0.0;
  double draws = 0.0;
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
    draws += window->renderer().statistics().draws;
  }
  state.counters["frames_per_s"] = {static_cast<double>(state.iterations()), benchmark::Counter::kIsRate};
  state.counters["draws"] = {draws, benchmark::Counter::kAvgIterations};
  state.counters["triangles"] = {triangles, benchmark::Counter::kAvgIterations};
}

/// Our share of a frame of a crowd, which a graphics card cannot take over: capturing a tick, easing, culling for the
/// camera and three shadow maps, posing the skins, and sorting. There is one character to 4 square metres.
void build_crowd_frames(benchmark::State& state, const runtime::Game* game) {
  runtime::Session session{*game, 1};
  world::World& world = session.world();
  const auto count = static_cast<int>(state.range(0));
  const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
  const Vec3 middle = world.transform(world.player()).position;
  for (int i = 0; i < count; ++i)
    world.spawn(*game->def->prefabs.at("character"), {middle + Vec3{2 * (i % side) - side, 0, i / side * 2 - side}});

  const render::RenderSettings settings;
  render::GpuAssets assets;
  render::DrawList list;
  render::Frame before;
  render::Frame after;
  int turns = 0;
  const auto build = [&] {
    before = std::exchange(after, render::capture(world, std::move(before)));
    render::Frame frame = render::interpolate(before, after, 0.5f);
    frame.view.yaw_rad += 2 * pi * static_cast<float>(turns++) / frames_a_turn;
    const render::Lens lens{frame.view, {1280, 720}};
    list.fill(frame, lens, render::SunCascades{frame, lens, settings}.views, {}, settings, assets);
  };
  for (int i = 0; i < frames_a_turn; ++i) build();  // This uploads every mesh.
  for ([[maybe_unused]] const auto _ : state) build();
  state.counters["s_a_character"] = {static_cast<double>(count),
                                     benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

int run_frame_benchmarks() {
  Diagnostics diagnostics;
  const auto gym = runtime::open_game(runtime::content_root() / "games" / "gym", diagnostics);
  const auto crowd = runtime::open_game(runtime::content_root() / "games" / "crowd", diagnostics);
  const auto window = player::Window::open_off_screen();
  if (!window) diagnostics.error(window.error());
  for (const Error& error : diagnostics.errors()) fmt::print(stderr, "{}\n", error.text());
  if (!gym || !crowd || !window) return 1;

  benchmark::AddCustomContext("renderer", static_cast<const char*>(static_cast<const void*>(glGetString(GL_RENDERER))));
  const auto add = [&](std::string_view kind, const runtime::Game& game, const std::string& room,
                       const render::RenderSettings& settings) {
    benchmark::RegisterBenchmark(fmt::format("{}/{}", kind, room).c_str(), play_frames, window->get(), &game, room,
                                 settings)
        ->Iterations(2 * frames_a_turn)
        ->MeasureProcessCPUTime()
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
  };
  for (const auto quality : {render::Quality::Low, render::Quality::Medium, render::Quality::High}) {
    const std::string_view name = enum_names(quality)[static_cast<std::size_t>(quality)];
    for (const auto& [room, def] : gym->def->rooms) add(name, *gym, room, render::RenderSettings::for_quality(quality));
  }
  auto low = render::RenderSettings::for_quality(render::Quality::Low);
  add("low", *crowd, crowd->def->start_room, low);
  low.crowd_error_px = 0.0f;
  add("whole_figures", *crowd, crowd->def->start_room, low);
  benchmark::RegisterBenchmark("build_crowd", build_crowd_frames, &*gym)
      ->Arg(1'000)
      ->Arg(10'000)
      ->Iterations(2 * frames_a_turn)
      ->Unit(benchmark::kMillisecond);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}

}  // namespace
}  // namespace gambol

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  return benchmark::ReportUnrecognizedArguments(argc, argv) ? 2 : gambol::run_frame_benchmarks();
}
