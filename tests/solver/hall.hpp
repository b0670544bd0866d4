#pragma once

#include <fmt/format.h>

#include "gambol/solver/solver.hpp"
#include "support/support.hpp"

namespace gambol::test {

/// Writes a level: a hall 8 m wide that runs along +Z from the spawn, in bays that end at z = 4, 10, 16 and so on.
class Hall {
 public:
  static constexpr double bay_m = 6.0;
  static double end_of_bay(int bay) { return 4.0 + bay_m * bay; }

  /// With no floor, if the test lays its own.
  explicit Hall(int bays, bool floored = true) : end_(end_of_bay(bays - 1)) {
    text_ = "[[marker]]\nname = 'spawn'\n";
    if (floored) box({0, -1, (end_ - 2) / 2}, {8, 1, end_ + 2});
    for (const double x : {-4.2, 4.2}) box({x, -4, (end_ - 2) / 2}, {0.4, 8, end_ + 2});
    for (const double z : {-2.2, end_ + 0.2}) box({0, -4, z}, {8, 8, 0.4});
  }

  using Triple = std::array<double, 3>;
  Hall& box(const Triple& position, const Triple& size_m) {
    text_ +=
        fmt::format("[[box]]\nposition = [{}]\nsize_m = [{}]\n", fmt::join(position, ", "), fmt::join(size_m, ", "));
    return *this;
  }
  Hall& prop(std::string_view prefab, std::string_view name, const Triple& position, std::string_view keys = {}) {
    text_ += fmt::format("[[prop]]\nprefab = '{}'\nname = '{}'\nposition = [{}]\n{}\n", prefab, name,
                         fmt::join(position, ", "), keys);
    return *this;
  }
  /// A wall at the end of a bay, with a gap in its middle.
  Hall& wall(int bay, double gap_m) {
    for (const double side : {-1.0, 1.0}) box({side * (2 + gap_m / 4), 0, end_of_bay(bay)}, {4 - gap_m / 2, 4, 0.4});
    return *this;
  }
  Hall& gate(std::string_view name, int bay, std::string_view inputs) {
    return wall(bay, 2.0).prop("gate", name, {0, 0, end_of_bay(bay)}, fmt::format("switch.inputs = '{}'", inputs));
  }
  /// On a side wall, which is -1 or 1, and low enough for a child.
  Hall& fitting(std::string_view prefab, std::string_view name, int side, double z, std::string_view keys = {}) {
    return prop(prefab, name, {4.0 * side, 0.9, z}, fmt::format("yaw_deg = {}\n{}", -90 * side, keys));
  }
  /// Beside the hall: cells a metre square, in which `#` is a wall, `c` a crate and `p` a plate of that name.
  Hall& pen(const std::vector<std::string>& rows, std::string_view plate) {
    const auto width = static_cast<double>(rows[0].size());
    const auto length = static_cast<double>(rows.size());
    box({6 + width / 2, -1, length / 2}, {width, 1, length});
    for (const double x : {5.5, 6.5 + width}) box({x, 0, length / 2}, {1, 1.3, length});
    for (const double z : {-0.5, 0.5 + length}) box({6 + width / 2, 0, z}, {width, 1.3, 1});
    for (std::size_t z = 0; z < rows.size(); ++z) {
      for (std::size_t x = 0; x < rows[z].size(); ++x) {
        const Triple cell{6.5 + static_cast<double>(x), 0, 0.5 + static_cast<double>(z)};
        if (rows[z][x] == '#') box(cell, {1, 1.3, 1});
        if (rows[z][x] == 'c') prop("tilt_crate", fmt::format("crate_{}_{}", x, z), cell);
        if (rows[z][x] == 'p') prop("pressure_plate", plate, cell, "plate.size_m = [0.4, 0.3, 0.4]");
      }
    }
    return *this;
  }
  Hall& doorway_to(std::string_view room) {
    return prop("doorway", "exit", {0, 0, end_ - 1}, fmt::format("doorway.room = '{}'", room));
  }
  /// To step into it is to win.
  Hall& goal(double floor_y = 0.0) { return prop("goal", "goal", {0, floor_y, end_ - 1.5}); }

  const std::string& text() const { return text_; }

  /// A game of this hall, whose player has these actions besides `use`.
  Files game(std::string_view actions = {}, Files more = {}) const {
    more.try_emplace("levels/main.toml", text_);
    more.try_emplace(
        "game.toml",
        "start_room = 'main'\n[controls.bindings]\nsend = ['1']\ncall = ['2']\nstay = ['3']\nhand = ['4']\n"
        "tilt = ['5']\nreset = ['6']\ndrop = ['7']\n");
    more.try_emplace("prefabs/player.toml", fmt::format("inherits = 'player'\n[actions]\n{}", actions));
    more.try_emplace("prefabs/goal.toml", "trigger = true\nscript.file = 'scripts/goal.lua'\n");
    more.try_emplace("scripts/goal.lua", "return { on_entered = function() game.win() end }\n");
    return more;
  }

  static constexpr std::string_view orders =
      "send = { control = 'send' }\ncall = { control = 'call' }\ncancel_orders = { control = 'stay' }\n"
      "hold_hands = { control = 'hand', mode = 'toggle' }\n";
  static constexpr std::string_view tilting = "tilt = { control = 'tilt', mode = 'toggle' }\n";

 private:
  double end_;
  std::string text_;
};

inline solver::Findings solve_game(const runtime::Game& game, const solver::Settings& settings = {}) {
  auto findings = solver::solve(game, settings);
  if (!findings) throw std::runtime_error{findings.error().text()};
  return std::move(*findings);
}

/// Plays a replay to its end, and expects all of its hashes to hold.
inline runtime::ReplayRun play_through(const runtime::Game& game, const runtime::Replay& replay) {
  runtime::ReplayRun run = runtime::ReplayRun::begin(game, replay).value();
  while (!run.done()) run.step();
  EXPECT_EQ(run.diverged_at(), std::nullopt);
  return run;
}

/// From one snapshot, with no load on the way.
inline void expect_win(const runtime::Game& game, const solver::Findings& findings) {
  ASSERT_EQ(findings.solvable, true);
  EXPECT_EQ(findings.replay.parts.size(), 1U);
  EXPECT_EQ(findings.replay.parts[0].snapshot["tick"], Value{0});
  EXPECT_EQ(play_through(game, findings.replay).world().outcome(), world::Outcome::Won);
}

inline std::vector<std::string> texts_of(const std::vector<solver::Step>& steps) {
  std::vector<std::string> texts;
  texts.reserve(steps.size());
  for (const solver::Step& step : steps) texts.push_back(step.text);
  return texts;
}

}  // namespace gambol::test
