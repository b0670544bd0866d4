#include "solver/hall.hpp"

namespace gambol::test {
namespace {

/// Makes a hall of two or three gates, each with a puzzle of its own that can be solved from before it.
class HallMaker {
 public:
  explicit HallMaker(std::uint64_t seed) : random_(seed), gates_(2 + pick(2)), hall_(gates_ + 1) {
    // The first goes by the seed, so that twenty halls are sure to have every kind.
    for (int bay = 0; bay < gates_; ++bay) add_puzzle(bay, bay == 0 ? static_cast<int>(seed % kinds) : pick(kinds));
    hall_.goal();
  }

  Files files() const { return hall_.game(fmt::format("{}{}", Hall::orders, Hall::tilting)); }
  int gates() const { return gates_; }

 private:
  static constexpr int kinds = 7;

  int pick(int count) { return static_cast<int>(random_.integer(0, count - 1)); }
  int pick_side() { return 2 * pick(2) - 1; }
  static double middle(int bay) { return Hall::end_of_bay(bay) - Hall::bay_m / 2; }

  void add_puzzle(int bay, int kind) {
    const std::string name = fmt::format("puzzle_{}", bay);
    if (kind == 0) {
      add_key_and_lock(bay, name);
    } else if (kind == 1 || kind == 2) {
      add_group(bay, name, kind == 1);
    } else if (kind == 3 && !std::exchange(has_pen_, true)) {
      hall_.pen(scrambled_pen(), name);
    } else if (kind == 4 && !std::exchange(has_friend_, true)) {
      hall_.prop("companion", "friend", {1, 0, 0})
          .prop("pressure_plate", name, {2.8 * pick_side(), 0, middle(bay) - 1});
    } else if (kind == 5) {
      hall_.fitting("button", name, pick_side(), middle(bay), "switch.timer_s = 6");
    } else {
      const int side = pick_side();
      hall_.fitting("lever", name, side, middle(bay)).fitting("lever", name + "_decoy", -side, middle(bay));
    }
    hall_.gate(fmt::format("gate_{}", bay), bay, name);
  }

  void add_key_and_lock(int bay, const std::string& name) {
    const double x = 1.5 * pick_side();
    hall_.prop("key", name + "_key", {x, 0, middle(pick(bay + 1)) + 0.6 * bay});
    hall_.fitting("key_lock", name, pick_side(), middle(bay), fmt::format("interactable.needs = '{}_key'", name));
  }

  void add_group(int bay, const std::string& name, bool is_pattern) {
    std::vector<std::string> members;
    const int side = pick_side();
    for (int i = 0; i < 3; ++i) {
      const std::string member = fmt::format("{}_{}", name, i);
      hall_.fitting(is_pattern ? "lever" : "button", member, side, middle(bay) + 1.5 * (i - 1));
      members.insert(members.begin() + pick(i + 1), member);
    }
    hall_.prop("group", name, {0, 0, middle(bay)},
               fmt::format("group = {{ members = '{}', {} }}", fmt::join(members, ", "),
                           is_pattern ? "rule = 'pattern', pattern = 'on, on, off'" : "rule = 'order'"));
  }

  /// The plate is wherever a few tilts at random leave the crate.
  std::vector<std::string> scrambled_pen() {
    constexpr int size = 4;
    constexpr std::array<std::array<int, 2>, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    while (true) {
      std::vector<std::string> rows(size, std::string(size, '.'));
      int x = 0;
      int z = 0;
      for (const char cell : {'#', '#', '#', 'c'}) {
        x = pick(size);
        z = pick(size);
        rows[z][x] = cell;
      }
      const auto is_free = [&](int column, int row) {
        return std::min(column, row) >= 0 && std::max(column, row) < size && rows[row][column] != '#';
      };
      for (int tilt = 0; tilt < 6; ++tilt) {
        for (const auto& way = ways[pick(4)]; is_free(x + way[0], z + way[1]); z += way[1]) x += way[0];
      }
      if (rows[z][x] != '.') continue;
      rows[z][x] = 'p';
      return rows;
    }
  }

  Random random_;
  int gates_;
  Hall hall_;
  bool has_pen_ = false;
  bool has_friend_ = false;
};

class GeneratedRoom : public ::testing::TestWithParam<int> {};

TEST_P(GeneratedRoom, IsWonByTheSolver) {
  const HallMaker maker{static_cast<std::uint64_t>(GetParam())};
  const runtime::Game game = TestGame{maker.files()}.open();
  const solver::Findings findings = solve_game(game, {.quick = true});
  expect_win(game, findings);
  const std::string steps = fmt::format("{}", fmt::join(texts_of(findings.steps), "\n"));
  for (int gate = 0; gate < maker.gates(); ++gate) EXPECT_THAT(steps, HasSubstr(fmt::format("gate_{}", gate)));
}

INSTANTIATE_TEST_SUITE_P(, GeneratedRoom, ::testing::Range(1, 21));

}  // namespace
}  // namespace gambol::test
