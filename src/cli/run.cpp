#include <algorithm>

#include <fmt/format.h>

#include "gambol/player/play.hpp"
#include "gambol/runtime/bots.hpp"
#include "running.hpp"

namespace gambol::cli {
namespace {

std::optional<runtime::ReplayRun> begin_replay(const Options& options, Report& report) {
  auto replay = runtime::read_replay(options.file);
  if (!report.accept(replay)) return std::nullopt;
  const auto folder =
      options.game.empty() ? runtime::find_game_of(*replay, options.file) : runtime::find_game(options.game);
  const auto game = report.accept(folder) ? open_named_game(folder->string(), report) : std::nullopt;
  if (!game) return std::nullopt;
  if (game->content_hash != replay->content_hash)
    report.warning(
        {{options.file}, "the game's files have changed since this was recorded", "it may play differently"});
  auto run = runtime::ReplayRun::begin(*game, std::move(*replay), options.threads);
  if (!report.accept(run, options.file)) return std::nullopt;
  return std::move(*run);
}

}  // namespace

void run_command(const Options& options, Report& report) {
  auto session = begin_session(options, report);
  if (!session) return;
  Observer observer{options, report};
  if (!observer.ready()) return;
  if (!options.record.empty()) session->begin_recording();

  const auto bots = enum_names(runtime::Bot{});
  const auto bot = static_cast<runtime::Bot>(std::ranges::find(bots, options.bot) - bots.begin());
  const world::World& world = session->world();
  for (std::int64_t done = 0; done < options.ticks && !world.failure(); ++done) {
    session->step(
        runtime::bot_commands(bot, world.game().controls, options.seed.value_or(session->seed()), world.tick() + 1));
    observer.after_tick(world);
    report.progress("tick", done, options.ticks);
  }
  if (!options.save.empty() && !world.failure()) report.accept(runtime::write_save(options.save, session->save()));
  if (!options.record.empty())
    report.accept(runtime::write_replay(options.record, session->replay(), session->game().folder));
  observer.finish(world);
}

void replay_command(const Options& options, Report& report) {
  auto begun = begin_replay(options, report);
  if (!begun) return;
  runtime::ReplayRun& run = *begun;
  Observer observer{options, report};
  if (!observer.ready()) return;

  const std::int64_t last_tick = std::min(options.until.value_or(run.last_tick()), run.last_tick());
  const auto step = [&] {
    if (run.done() || (options.until && run.world().tick() >= *options.until)) return false;
    run.step();
    observer.after_tick(run.world());
    return true;
  };
  if (options.watch) {
    player::catch_stop_signals();
    const auto window = player::Window::open(run.world().game().title + " (replay)");
    if (!report.accept(window)) return;
    player::watch(**window, run.world(), step, [&](const Error& warning) { report.warning(warning); });
  } else {
    while (step()) report.progress("tick", run.world().tick(), last_tick);
  }
  observer.finish(run.world());
  const auto diverged_at = run.diverged_at();
  report.set("diverged_at", diverged_at ? Value{*diverged_at} : Value{});
  if (diverged_at) {
    report.error({{options.file},
                  fmt::format("by tick {} the game no longer does what was recorded", *diverged_at),
                  "play it with the game and the Gambol that made it, or record it again"});
  }
}

}  // namespace gambol::cli
