#include "eventful_game.hpp"

namespace gambol::test {
namespace {

using runtime::Timeline;

class Rewinding : public ::testing::Test {
 protected:
  void SetUp() override { session.begin_recording(); }

  void note() { hashes[timeline.now()] = session.world().hash(); }
  void play(int ticks, std::uint64_t seed = 5) {
    timeline.follow_session();
    for (note(); ticks-- > 0; note()) timeline.step(monkey_input(session, seed));
  }
  void expect_seeks_to_match(std::initializer_list<Timeline::Moment> moments) {
    for (const Timeline::Moment moment : moments) {
      ASSERT_TRUE(timeline.seek(moment));
      ASSERT_EQ(timeline.now(), moment);
      EXPECT_EQ(session.world().hash(), hashes.at(moment)) << "at moment " << moment;
      EXPECT_EQ(session.world().tick(), timeline.tick_at(moment));
    }
  }
  void expect_recording_to_end_here() {
    auto run = runtime::ReplayRun::begin(session.game(), session.replay()).value();
    while (!run.done()) run.step();
    EXPECT_EQ(run.diverged_at(), std::nullopt);
    EXPECT_EQ(run.world().hash(), session.world().hash());
  }

  TestGame game{eventful_game()};
  runtime::Session session = game.begin();
  Timeline timeline{session};
  std::map<Timeline::Moment, std::uint64_t> hashes;
};

TEST_F(Rewinding, KeepingATimelineDoesNotChangeTheRun) {
  runtime::Session plain = game.begin();
  for (int i = 0; i < 300; ++i) plain.step(monkey_input(plain));
  play(300);
  EXPECT_EQ(session.world().hash(), plain.world().hash());
}

TEST_F(Rewinding, ReachesAnyMomentExactlyAcrossSavesAndRetries) {
  play(130);
  const runtime::Save save = session.save();
  play(70);
  ASSERT_TRUE(session.retry());
  play(90, 6);
  ASSERT_TRUE(session.load(save));
  play(40, 7);
  EXPECT_THAT(timeline.loads(), ElementsAre(201, 292));
  expect_seeks_to_match({0, 332, 59, 60, 61, 179, 131, 119, 200, 201, 202, 291, 292, 1, 250, 251, 310});

  ASSERT_TRUE(timeline.seek(-50));
  while (timeline.step_again()) ASSERT_EQ(session.world().hash(), hashes.at(timeline.now())) << timeline.now();
  EXPECT_EQ(timeline.now(), 332);
  expect_recording_to_end_here();
}

TEST_F(Rewinding, PlaysOnFromThePastAsIfTheFutureHadNeverBeen) {
  play(300);
  ASSERT_TRUE(timeline.seek(85));
  EXPECT_FALSE(session.has_checkpoint()) << "it was reached on tick 100";
  play(100, 9);
  EXPECT_EQ(timeline.last(), 185);
  EXPECT_LE(timeline.log().rbegin()->first, 185);

  runtime::Session straight = game.begin();
  for (int i = 0; i < 185; ++i) straight.step(monkey_input(straight, i < 85 ? 5 : 9));
  EXPECT_EQ(session.world().hash(), straight.world().hash());
  expect_recording_to_end_here();
  expect_seeks_to_match({30, 185, 150});
  EXPECT_EQ(session.checkpoint(), straight.checkpoint());
}

TEST_F(Rewinding, DraggingLeavesOnePartInTheRecording) {
  play(200);
  for (Timeline::Moment moment = 190; moment > 0; moment -= 13) ASSERT_TRUE(timeline.seek(moment));
  EXPECT_EQ(session.replay().parts.size(), 2U);
  expect_recording_to_end_here();
}

TEST_F(Rewinding, GoesAnywhereInAReplayAndTakesALongWayInParts) {
  play(130);
  session.save();
  play(50);
  ASSERT_TRUE(session.retry());
  play(60, 6);

  runtime::Replay replay = session.replay();
  runtime::Session watched = runtime::Session::opening(game.open(), replay).value();
  Timeline recorded{watched, replay};
  EXPECT_EQ(recorded.last(), timeline.last());
  ASSERT_TRUE(recorded.seek(170, 25));
  EXPECT_EQ(recorded.now(), 25);
  for (const Timeline::Moment moment : {170, 241, 3, 181, 180}) {
    ASSERT_TRUE(recorded.seek(moment));
    EXPECT_EQ(watched.world().hash(), hashes.at(moment)) << moment;
  }
  EXPECT_EQ(recorded.diverged_at(), std::nullopt);

  ++replay.parts[0].checks[1].hash;
  runtime::Session doubted = runtime::Session::opening(game.open(), replay).value();
  Timeline forged{doubted, replay};
  ASSERT_TRUE(forged.seek(150));
  EXPECT_EQ(forged.diverged_at(), 120);
}

TEST_F(Rewinding, LogsWhyAnArcFiredABrainChangedAndABlowHurt) {
  input::Commands jump;
  jump.hold(session.game().def->controls.bit("jump"), 0);
  for (int tick = 0; tick < 600; ++tick) timeline.step(tick == 20 ? jump : input::Commands{});
  std::string log;
  for (const auto& [moment, entries] : timeline.log()) {
    for (const runtime::LogEntry& entry : entries)
      log += entry.type + " | " + entry.details + " | " + entry.reason + "\n";
  }
  EXPECT_THAT(log, HasSubstr("arc_fired | entity: player, from: stand, layer: base, state: jump | "
                             "not grounded and rise_mps > 0 (grounded is 0, rise_mps is "));
  EXPECT_THAT(log, HasSubstr("entity: troll, previous: chase, state: attack | in_reach: distance_m <= 2 (it is "));
  EXPECT_THAT(log, ::testing::ContainsRegex("damage [|][^\n]*target: player [|] [0-9]+ .punch. = "));
}

TEST(RewindingBundledGames, GoesBackExactlyInEach) {
  for (const std::string& name : runtime::bundled_games()) {
    Diagnostics diagnostics;
    runtime::Session session{runtime::open_game(runtime::find_game(name).value(), diagnostics).value(), 1};
    Timeline timeline{session};
    std::vector hashes{session.world().hash()};
    while (timeline.now() < 400) {
      timeline.step(monkey_input(session));
      hashes.push_back(session.world().hash());
    }
    for (const Timeline::Moment moment : {359, 59, 179, 400}) {
      ASSERT_TRUE(timeline.seek(moment));
      EXPECT_EQ(session.world().hash(), hashes[moment]) << name << " at " << moment;
    }
  }
}

TEST(TimelineBudget, KeepsTenMinutesWithFewerSnapshotsAndThenForgetsTheOldest) {
  const TestGame game{{{"prefabs/player.toml", "inherits = 'player'\nprocedural_body = false"}}};
  runtime::Session session = game.begin();
  constexpr std::size_t budget_bytes = 200'000;
  Timeline timeline{session, budget_bytes};
  std::map<Timeline::Moment, std::uint64_t> hashes;
  const auto play_until = [&](Timeline::Moment end) {
    while (timeline.now() < end) {
      timeline.step({.look_rad = {timeline.now() / 600 % 2 == 0 ? 0.01f : 0.0f, 0.0f}});
      if (timeline.now() % 1001 == 0) hashes[timeline.now()] = session.world().hash();
    }
  };
  play_until(Timeline::assured_moments);
  EXPECT_EQ(timeline.first(), 0);
  play_until(Timeline::assured_moments + 3000);
  EXPECT_GT(timeline.first(), 0);
  EXPECT_LE(timeline.first(), 3000);
  EXPECT_LE(timeline.size_bytes(), budget_bytes);
  for (const Timeline::Moment moment : {3003, 37037, 20020}) {
    ASSERT_TRUE(timeline.seek(moment));
    EXPECT_EQ(session.world().hash(), hashes.at(moment)) << moment;
  }
}

}  // namespace
}  // namespace gambol::test
