// Times whole ticks with no window: of the crowd, and of each game that has a walkthrough. With --profile, it also
// prints where the time goes.

#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/runtime/playtests.hpp"
#include "gambol/runtime/profile.hpp"
#include "gambol/script/script.hpp"
#include "heap.hpp"

namespace gambol {
namespace {

constexpr int citizens_in_a_square = 1000;
constexpr float square_spacing_m = 100.0f;

std::optional<runtime::Game> open_bundled(const std::string& name) {
  Diagnostics diagnostics;
  return runtime::open_game(runtime::content_root() / "games" / name, diagnostics);
}

/// Lays copies of the square beside it, so that more people are no more crowded.
void repeat_square(world::RoomDef& room, int squares) {
  const std::vector<world::Placement> one = room.placements;
  for (int copy = 1; copy < squares; ++copy) {
    const glm::ivec3 place{copy % 4, 0, copy / 4};
    for (world::Placement placement : one) {
      placement.name += fmt::format(" {}", copy);
      placement.transform.position += Vec3{place} * square_spacing_m;
      room.placements.push_back(std::move(placement));
    }
  }
}

std::unique_ptr<world::World> make_crowd(const runtime::Game& game, std::int64_t citizens, int threads) {
  auto world = std::make_unique<world::World>(game.def, 1, threads);
  world->get<script::Script>(world->find("game"))->state.set("citizens", citizens);
  return world;
}

void print(const runtime::Profile& profile) {
  for (const runtime::Profile::Row& row : profile.rows()) {
    const double mean_us = 1000 * row.total_ms / static_cast<double>(profile.ticks());
    if (mean_us >= 1.0)
      fmt::print("  {:24} {:9.1f} us a tick, {:9.1f} at worst\n", row.name, mean_us, 1000 * row.worst_ms);
  }
}

/// Shows that the work is being done.
void count_walkers_and_clips(const world::World& world, benchmark::State& state) {
  const auto movers = world.all<character::Mover>();
  const auto walks = [](const character::Mover& mover) { return glm::length(mover.velocity_mps) > 0.2f; };
  std::size_t clips = 0;
  for (const character::Animator& animator : world.all<character::Animator>())
    clips += animator.graph.playing(0).size();
  const auto count = static_cast<double>(movers.size());
  state.counters["characters"] = count;
  state.counters["walking"] = static_cast<double>(std::ranges::count_if(movers, walks)) / count;
  state.counters["clips_each"] = static_cast<double>(clips) / count;
}

void tick_crowd(benchmark::State& state, bool prints_profile) {
  const std::int64_t citizens = state.range(0);
  const auto game = open_bundled("crowd");
  if (!game) return state.SkipWithError("the game has errors");
  repeat_square(std::const_pointer_cast<world::GameDef>(game->def)->rooms.begin()->second,
                static_cast<int>(citizens / citizens_in_a_square));
  const std::size_t bytes_before = heap_bytes();
  const auto world = make_crowd(*game, citizens, static_cast<int>(state.range(1)));
  while (world->tick() < state.range(2) * world::ticks_per_second && !world->failure()) world->step({});

  std::vector<double> tick_ms;
  tick_ms.reserve(static_cast<std::size_t>(state.max_iterations));
  double allocating_ticks = 0.0;
  const std::size_t allocations_before = allocations_so_far();
  for ([[maybe_unused]] const auto _ : state) {
    const std::size_t allocations = allocations_so_far();
    const auto start = std::chrono::steady_clock::now();
    world->step({});
    tick_ms.push_back(std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count());
    allocating_ticks += allocations_so_far() > allocations ? 1.0 : 0.0;
  }
  const std::size_t allocations = allocations_so_far() - allocations_before;
  if (world->failure()) return state.SkipWithError(world->failure()->text().c_str());

  std::ranges::sort(tick_ms);
  state.counters["median_ms"] = tick_ms[tick_ms.size() / 2];
  state.counters["worst_ms"] = tick_ms.back();
  state.counters["allocations"] = static_cast<double>(allocations);
  state.counters["allocating_ticks"] = allocating_ticks;
  state.counters["kb_each"] = static_cast<double>(heap_bytes() - bytes_before) / 1000.0 / static_cast<double>(citizens);
  count_walkers_and_clips(*world, state);
  if (!prints_profile) return;
  runtime::Profile profile;
  while (profile.ticks() < 2 * world::ticks_per_second && !world->failure())
    profile.measure(*world, [&] { world->step({}); });
  print(profile);
}

void tick_walkthrough(benchmark::State& state, const std::string& name, bool prints_profile) {
  const auto game = open_bundled(name);
  if (!game) return state.SkipWithError("the game has errors");
  runtime::Session played{*game, 1};
  runtime::run_playtest(played, "walkthrough");
  std::vector<input::Commands> input;
  for (const runtime::Replay replay = played.replay(); const auto& stretch : replay.parts.front().input)
    input.insert(input.end(), stretch.ticks, stretch.commands);

  runtime::Profile profile;
  for ([[maybe_unused]] const auto _ : state) {
    runtime::Session session{*game, 1};
    const auto play = [&] {
      for (const input::Commands& commands : input) session.step(commands);
    };
    prints_profile ? profile.measure(session.world(), play) : play();
    if (session.world().outcome() != world::Outcome::Won) return state.SkipWithError("the walkthrough did not win");
  }
  const double game_time_s = static_cast<double>(input.size()) / world::ticks_per_second;
  state.counters["times_real_time"] = {game_time_s, benchmark::Counter::kIsIterationInvariantRate};
  if (prints_profile) print(profile);
}

}  // namespace
}  // namespace gambol

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const bool prints_profile = argc == 2 && std::string_view{argv[1]} == "--profile";
  if (!prints_profile && benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  const auto add_crowd = [&](std::int64_t citizens, int threads, int warm_s, int ticks) {
    benchmark::RegisterBenchmark("crowd", gambol::tick_crowd, prints_profile)
        ->ArgNames({"citizens", "threads", "warm_s"})
        ->Args({citizens, threads, warm_s})
        ->Iterations(ticks)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
  };
  add_crowd(1000, 1, 30, 1200);
  add_crowd(1000, 2, 30, 1200);
  for (const int citizens : {1000, 10'000}) add_crowd(citizens, 1, 10, 240);
  add_crowd(20, 1, 1, 10);  // Short enough for a test that it still runs.
  for (const std::string& name : gambol::runtime::bundled_games()) {
    const gambol::Path folder = gambol::runtime::content_root() / "games" / name;
    if (std::ranges::count(gambol::runtime::playtest_names(folder), "walkthrough") == 0) continue;
    benchmark::RegisterBenchmark(name.c_str(), gambol::tick_walkthrough, name, prints_profile)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
  }
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
