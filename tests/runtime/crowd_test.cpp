#include "gambol/ai/brain.hpp"
#include "gambol/anim/pose_jobs.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/runtime/profile.hpp"
#include "gambol/script/script.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

runtime::Session begin_market_day(int citizens, int threads = 1) {
  Diagnostics diagnostics;
  runtime::Session session{runtime::open_game(source_path("games/crowd"), diagnostics).value(), 1, threads};
  session.world().get<script::Script>(session.world().find("game"))->state.set("citizens", citizens);
  return session;
}

TEST(MarketDay, IsTheSameOnAnyThreadsAndVectorsAndAfterASave) {
  const auto hash_after = [](runtime::Session session, int ticks) {
    step(session, ticks);
    return session.world().hash();
  };
  runtime::Session plain = begin_market_day(300);
  step(plain, 120);
  ASSERT_EQ(plain.world().all<ai::Brain>().size(), 300U);
  const std::uint64_t restored = hash_after(reload(plain), 120);
  const std::uint64_t expected = hash_after(std::move(plain), 120);
  EXPECT_EQ(restored, expected);
  EXPECT_EQ(hash_after(begin_market_day(300, 3), 240), expected);
  const std::vector<std::string> targets = anim::simd_targets();
  for (const std::string& target : {targets.back(), targets[targets.size() / 2], targets.front()}) {
    anim::use_simd_target(target);
    EXPECT_EQ(hash_after(begin_market_day(300), 240), expected) << target;
  }
}

TEST(MarketDay, KeepsPeopleMovingAndApartWithNoAllocationOnceItIsWarm) {
  runtime::Session session = begin_market_day(1000);
  world::World& world = session.world();
  step(session, 1200);
  std::map<std::string, int> heard{{"footstep", 0}, {"state_changed", 0}, {"fell", 0}};
  int allocating_ticks = 0;
  for (int tick = 0; tick < 120; ++tick) {
    const std::size_t before = allocations_made();
    world.step({});
    allocating_ticks += allocations_made() > before ? 1 : 0;
    for (const world::Event& event : world.events()) ++heard[event.type];
  }
  EXPECT_LE(allocating_ticks, 2) << "only a new place, or a new peak in some list, may allocate";
  EXPECT_GT(heard["footstep"], 3000);
  EXPECT_GT(heard["state_changed"], 100);
  EXPECT_EQ(heard["fell"], 0);

  int walking = 0;
  for (const character::Mover& mover : world.all<character::Mover>()) {
    walking += glm::length(mover.velocity_mps) > 0.3f ? 1 : 0;
    const Vec3 chest = world.transform(mover.entity).position + y_axis;
    for (const Entity near : world.physics().overlap_sphere(chest, 0.2f, {.ignore = mover.entity}))
      EXPECT_EQ(world.get<character::Mover>(near), nullptr) << world.info(near).name << " is inside someone";
  }
  EXPECT_GT(walking, 750);
}

TEST(Profile, HasARowForEachSystemAndChangesNothing) {
  runtime::Session watched = begin_market_day(20);
  runtime::Session unwatched = begin_market_day(20);
  runtime::Profile profile;
  profile.measure(watched.world(), [&] { step(watched, 30); });
  step(watched, 10);
  step(unwatched, 40);
  EXPECT_EQ(watched.world().hash(), unwatched.world().hash());
  EXPECT_EQ(profile.ticks(), 30);

  std::multiset<std::string> expected{"events", "sync"};
  for (const auto& system : watched.world().game().registry.systems()) expected.emplace(system.name);
  std::multiset<std::string> listed;
  for (const runtime::Profile::Row& row : profile.rows()) listed.insert(row.name);
  EXPECT_EQ(listed, expected);
  EXPECT_TRUE(std::ranges::is_sorted(profile.rows(), std::greater{}, &runtime::Profile::Row::total_ms));
}

}  // namespace
}  // namespace gambol::test
