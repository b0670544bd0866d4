#include <cmath>

#include "gambol/core/field_io.hpp"
#include "gambol/stats/damage.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using stats::Change;
using stats::Sheet;
using stats::Stacking;

class Sheets : public ::testing::Test {
 protected:
  void advance(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) sheet.advance();
  }
  std::ptrdiff_t take_count(Change::Kind kind) { return std::ranges::count(sheet.take_changes(), kind, &Change::kind); }

  /// Adds a poison of 100 ticks three times, 10 ticks apart. Gives its strength, then the ticks that each has left.
  std::vector<std::int64_t> pile_up(Stacking stacking) {
    library["poison"] = {
        .duration_ticks = 100, .stacking = stacking, .max_stacks = 2, .modifiers = {{"harm", {.add = 1}}}};
    sheet = {base, library};
    for (int time = 0; time < 3; ++time) {
      advance(10);
      sheet.add_status("poison");
    }
    std::vector<std::int64_t> figures{std::lround(sheet.value("harm"))};
    for (const stats::Status& status : sheet.statuses()) figures.push_back(*status.ticks_left);
    return figures;
  }

  const NameMap<float> base{{"speed", 5}, {"max_health", 10}, {"max_mana", 30}};
  stats::StatusLibrary library{
      {"haste", {.tags = {"magic"}, .duration_ticks = 600, .modifiers = {{"speed", {.add = 2}}}}},
      {"slow", {.tags = {"magic"}, .duration_ticks = 60, .modifiers = {{"speed", {.multiply = 0.5f}}}}},
      {"burn", {.duration_ticks = 60, .period_ticks = 20}},
      {"ward", {.blocks = {"magic"}, .cancels = {"slow"}}},
      {"giant", {.modifiers = {{"max_health", {.add = 10}}}}},
      {"frozen", {.modifiers = {{"damage_taken", {.multiply = 2, .only = {"sword", "fire"}}}}}},
      {"ghostly", {.modifiers = {{"damage_taken", {.multiply = 0, .only = {"sword"}}}}}}};
  Sheet sheet{base, library};
};

TEST_F(Sheets, AddBeforeTheyMultiplyAndTakeABonusBackOnce) {
  sheet.add_status("haste");
  EXPECT_EQ(sheet.value("speed"), 7);
  advance(60);
  sheet.add_status("slow");
  EXPECT_EQ(sheet.value("speed"), 3.5f);
  advance(60);
  EXPECT_EQ(sheet.value("speed"), 7);
  advance(80);
  Sheet dispelled = sheet;
  EXPECT_TRUE(dispelled.remove_status("magic"));
  EXPECT_EQ(dispelled.value("speed"), 5);
  advance(399);
  EXPECT_EQ(sheet.value("speed"), 7);
  advance(1);
  EXPECT_EQ(sheet.value("speed"), 5);
  sheet = dispelled;
  advance(400);
  EXPECT_EQ(sheet.value("speed"), 5);
}

TEST_F(Sheets, LoseTheirStatusesWithTheirLifeAndDieOnce) {
  sheet.set_bonus("boots", {{"speed", {.add = 1}}});
  for (int life = 0; life < 3; ++life) {
    sheet.add_status("haste");
    advance(599);
    EXPECT_TRUE(stats::deal_damage({10}, nullptr, sheet));
    EXPECT_FALSE(stats::deal_damage({10}, nullptr, sheet));
    EXPECT_FALSE(sheet.add_status("burn"));
    EXPECT_EQ(sheet.change_pool("health", 5), 0);
    advance(60);
    std::vector<Change::Kind> kinds;
    for (const Change& change : sheet.take_changes()) kinds.push_back(change.kind);
    EXPECT_THAT(kinds, ElementsAre(Change::Kind::Added, Change::Kind::Removed, Change::Kind::Died));
    sheet.revive();
    EXPECT_EQ(sheet.value("speed"), 6);
    EXPECT_EQ(sheet.held("health"), 10);
  }
}

TEST_F(Sheets, FollowEachRuleOfStacking) {
  EXPECT_THAT(pile_up(Stacking::Refresh), ElementsAre(1, 100));
  EXPECT_THAT(pile_up(Stacking::Extend), ElementsAre(1, 280));
  EXPECT_THAT(pile_up(Stacking::Stack), ElementsAre(2, 100));
  EXPECT_THAT(pile_up(Stacking::Ignore), ElementsAre(1, 80));
  EXPECT_THAT(pile_up(Stacking::Separate), ElementsAre(2, 90, 100));
  advance(100);
  EXPECT_EQ(take_count(Change::Kind::Removed), 3);
}

TEST_F(Sheets, AreNeverLeftWithLessTimeByARefresh) {
  sheet.add_status("haste");
  sheet.add_status("haste", {}, 5);
  EXPECT_EQ(sheet.statuses()[0].ticks_left, 600);
}

TEST_F(Sheets, PulseToTheLastTickHoweverOftenTheyAreRefreshed) {
  sheet.add_status("burn");
  advance(100);
  EXPECT_EQ(take_count(Change::Kind::Pulsed), 3);
  for (int tick = 0; tick < 100; ++tick) {
    sheet.add_status("burn");
    sheet.advance();
  }
  EXPECT_EQ(take_count(Change::Kind::Pulsed), 5);
}

TEST_F(Sheets, LetOneStatusBlockAndCancelOthers) {
  for (const char* name : {"haste", "slow", "ward"}) EXPECT_TRUE(sheet.add_status(name));
  EXPECT_EQ(sheet.value("speed"), 7);
  EXPECT_FALSE(sheet.add_status("slow"));
  EXPECT_TRUE(sheet.add_status("burn"));
  EXPECT_FALSE(sheet.add_status("nonsense"));
}

TEST_F(Sheets, KeepPoolsUnderTheirMaximumAndRefillNothingWhenItRises) {
  sheet.add_status("giant");
  EXPECT_EQ(sheet.held("health"), 10);
  EXPECT_EQ(sheet.change_pool("health", 50), 10);
  sheet.remove_status("giant");
  sheet.add_status("giant");
  EXPECT_EQ(sheet.held("health"), 10);
  EXPECT_EQ(sheet.lacking({{"mana", 30}}), std::nullopt);
  EXPECT_EQ(sheet.lacking({{"mana", 30.5f}}), "mana");
  EXPECT_EQ(sheet.lacking({{"health", 10}}), "health");
  EXPECT_EQ(sheet.lacking({{"rage", 1}}), "rage");
}

TEST_F(Sheets, ExplainEachStepOfDamage) {
  Sheet attacker{base, library};
  attacker.set_bonus("ring", {{"damage_dealt", {.add = 0.5f}}});
  sheet.set_base("armor", 5);
  sheet.add_status("frozen");
  const stats::Damage shot{10, "bow", {"fire"}, {{3, "head"}}};
  EXPECT_EQ(stats::deal_damage(shot, &attacker, sheet)->text(),
            "10 (bow) x 1.5 (damage_dealt + ring) x 3 (head) x 2 (frozen) - 5 (armor) = 85");
  EXPECT_EQ(sheet.held("health"), 0);
}

TEST_F(Sheets, EvadeOnlyWhatTheyTakeNoneOf) {
  sheet.add_status("ghostly");
  EXPECT_FALSE(stats::deal_damage({4, "sword"}, nullptr, sheet));
  EXPECT_TRUE(stats::deal_damage({4, "bow"}, nullptr, sheet));
  EXPECT_EQ(sheet.held("health"), 6);
}

TEST_F(Sheets, StayFiniteUnderAnyPileOfMultipliers) {
  library["greed"] = {
      .stacking = Stacking::Stack, .max_stacks = 100, .modifiers = {{"max_health", {.multiply = 1e6f}}}};
  for (int time = 0; time < 100; ++time) sheet.add_status("greed");
  sheet.change_pool("health", std::numeric_limits<float>::max());
  Sheet loaded{base, library};
  EXPECT_TRUE(from_value(to_value(sheet), loaded));
  EXPECT_EQ(loaded.held("health"), 1e9f);
}

TEST_F(Sheets, GoOnFromASaveWithoutAStatusThatHasBeenDeleted) {
  sheet.add_status("haste");
  sheet.add_status("slow");
  advance(30);
  const Value saved = to_value(sheet);
  library.erase("haste");
  sheet = {base, library};
  ASSERT_TRUE(from_value(saved, sheet));
  advance(29);
  EXPECT_EQ(sheet.value("speed"), 2.5f);
  EXPECT_EQ(take_count(Change::Kind::Removed), 1);
  advance(1);
  EXPECT_THAT(sheet.statuses(), IsEmpty());
}

}  // namespace
}  // namespace gambol::test
