#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gambol/runtime/replay.hpp"

/// Searches a game's puzzles by playing them; see docs/solver.md.
namespace gambol::solver {

struct Settings {
  /// Searches this room by itself, from its entrance, with no items and with all of the player's actions unlocked.
  /// To leave it is then to win.
  std::string room;
  double minutes = 20.0;  ///< Of game time, to spend in each room. One that is not yet solved gets four times that.
  bool quick = false;     ///< Stops at the first solution.
  std::uint64_t seed = 1;
  int threads = 1;  ///< As for Workers. It changes no result.
  /// Told now and then how much of a room's budget is spent, on the thread that called solve().
  std::function<void(const std::string& room, std::int64_t ticks, std::int64_t budget_ticks)> progress;
};

struct Step {
  std::string room;
  std::string text;
  std::int64_t tick = 0;  ///< Of the replay, when it is done.
};

/// A trap: states that lead only to each other.
struct DeadEnd {
  std::string room;
  std::vector<Step> steps;          ///< Into it, from the room's entrance.
  std::vector<std::string> losses;  ///< What cannot be had from there, in words.
  int states = 0;
  runtime::Replay replay;  ///< Of those steps.
};

struct RoomFindings {
  std::string name;
  bool solved = false;    ///< It was left for a new room, or the game was won in it.
  bool complete = false;  ///< No move was left untried.
  int states = 0;
  int moves = 0;
  std::int64_t ticks = 0;
};

struct Findings {
  std::optional<bool> solvable;  ///< Nothing if the budget ran out before that was known.
  bool complete = false;
  std::vector<Step> steps;  ///< These two are the solution, or with none the way to the furthest room.
  runtime::Replay replay;
  std::vector<DeadEnd> dead_ends;
  std::vector<DeadEnd> reset_only;  ///< Those that a reset of the room escapes, and nothing else does.
  std::vector<RoomFindings> rooms;  ///< In the order that they were reached.
  std::vector<std::string> unreached_rooms;
};

/// Fails if there is no such room, or if a script fails on the way.
Result<Findings> solve(const runtime::Game& game, const Settings& settings = {});

/// What a player can do and the search cannot, in words. Its findings hold for a player who does none of it.
std::span<const std::string_view> not_modelled();

}  // namespace gambol::solver
