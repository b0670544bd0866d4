#include <utility>

#include <fmt/format.h>

#include "gambol/solver/solver.hpp"
#include "running.hpp"

namespace gambol::cli {
namespace {

Value words_value(std::span<const std::string> words) { return Value::List{words.begin(), words.end()}; }

/// Says what searches have found, and writes their replays.
class SolveReport {
 public:
  SolveReport(const Options& options, const runtime::Game& game, Report& report)
      : options_(options), game_(game), report_(report) {}

  /// `alone` is for a room that the game's own search never came to.
  void add(const solver::Findings& findings, bool alone) {
    say_steps(findings.steps);
    if (!findings.steps.empty()) report_.say("");
    for (const solver::RoomFindings& room : findings.rooms) add_room(room, findings.steps, alone);
    for (const solver::DeadEnd& dead_end : findings.dead_ends) add_trap(dead_end, "Dead end", "dead_end", dead_ends_);
    for (const solver::DeadEnd& dead_end : findings.reset_only)
      add_trap(dead_end, "A trap that only a reset escapes,", "reset", reset_only_);
  }

  void finish(const solver::Findings& findings) {
    if (!options_.record.empty()) report_.accept(runtime::write_replay(options_.record, findings.replay, game_.folder));
    const auto unmodelled = solver::not_modelled();
    report_.set("solvable", findings.solvable ? Value{*findings.solvable} : Value{});
    report_.set("complete", findings.complete);
    report_.set("steps", steps_value(findings.solvable == true ? findings.steps : std::vector<solver::Step>{}));
    report_.set("dead_ends", dead_ends_);
    report_.set("reset_only", reset_only_);
    report_.set("rooms", rooms_);
    report_.set("not_modelled", words_value(std::vector<std::string>{unmodelled.begin(), unmodelled.end()}));

    report_.say("");
    if (findings.solvable == true) {
      report_.say(fmt::format("Solved in {} steps. Dead ends: {}. Traps that a reset escapes: {}.",
                              findings.steps.size(), dead_ends_.size(), reset_only_.size()));
    }
    report_.say(findings.complete ? "The search was complete."
                : options_.quick && findings.solvable == true
                    ? "The search stopped at the first solution."
                    : "The search ran out of budget, so there may be more to find; raise --minutes.");
    report_.say(fmt::format("It does not model {}.", fmt::join(unmodelled, "; ")));
    judge(findings);
  }

 private:
  static Value steps_value(std::span<const solver::Step> steps) {
    Value::List list;
    for (const solver::Step& step : steps)
      list.push_back(Value::table({{"room", step.room}, {"text", step.text}, {"tick", step.tick}}));
    return list;
  }

  /// Each room is named as it is come to, from `room`.
  void say_steps(std::span<const solver::Step> steps, std::string room = {}) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (std::exchange(room, steps[i].room) != steps[i].room) report_.say(fmt::format("In {}:", steps[i].room));
      report_.say(fmt::format("{:4}. {}", i + 1, steps[i].text));
    }
  }

  void add_room(const solver::RoomFindings& room, std::vector<solver::Step> steps, bool alone) {
    std::erase_if(steps, [&](const solver::Step& step) { return step.room != room.name; });
    const double minutes = static_cast<double>(room.ticks) / (60 * world::ticks_per_second);
    report_.say(fmt::format("{}{}: {}; {} state{} in {:.1f} minutes of play, {}", room.name, alone ? ", by itself" : "",
                            room.solved ? "solved" : "not solved", room.states, room.states == 1 ? "" : "s", minutes,
                            room.complete ? "complete" : "not complete"));
    rooms_.push_back(Value::table({{"name", room.name},
                                   {"alone", alone},
                                   {"solved", room.solved},
                                   {"complete", room.complete},
                                   {"states", room.states},
                                   {"moves", room.moves},
                                   {"ticks", room.ticks},
                                   {"steps", steps_value(steps)}}));
  }

  void add_trap(const solver::DeadEnd& trap, std::string_view title, std::string_view stem, Value::List& list) {
    Value replay;
    if (!options_.record.empty()) {
      Path path{options_.record};
      path.replace_filename(fmt::format("{}.{}_{}.replay", path.stem().string(), stem, list.size() + 1));
      if (report_.accept(runtime::write_replay(path, trap.replay, game_.folder))) replay = path.string();
    }
    report_.say("");
    report_.say(fmt::format("{} in {}{}", title, trap.room, trap.steps.empty() ? ", from the start." : ":"));
    say_steps(trap.steps, trap.room);
    for (const std::string& loss : trap.losses) report_.say("      From there, " + loss);
    if (!replay.is_null()) report_.say("      See " + *replay.as<std::string>());
    list.push_back(Value::table({{"room", trap.room},
                                 {"steps", steps_value(trap.steps)},
                                 {"losses", words_value(trap.losses)},
                                 {"states", trap.states},
                                 {"replay", replay}}));
  }

  void judge(const solver::Findings& findings) {
    const Location where{game_.folder.string()};
    const std::string& furthest = findings.rooms.back().name;
    if (!findings.solvable) {
      report_.error(
          {where, fmt::format("the budget ran out with no way found beyond '{}'", furthest), "raise --minutes"});
    } else if (!*findings.solvable) {
      report_.error({where, fmt::format("no way was found to win, or to get beyond '{}'", furthest),
                     "mend it, unless it needs what the solver does not model; see docs/solver.md"});
    } else if (!findings.dead_ends.empty()) {
      report_.error({where,
                     fmt::format("the game can be won, but there is a dead end in '{}'", findings.dead_ends[0].room),
                     "add a way back, or a reset; --record writes a replay of each"});
    }
  }

  const Options& options_;
  const runtime::Game& game_;
  Report& report_;
  Value::List rooms_, dead_ends_, reset_only_;
};

}  // namespace

void solve_command(const Options& options, Report& report) {
  const auto game = open_named_game(options.game, options, report);
  if (!game) return;
  solver::Settings settings{.room = options.name,
                            .quick = options.quick,
                            .seed = options.seed.value_or(default_seed),
                            .threads = options.threads,
                            .progress = [&](const std::string& room, std::int64_t ticks, std::int64_t budget_ticks) {
                              report.progress(room, ticks, budget_ticks);
                            }};
  settings.minutes = options.room_minutes.value_or(settings.minutes);
  const auto findings = solver::solve(*game, settings);
  if (!report.accept(findings)) return;
  SolveReport told{options, *game, report};
  told.add(*findings, false);
  // One room that cannot be left would otherwise hide all those behind it.
  for (const std::string& room : findings->solvable == true ? std::vector<std::string>{} : findings->unreached_rooms) {
    settings.room = room;
    report.say("");
    if (const auto own = solver::solve(*game, settings); report.accept(own)) told.add(*own, true);
  }
  told.finish(*findings);
}

}  // namespace gambol::cli
