#include <algorithm>

#include <fmt/format.h>

#include "gambol/editor/editor.hpp"
#include "gambol/runtime/new_game.hpp"
#include "gambol/runtime/playtests.hpp"
#include "running.hpp"

namespace gambol::cli {
namespace {

/// A failure's replay goes beside its playtest, in a hidden folder, unless the user has named one.
void keep_replay(const Options& options, const runtime::Session& session, const runtime::PlaytestResult& result,
                 Value& fields, Report& report) {
  const Path folder = options.record.empty() ? session.game().folder / "playtests" / ".failed" : Path{options.record};
  const Path path = folder / (result.name + ".replay");
  if (options.record.empty() && !result.failure) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
    std::filesystem::remove(folder, ignored);  // Only if it is empty.
    return;
  }
  if (!report.accept(runtime::write_replay(path, session.replay(), session.game().folder))) return;
  fields.set("replay", path.string());
  if (result.failure) report.remark(fmt::format("  see it with: gambol replay {} --watch", path.string()));
}

bool set_up_editors(const Path& folder, const Mechanics& mechanics, Report& report) {
  Diagnostics diagnostics;
  const bool done = editor::set_up(folder, diagnostics, mechanics.make_registry(), mechanics.meanings);
  report.add(diagnostics);
  return done;
}

}  // namespace

void new_command(const Options& options, Report& report) {
  const auto from = options.game.empty() ? Path{} : runtime::find_game(options.game);
  if (!report.accept(from)) return;
  const runtime::NewGameOptions wanted{options.character, options.level, *from, options.level_scale,
                                       options.mechanics.make_registry()};
  std::vector<std::string> notes;
  if (!report.accept(runtime::make_game(options.file, wanted, notes))) return;
  open_named_game(options.file, options, report);  // For its warnings.
  set_up_editors(options.file, options.mechanics, report);
  for (const std::string& note : notes) report.say(note);
  report.say(fmt::format("Made {0}. Play it with: gambol play {0}", options.file));
  report.set("game", options.file);
  report.set("notes", Value::List{notes.begin(), notes.end()});
}

void editor_command(const Options& options, Report& report) {
  const auto folder = runtime::find_game(options.game);
  if (!report.accept(folder) || !set_up_editors(*folder, options.mechanics, report)) return;
  report.say(fmt::format("Open {} in an editor that has Taplo and LuaLS.", folder->string()));
  report.set("stock", (runtime::content_root() / "stock").string());
}

void check_command(const Options& options, Report& report) {
  const auto folder = runtime::find_game(options.game);
  if (!report.accept(folder)) return;
  Diagnostics diagnostics;
  check_game(*folder, options, diagnostics);
  report.add(diagnostics);
  const auto count = [](std::size_t number, std::string_view noun) {
    return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
  };
  report.say(fmt::format("{}, {}", count(diagnostics.errors().size(), "error"),
                         count(diagnostics.warnings().size(), "warning")));
}

void test_command(const Options& options, Report& report) {
  report.set("passed", 0);
  report.set("failed", 0);
  const auto game = open_named_game(options.game, options, report);
  if (!game) return;
  const Location where{(game->folder / "playtests").string()};
  std::vector<std::string> names = runtime::playtest_names(game->folder);
  if (names.empty())
    return report.error({where, "the game has no playtests", "add one, such as playtests/walkthrough.lua"});
  if (!options.name.empty()) {
    const std::string name = options.name.ends_with(".lua") ? Path{options.name}.stem().string() : options.name;
    if (std::ranges::count(names, name) == 0)
      return report.error(
          {where, fmt::format("no playtest named '{}'", name), suggest_name(name, names, "check the name")});
    names = {name};
  }

  std::vector<runtime::PlaytestResult> results;
  Value::List listed;
  Observer observer{options, report};
  for (const std::string& name : names) {
    runtime::Session session{*game, options.seed.value_or(default_seed), options.threads};
    const runtime::PlaytestResult& result = results.emplace_back(runtime::run_playtest(session, name, [&] {
      observer.after_tick(session.world());
      report.progress("playtest", std::ssize(listed) + 1, std::ssize(names));
    }));
    report.say(fmt::format("{} {} ({} ticks)", result.failure ? "FAIL" : "ok  ", name, result.ticks));
    if (result.failure) report.error(*result.failure);
    keep_replay(
        options, session, result,
        listed.emplace_back(Value::table({{"name", name}, {"passed", !result.failure}, {"ticks", result.ticks}})),
        report);
  }
  const std::int64_t failed =
      std::ranges::count_if(results, [](const runtime::PlaytestResult& result) { return result.failure.has_value(); });
  report.set("passed", std::ssize(results) - failed);
  report.set("failed", failed);
  report.set("playtests", std::move(listed));
  report.say(fmt::format("{} passed, {} failed", std::ssize(results) - failed, failed));
  if (!options.junit.empty())
    report.accept(write_bytes(options.junit, runtime::junit_report(game->def->title, results)));
}

}  // namespace gambol::cli
