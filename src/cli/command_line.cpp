#include <algorithm>
#include <cmath>
#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "commands.hpp"
#include "gambol/anim/pose_jobs.hpp"
#include "gambol/runtime/bots.hpp"
#include "report.hpp"

namespace gambol::cli {
namespace {

constexpr const char* version = "gambol " GAMBOL_VERSION;
constexpr int bad_usage = 2;
constexpr std::int64_t max_ticks = 10'000'000'000;

using Command = void (*)(const Options& options, Report& report);

std::string not_negative(const std::string& text) { return text.starts_with('-') ? "it cannot be negative" : ""; }

int refuse(bool json, std::string cause, std::string fix) {
  Report report{json};
  report.error({{}, std::move(cause), std::move(fix)});
  report.finish();
  return bad_usage;
}

class CommandLine {
 public:
  explicit CommandLine(Mechanics mechanics) : options_{.mechanics = std::move(mechanics)} {
    app_.set_version_flag("--version", version);
    app_.require_subcommand(0, 1);
    add_play();
    add_new();
    add_game(add("check", "Report every error in a game's files", check_command))->required();
    add_game(add("editor", "Set up completion in editors for a game, or refresh it", editor_command))->required();
    add_run();
    add_test();
    add_replay();
    add_soak();
    add_solve();
    add_pack();
    add_inspect();
    add_graph();
  }

  int run(int count, char** words) {
    const bool wants_json = std::count(words, words + count, std::string_view{"--json"}) > 0;
    if (count > 1 && words[1][0] != '-' && std::ranges::count(commands_, words[1]) == 0) {
      return refuse(wants_json, fmt::format("there is no command '{}'", words[1]),
                    suggest_name(words[1], commands_, "see gambol --help"));
    }
    try {
      app_.parse(count, words);
    } catch (const CLI::Success& help_or_version) {
      return app_.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
      return refuse(wants_json, error.what(),
                    words[1][0] == '-' ? "see gambol --help" : fmt::format("see gambol {} --help", words[1]));
    }
    if (chosen_ == nullptr) {
      std::fputs(app_.help().c_str(), stderr);
      return bad_usage;
    }
    if (!options_.simd.empty()) anim::use_simd_target(options_.simd);
    Report report{options_.json};
    try {
      chosen_(options_, report);
    } catch (const std::bad_alloc&) {
      report.error({{options_.file.empty() ? options_.game : options_.file},
                    "there is not enough memory",
                    "make it smaller, or close other programs"});
    }
    return report.finish();
  }

 private:
  CLI::App& add(const char* name, const char* description, Command command) {
    CLI::App& added = *app_.add_subcommand(name, description);
    commands_.emplace_back(name);
    added.callback([this, command] { chosen_ = command; });
    added.add_flag("--json", options_.json, "Print the result as one JSON object");
    return added;
  }

  CLI::Option* add_game(CLI::App& command) {
    return command.add_option("GAME", options_.game, "A game's folder, or the name of a bundled game");
  }
  static CLI::Option* add_path(CLI::App& command, const char* flag, std::string& path, const char* description) {
    return command.add_option(flag, path, description)->type_name("PATH");
  }

  void add_seed(CLI::App& command) {
    command.add_option("--seed", options_.seed, "Seeds the game's random numbers, and the bot's")->check(not_negative);
  }

  CLI::Option* add_room(CLI::App& command) {
    return command.add_option("--room", options_.room, "Go straight to this room's marker `spawn`")->type_name("NAME");
  }

  void add_machine(CLI::App& command) {
    command.add_option("--threads", options_.threads, "How many threads to use; 0 is one for each core")
        ->check(CLI::Range(0, 256));
    command.add_option("--simd", options_.simd, "The instruction set for poses")
        ->transform(CLI::IsMember(anim::simd_targets(), CLI::ignore_case));
  }

  void add_outputs(CLI::App& command) {
    add_path(command, "--events", options_.events, "Write each event as a line of JSON");
    add_path(command, "--trace", options_.trace, "Write the camera and the player as a line of JSON a tick");
    add_path(command, "--screenshot", options_.screenshot, "Write the last tick as a PNG");

    FilmstripOptions& strip = options_.filmstrip;
    CLI::Option* file = add_path(command, "--filmstrip", strip.file, "Write the last moments of one entity as a PNG");
    command.add_option("--filmstrip-of", strip.subject, "Its name")->needs(file)->capture_default_str();
    command.add_option("--filmstrip-frames", strip.frames, "How many pictures from each angle")
        ->needs(file)
        ->check(CLI::Range(1, 64))
        ->capture_default_str();
    command.add_option("--filmstrip-every", strip.every_ticks, "The ticks between them")
        ->needs(file)
        ->check(CLI::Range(1, 3600))
        ->capture_default_str();
    command.add_option("--filmstrip-angles", strip.angles_deg, "In degrees: 0 is in front, and 90 to its right")
        ->needs(file)
        ->delimiter(',')
        ->expected(1, 8)
        ->allow_extra_args(false)
        ->check(CLI::Range(-360.0, 360.0))
        ->capture_default_str();
  }

  void add_play() {
    CLI::App& play = add("play", "Play a game in a window", play_command);
    play.set_version_flag("--version", version);  // For a packed game, which has only this command.
    CLI::Option* game = add_game(play);
    add_room(play)->needs(game);
    play.add_flag("--no-title", options_.no_title, "Go straight into play");
    play.add_flag("--no-debugger", options_.no_debugger, "Keep no timeline, ignore F1, and follow no edits");
    add_path(play, "--load", options_.load, "Go on from a save");
    add_path(play, "--record", options_.record, "Write a replay on exit");
    add_seed(play);
    add_machine(play);
  }

  void add_new() {
    CLI::App& make = add("new", "Make a game that can be played at once", new_command);
    make.add_option("DIR", options_.file, "A new or empty folder")->required();
    add_path(make, "--character", options_.character, "A glTF model to play as");
    CLI::Option* level = add_path(make, "--level", options_.level, "A glTF model to walk in");
    make.add_option("--level-scale", options_.level_scale, "Multiplies its size, if it is not in metres")
        ->needs(level)
        ->check(CLI::Range(1e-4, 1e4).description(""));
    make.add_option("--from", options_.game, "A game to start from")->type_name("GAME");
  }

  void add_run() {
    CLI::App& run = add("run", "Step a game with no window", run_command);
    add_game(run)->required();
    run.add_option("--ticks", options_.ticks, "How many more ticks to run, at 60 a second")
        ->check(CLI::Range(std::int64_t{0}, max_ticks).description(""))
        ->capture_default_str();
    const auto bots = enum_names(runtime::Bot{});
    run.add_option("--bot", options_.bot, "Who plays")
        ->check(CLI::IsMember(std::vector<std::string>{bots.begin(), bots.end()}))
        ->capture_default_str();
    add_seed(run);
    add_room(run);
    add_path(run, "--load", options_.load, "Go on from a save");
    add_path(run, "--save", options_.save, "Save at the end");
    add_path(run, "--record", options_.record, "Write a replay");
    add_outputs(run);
    add_machine(run);
  }

  void add_test() {
    CLI::App& test = add("test", "Run a game's playtests", test_command);
    add_game(test)->required();
    test.add_option("NAME", options_.name, "Run only this one");
    add_path(test, "--record", options_.record, "Write NAME.replay for each into this folder");
    add_path(test, "--junit", options_.junit, "Write a JUnit XML report");
    add_seed(test);
    add_machine(test);
  }

  void add_replay() {
    CLI::App& replay = add("replay", "Play a recording again, and check its hashes", replay_command);
    replay.add_option("FILE", options_.file, "The replay")->required();
    replay.add_option("--game", options_.game, "Its game, if that has moved")->type_name("GAME");
    replay.add_option("--until", options_.until, "Stop at this tick")
        ->check(CLI::Range(std::int64_t{0}, max_ticks).description(""));
    CLI::Option* watch = replay.add_flag("--watch", options_.watch, "Show it in a window, where F1 is the debugger");
    replay.add_option("--show", options_.show, "Print every field of this entity, at the last tick")
        ->type_name("NAME")
        ->allow_extra_args(false);
    add_path(replay, "--against", options_.against,
             "Name the first tick and field at which another replay, or the same input in another game, differs")
        ->excludes(watch);
    add_outputs(replay);
    add_machine(replay);
  }

  void add_soak() {
    CLI::App& soak = add("soak", "Play a game at random, and report what goes wrong", soak_command);
    add_game(soak)->required();
    soak.add_option("--minutes", options_.minutes, "How much game time to play, in all")
        ->check([](const std::string& text) {
          const double minutes = std::strtod(text.c_str(), nullptr);
          return minutes > 0.0 && minutes <= 1e6 ? "" : "it must be above 0, and at most a million";
        })
        ->capture_default_str();
    add_path(soak, "--out", options_.out, "The folder for replays and maps; gambol-soak if none is given");
    add_seed(soak);
    add_machine(soak);
  }

  void add_solve() {
    CLI::App& solve = add("solve", "Search a game's puzzles for a solution and for dead ends", solve_command);
    add_game(solve)->required();
    solve.add_option("ROOM", options_.name, "Search only this one, from its entrance");
    add_path(solve, "--record", options_.record, "Write the solution as a replay, and one of each dead end beside it");
    solve.add_option("--minutes", options_.room_minutes, "How much game time to spend in each room")
        ->check(CLI::Range(0.01, 1e6).description(""));
    solve.add_flag("--quick", options_.quick, "Stop at the first solution");
    add_seed(solve);
    add_machine(solve);
  }

  void add_pack() {
    CLI::App& pack = add("pack", "Make a folder in which a game runs by itself", pack_command);
    add_game(pack)->required();
    add_path(pack, "--out", options_.out, "A new or empty folder")->required()->check([](const std::string& text) {
      return text.empty() ? "it cannot be empty" : "";
    });
  }

  void add_graph() {
    CLI::App& graph = add("graph", "Print an animation graph for Graphviz", graph_command);
    add_game(graph)->required();
    graph.add_option("PREFAB", options_.name, "Whose it is; the player's if none is given");
  }

  void add_inspect() {
    CLI::App& inspect = add("inspect", "Describe a glTF model", inspect_command);
    inspect.add_option("MODEL", options_.file, "A .glb or .gltf file")->required();
    CLI::Option* clip =
        inspect.add_option("--clip", options_.clip, "Pose it by the clip with this index")->check(not_negative);
    inspect.add_option("--time", options_.time_s, "The time in that clip, in seconds")
        ->needs(clip)
        ->check([](const std::string& text) {
          return std::isfinite(std::strtof(text.c_str(), nullptr)) ? "" : "it must be an ordinary number";
        });
  }

  CLI::App app_{"Plays, checks and tests third-person games written as TOML, Lua and glTF.", "gambol"};
  std::vector<std::string> commands_;
  Options options_;
  Command chosen_ = nullptr;
};

}  // namespace

int run(int count, char** words, Mechanics mechanics) { return CommandLine{std::move(mechanics)}.run(count, words); }

}  // namespace gambol::cli
