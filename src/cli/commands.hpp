#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gambol/cli/cli.hpp"

namespace gambol::cli {

class Report;

struct FilmstripOptions {
  std::string file;
  std::string subject = "player";
  int frames = 16;
  int every_ticks = 3;
  std::vector<float> angles_deg{90.0f, 0.0f};  ///< Round the subject, from in front of it to its right.
};

/// Every flag of every command; command_line.cpp says which takes which. An empty path means that none was given.
struct Options {
  Mechanics mechanics;  ///< No flag: the program brings them.

  std::string game;
  std::string file;  ///< The folder of `new`, the replay of `replay`, the model of `inspect`.
  std::string name;
  bool json = false;
  int threads = 0;
  std::string simd;

  std::optional<std::uint64_t> seed;
  std::int64_t ticks = 600;
  std::optional<std::int64_t> until;
  std::string room;
  std::string bot = "idle";
  std::optional<double> room_minutes;
  bool quick = false;
  bool watch = false;
  bool no_title = false;
  double minutes = 10.0;
  std::string out;
  bool no_debugger = false;
  std::vector<std::string> show;
  std::string against;

  std::string load, save, record, events, trace, screenshot, junit;
  FilmstripOptions filmstrip;
  std::string character, level;
  float level_scale = 1.0f;
  std::optional<std::size_t> clip;
  float time_s = 0.0f;
};

inline constexpr std::uint64_t default_seed = 1;

void play_command(const Options& options, Report& report);
void new_command(const Options& options, Report& report);
void check_command(const Options& options, Report& report);
void editor_command(const Options& options, Report& report);
void run_command(const Options& options, Report& report);
void test_command(const Options& options, Report& report);
void replay_command(const Options& options, Report& report);
void soak_command(const Options& options, Report& report);
void solve_command(const Options& options, Report& report);
void pack_command(const Options& options, Report& report);
void graph_command(const Options& options, Report& report);
void inspect_command(const Options& options, Report& report);

}  // namespace gambol::cli
