// Times `gambol play` from its launch to its first frame, for each story game. It needs a display, as from xvfb-run.
// "Time" is on the wall, and `cpu_ms` is that of every thread of the program, a software renderer's included.

#include <algorithm>
#include <chrono>
#include <fstream>

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gambol/core/desktop.hpp"
#include "gambol/runtime/game.hpp"

namespace gambol {
namespace {

constexpr int warm_launches = 5;

struct Timing {
  double wall_s = 0.0;
  double cpu_s = 0.0;
};

/// `home` holds the program's settings and caches, and the graphics driver's. Nothing if it showed no frame.
std::optional<Timing> launch(const Path& home, const std::vector<std::string>& arguments) {
  const Path programs = program_path().parent_path();
  std::vector<std::string> words{"env", "LD_PRELOAD=" + (programs / FIRST_FRAME_LIBRARY).string()};
  for (const char* kind : {"CACHE", "CONFIG", "DATA"})
    words.push_back(fmt::format("XDG_{}_HOME={}", kind, (home / kind).string()));
  words.push_back(programs / "gambol");
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

  const Path output = home / "output";
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addchdir_np(&files, home.c_str());
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, S_IRWXU);
  const std::chrono::duration<double> launched = std::chrono::steady_clock::now().time_since_epoch();
  pid_t child = 0;
  const bool began = posix_spawnp(&child, pointers[0], &files, nullptr, pointers.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&files);

  Timing timing;
  if (!began || waitpid(child, nullptr, 0) != child || !(std::ifstream{output} >> timing.wall_s >> timing.cpu_s))
    return std::nullopt;
  timing.wall_s -= launched.count();
  return timing;
}

/// Gives the median of several launches, which leaves out any that fills the caches. A single one finds them empty.
void time_launch(benchmark::State& state, const Path& home, const std::vector<std::string>& arguments, int launches) {
  if (launches == 1) std::filesystem::remove_all(home);
  std::filesystem::create_directories(home / "CACHE");
  for ([[maybe_unused]] const auto _ : state) {
    std::vector<Timing> timings;
    while (std::ssize(timings) < launches) {
      const std::optional<Timing> timing = launch(home, arguments);
      if (!timing) return state.SkipWithError("it showed no frame; is there a display?");
      timings.push_back(*timing);
    }
    const auto median = [&](double Timing::*field) {
      std::ranges::sort(timings, {}, field);
      return timings[timings.size() / 2].*field;
    };
    state.SetIterationTime(median(&Timing::wall_s));
    state.counters["cpu_ms"] = median(&Timing::cpu_s) * 1000.0;
  }
}

void run_launch_benchmarks() {
  const Path home = std::filesystem::temp_directory_path() / fmt::format("gambol-launch-{}", getpid());
  const auto add = [&](const std::string& name, const std::vector<std::string>& arguments, int launches) {
    benchmark::RegisterBenchmark(name.c_str(), time_launch, home, arguments, launches)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
  };
  for (const std::string& game : runtime::bundled_games()) {
    if (!std::filesystem::exists(runtime::content_root() / "games" / game / "playtests" / "walkthrough.lua")) continue;
    add(game + "/cold", {"play", game, "--no-title"}, 1);
    add(game + "/no_title", {"play", game, "--no-title"}, warm_launches);
    add(game + "/title", {"play", game}, warm_launches);
  }
  benchmark::RunSpecifiedBenchmarks();
  std::filesystem::remove_all(home);
}

}  // namespace
}  // namespace gambol

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  gambol::run_launch_benchmarks();
  return 0;
}
