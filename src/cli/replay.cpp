#include <algorithm>

#include <fmt/format.h>

#include "gambol/player/play.hpp"
#include "gambol/runtime/logs.hpp"
#include "gambol/runtime/state.hpp"
#include "running.hpp"

namespace gambol::cli {
namespace {

constexpr std::size_t most_fields_printed = 12;
constexpr std::size_t most_files_named = 5;

Value tick_or_null(std::optional<std::int64_t> tick) { return tick ? Value{*tick} : Value{}; }

struct Recording {
  std::string file;
  runtime::Replay replay;
  runtime::Game game;
};

/// With no `game`, the one that it was made in.
std::optional<Recording> open_recording(const std::string& file, const std::string& game_name, const Options& options,
                                        Report& report) {
  auto replay = runtime::read_replay(file);
  if (!report.accept(replay)) return std::nullopt;
  const auto folder = game_name.empty() ? runtime::find_game_of(*replay, file) : runtime::find_game(game_name);
  auto game = report.accept(folder) ? open_named_game(folder->string(), options, report) : std::nullopt;
  if (!game) return std::nullopt;
  return Recording{file, std::move(*replay), std::move(*game)};
}

std::optional<runtime::ReplayRun> begin_run(const Recording& recording, const Options& options, Report& report) {
  auto run = runtime::ReplayRun::begin(recording.game, recording.replay, options.threads);
  if (report.accept(run, recording.file)) return std::move(*run);
  // Its opening no longer fits the game, as when its first room has gone.
  if (runtime::check_owner(recording.replay, recording.game))
    report.set("diverged_at", recording.replay.parts.front().snapshot["tick"]);
  return std::nullopt;
}

bool has_reached_until(const world::World& world, const Options& options) {
  return options.until && world.tick() >= *options.until;
}

void show_entities(world::World& world, const Options& options, Report& report) {
  if (options.show.empty()) return;
  if (options.until && world.tick() != *options.until) {
    report.warning({{options.file},
                    fmt::format("it has no tick {}, so this is tick {}", *options.until, world.tick()),
                    "choose a tick that it has"});
  }
  Value shown = Value::table();
  for (const std::string& name : options.show) {
    Result<Value> state = runtime::state_of(world, name);
    if (!report.accept(state, options.file)) continue;
    for (const std::string& line : runtime::field_lines(name, *state)) report.say(line);
    shown.set(name, std::move(*state));
  }
  report.set("shown", std::move(shown));
}

/// `path_note` says what the player did, where that is known.
void finish_replay(world::World& world, std::optional<std::int64_t> diverged_at, std::string_view path_note,
                   Observer& observer, const Options& options, Report& report) {
  observer.finish(world);
  show_entities(world, options, report);
  report.set("diverged_at", tick_or_null(diverged_at));
  if (!diverged_at) return;
  report.error({{options.file},
                fmt::format("by tick {} the game no longer does what was recorded{}", *diverged_at, path_note),
                "play it with the game and the Gambol that made it, or record it again"});
}

void finish_run(runtime::ReplayRun& run, Observer& observer, const Options& options, Report& report) {
  report.set("strayed_at", tick_or_null(run.strayed_at()));
  const std::string path_note =
      run.strayed_at() ? fmt::format(", and by tick {} the player is off the recorded path", *run.strayed_at())
                       : ", though the player keeps to the recorded path";
  finish_replay(run.world(), run.diverged_at(), path_note, observer, options, report);
}

/// Warns of whatever may make it play differently.
void report_changes(const Recording& recording, Report& report) {
  if (recording.replay.release != runtime::release()) {
    report.warning(
        {{recording.file},
         fmt::format("Gambol {} recorded this, and this is {}", recording.replay.release, runtime::release()),
         "it may play differently"});
  }
  const std::vector<std::string> changed = runtime::changed_files(recording.replay, recording.game);
  report.set("changed_files", to_value(changed));
  if (changed.empty()) return;
  const std::size_t named = std::min(changed.size(), most_files_named);
  report.warning({{recording.file},
                  fmt::format("the game's files have changed since this was recorded: {}{}",
                              fmt::join(std::span{changed}.first(named), ", "),
                              named < changed.size() ? fmt::format(" and {} more", changed.size() - named) : ""),
                  "it may play differently"});
}

void watch_replay(const Recording& recording, Observer& observer, const Options& options, Report& report) {
  auto session = runtime::Session::opening(recording.game, recording.replay, options.threads);
  if (!report.accept(session, options.file)) return;
  player::catch_stop_signals();
  const auto window = player::Window::open(recording.game.def->title + " (replay)");
  if (!report.accept(window)) return;
  const auto after_tick = [&] {
    observer.after_tick(session->world());
    return !has_reached_until(session->world(), options);
  };
  const auto warn = [&](const Error& warning) { report.warning(warning); };
  const auto diverged_at = has_reached_until(session->world(), options)
                               ? std::nullopt
                               : player::watch(**window, *session, recording.replay, after_tick, warn);
  finish_replay(session->world(), diverged_at, "", observer, options, report);
}

void report_parting(const runtime::Parting& parting, const Options& options, Report& report) {
  Value fields{Value::List{}};
  for (const auto& [path, first, second] : parting.fields) {
    if (fields.items().size() < most_fields_printed)
      report.say(fmt::format("{}: {} against {}", path, runtime::to_json(first), runtime::to_json(second)));
    fields.push(Value::table({{"field", path}, {"first", first}, {"second", second}}));
  }
  if (parting.fields.size() > most_fields_printed)
    report.say(fmt::format("and {} more, which --json lists", parting.fields.size() - most_fields_printed));
  report.set("difference", Value::table({{"tick", parting.tick},
                                         {"fields", std::move(fields)},
                                         {"input_tick", tick_or_null(parting.input_tick)}}));
  report.error({{options.file},
                fmt::format("on tick {} it first differs from {}, in {}", parting.tick, options.against,
                            parting.fields.front().path),
                parting.input_tick ? fmt::format("their input differs from tick {}", *parting.input_tick)
                                   : "their input is the same, so look at how they start and at the games' files"});
}

void compare_replay(const Recording& recording, Observer& observer, const Options& options, Report& report) {
  const bool is_game = runtime::find_game(options.against).has_value();
  const auto other = is_game ? open_recording(options.file, options.against, options, report)
                             : open_recording(options.against, options.game, options, report);
  auto first = other ? begin_run(recording, options, report) : std::nullopt;
  auto second = first ? begin_run(*other, options, report) : std::nullopt;
  if (!second) return;
  const auto parting = runtime::find_parting(*first, *second, [&] {
    observer.after_tick(first->world());
    report.progress("tick", first->world().tick(), first->last_tick());
    return !has_reached_until(first->world(), options);
  });
  finish_run(*first, observer, options, report);
  if (const auto& failure = second->world().failure()) report.error(*failure);
  if (parting) return report_parting(*parting, options, report);
  report.set("difference", {});
  report.say(fmt::format("They are the same up to tick {}.", first->world().tick()));
}

}  // namespace

void replay_command(const Options& options, Report& report) {
  const auto recording = open_recording(options.file, options.game, options, report);
  if (!recording) return;
  report_changes(*recording, report);
  Observer observer{options, report};
  if (!observer.ready()) return;
  if (options.watch) return watch_replay(*recording, observer, options, report);
  if (!options.against.empty()) return compare_replay(*recording, observer, options, report);

  auto run = begin_run(*recording, options, report);
  if (!run) return;
  const std::int64_t last_tick = std::min(options.until.value_or(run->last_tick()), run->last_tick());
  while (!run->done() && !has_reached_until(run->world(), options)) {
    run->step();
    observer.after_tick(run->world());
    report.progress("tick", run->world().tick(), last_tick);
  }
  finish_run(*run, observer, options, report);
}

}  // namespace gambol::cli
