#include <nlohmann/json.hpp>

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/runtime/bots.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// After 3,600 ticks of the monkey in tests/games/busy. A commit that changes it must say why.
constexpr const char* busy_hash = "e1409399c002cdf0";

std::string run_busy(const std::string& flags) {
  return "run " + quote(source_path("tests/games/busy")) + " --bot monkey --json " + flags;
}

runtime::Session begin_busy() {
  Diagnostics diagnostics;
  return {runtime::open_game(source_path("tests/games/busy"), diagnostics).value(), 1, 2};
}

void step_monkey(runtime::Session& session, int ticks) {
  for (int i = 0; i < ticks; ++i)
    session.step(
        runtime::bot_commands(runtime::Bot::Monkey, session.world().game().controls, 1, session.world().tick() + 1));
}

TEST(Determinism, TheBusySceneIsAsBusyAsItClaims) {
  auto session = begin_busy();
  step_monkey(session, 600);
  const world::World& world = session.world();
  EXPECT_EQ(world.all<character::Animator>().size(), 201U);
  EXPECT_TRUE(world.find("crate#17"));
  EXPECT_GT(std::abs(yaw_of(world.transform(world.find("gate")).rotation)), 0.01f);
  EXPECT_GT(glm::distance(world.transform(world.find("ferry")).position, Vec3(-8, 0, 10)), 1.0f);
}

TEST(Determinism, HoldsForAnyNumberOfThreads) {
  for (const int threads : {1, 2, 5}) {
    const Json result = Folder{}.gambol(run_busy("--ticks 3600 --threads " + std::to_string(threads))).json();
    EXPECT_EQ(result["hash"], busy_hash) << threads;
    EXPECT_EQ(result["threads_used"] > 1, threads > 1);
  }
}

TEST(Determinism, HoldsOnEverySimdTarget) {
  for (const std::string& target : anim::simd_targets()) {
    const Json result = Folder{}.gambol(run_busy("--ticks 3600 --simd " + target)).json();
    EXPECT_EQ(result["simd"], target);
    EXPECT_EQ(result["hash"], busy_hash) << target;
  }
}

TEST(Determinism, HoldsUnderClang) {
  const Path program = source_path("build-clang/bin/gambol");
  if (!std::filesystem::exists(program)) GTEST_SKIP() << "there is no clang build; ./gambol selftest makes one";
  EXPECT_EQ(Folder{}.shell(quote(program) + " " + run_busy("--ticks 3600")).json()["hash"], busy_hash);
}

TEST(Determinism, HoldsInAReplay) {
  const Folder folder;
  EXPECT_EQ(folder.gambol(run_busy("--ticks 3600 --record run.replay")).json()["hash"], busy_hash);
  const Json replayed = folder.gambol("replay run.replay --json").json();
  EXPECT_EQ(replayed["hash"], busy_hash);
  EXPECT_TRUE(replayed["diverged_at"].is_null());
}

TEST(Determinism, HoldsThroughASaveAndLoadAtTick600) {
  const Folder folder;
  ASSERT_EQ(folder.gambol(run_busy("--ticks 600 --save half")).status, 0);
  EXPECT_EQ(folder.gambol(run_busy("--ticks 3000 --load half")).json()["hash"], busy_hash);
}

TEST(Determinism, AfterASaveAtTick617TheSaverALoaderAndTheReplayGoOnAlike) {
  const Folder folder;
  auto saver = begin_busy();
  saver.begin_recording();
  step_monkey(saver, 617);
  ASSERT_TRUE(runtime::write_save(folder.path() / "odd", saver.save()));
  step_monkey(saver, 1200);
  ASSERT_TRUE(runtime::write_replay(folder.path() / "run.replay", saver.replay(), saver.game().folder));
  EXPECT_EQ(folder.gambol(run_busy("--ticks 1200 --load odd")).json()["hash"], hash_text(saver.world().hash()));
  EXPECT_EQ(folder.gambol("replay run.replay --json").json()["hash"], hash_text(saver.world().hash()));
}

TEST(Determinism, NoStateIsLeftOutOfASnapshotOfTheGym) {
  Diagnostics diagnostics;
  runtime::Session original{runtime::open_game(source_path("games/gym"), diagnostics).value(), 1};
  for (int round = 0; round < 40; ++round) {
    auto loaded = reload(original);
    ASSERT_EQ(loaded.world().hash(), original.world().hash()) << original.world().tick();
    step_monkey(original, 97);
    step_monkey(loaded, 97);
    ASSERT_EQ(loaded.world().hash(), original.world().hash()) << original.world().tick();
  }
}

}  // namespace
}  // namespace gambol::test
