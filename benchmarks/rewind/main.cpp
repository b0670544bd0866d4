// Plays each bundled game for ten minutes, or the crowd for half of one, then times seeks to moments all over its
// timeline, and a reload. The input is its walkthrough, begun again whenever that ends, or else the monkey's. Times are
// of the CPU.

#include <algorithm>
#include <ctime>

#include <benchmark/benchmark.h>

#include "gambol/runtime/bots.hpp"
#include "gambol/runtime/playtests.hpp"
#include "gambol/runtime/timeline.hpp"

namespace gambol {
namespace {

constexpr int seeks = 100;

template <class Work>
double cpu_ms(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::vector<input::Commands> input_for(const runtime::Game& game, std::int64_t ticks) {
  std::vector<input::Commands> input;
  if (std::ranges::count(runtime::playtest_names(game.folder), "walkthrough") == 0) {
    for (std::int64_t tick = 1; tick <= ticks; ++tick)
      input.push_back(runtime::bot_commands(runtime::Bot::Monkey, game.def->controls, 1, tick));
    return input;
  }
  runtime::Session session{game, 1};
  runtime::run_playtest(session, "walkthrough");
  const runtime::Replay replay = session.replay();
  for (const auto& stretch : replay.parts.front().input) input.insert(input.end(), stretch.ticks, stretch.commands);
  return input;
}

void rewind_game(benchmark::State& state, const std::string& name) {
  const Path folder = runtime::content_root() / "games" / name;
  Diagnostics diagnostics;
  const auto game = runtime::open_game(folder, diagnostics);
  if (!game) return state.SkipWithError("the game has errors");
  const std::int64_t ticks = state.range(0) * world::ticks_per_second;
  const std::vector<input::Commands> input = input_for(*game, ticks);
  if (input.empty()) return state.SkipWithError("its walkthrough plays no tick");

  runtime::Session session{*game, 1};
  runtime::Timeline timeline{session};
  double keyframe_ticks_ms = 0.0;
  double other_ticks_ms = 0.0;
  for (std::int64_t done = 0; done < ticks; ++done) {
    if (done > 0 && done % std::ssize(input) == 0) session.restart();
    const double ms = cpu_ms([&] { timeline.step(input[done % std::ssize(input)]); });
    (session.world().tick() % world::ticks_per_second == 0 ? keyframe_ticks_ms : other_ticks_ms) += ms;
  }

  Random random{1};
  std::vector<double> seek_ms;
  for ([[maybe_unused]] const auto _ : state) {
    const auto moment = static_cast<std::int64_t>(random.bits() % static_cast<std::uint64_t>(timeline.last()));
    seek_ms.push_back(cpu_ms([&] { benchmark::DoNotOptimize(timeline.seek(moment).has_value()); }));
    if (timeline.now() != moment) return state.SkipWithError("a seek fell short");
  }
  std::ranges::sort(seek_ms);
  state.counters["median_seek_ms"] = seek_ms[seek_ms.size() / 2];
  state.counters["worst_seek_ms"] = seek_ms.back();
  state.counters["megabytes"] = static_cast<double>(timeline.size_bytes()) / 1e6;
  state.counters["tick_ms"] = other_ticks_ms / static_cast<double>(ticks - state.range(0));
  state.counters["snapshot_tick_ms"] = keyframe_ticks_ms / static_cast<double>(state.range(0));
  state.counters["reload_ms"] = cpu_ms([&] {
    benchmark::DoNotOptimize(
        timeline.reload(runtime::open_game(folder, diagnostics, game->def->registry).value()).has_value());
  });
}

}  // namespace
}  // namespace gambol

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  for (const std::string& name : gambol::runtime::bundled_games()) {
    auto* timed = benchmark::RegisterBenchmark(name.c_str(), gambol::rewind_game, name);
    timed->ArgName("seconds")
        ->Arg(name == "crowd" ? 30 : 600)
        ->Iterations(gambol::seeks)
        ->Unit(benchmark::kMillisecond);
    if (name == "gym") timed->Arg(2);  // Short enough for a test that it still runs.
  }
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
