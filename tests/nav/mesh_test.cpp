#include "gambol/nav/mesh.hpp"

#include "gambol/core/field_io.hpp"
#include "gambol/core/random.hpp"
#include "gambol/nav/crowd.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using nav::Geometry;

nav::Piece slab(const Vec3& min, const Vec3& max) { return {Geometry::box({min, max})}; }

/// A yard 40 m square, with posts all over it.
nav::Level cluttered_yard() {
  nav::Level level;
  level.add(slab({-20, -1, -20}, {20, 0, 20}));
  Random random{7};
  for (int i = 0; i < 60; ++i) {
    const float x = random.between(-18.0f, 18.0f);
    const float z = random.between(-18.0f, 18.0f);
    level.add({Geometry::box({{-1.5f, 0, -0.3f}, {1.5f, 2, 0.3f}}), {{x, 0, z}, yaw_rotation(x)}});
  }
  return level;
}

Vec3 place_in_yard(Random& random) {
  const float x = random.between(-19.0f, 19.0f);
  return {x, 0.0f, random.between(-19.0f, 19.0f)};
}

const nav::Request across_the_yard{{-19, 0, -19}, {19, 0, 19}};

TEST(NavMesh, AnswersAlikeWhateverItWasAskedBefore) {
  nav::Level level = cluttered_yard();
  nav::TileCache cache;
  nav::Mesh veteran{level, {}, cache};
  Random random{1};
  for (int i = 0; i < 60; ++i) {
    const auto post = static_cast<std::size_t>(random.integer(1, 60));
    level.move(post, {place_in_yard(random)});
    const Vec3 from = place_in_yard(random);
    const nav::Request request{from, place_in_yard(random)};
    nav::Level reversed;
    for (std::size_t piece = level.pieces().size(); piece-- > 0;) reversed.add(level.pieces()[piece].piece);
    nav::TileCache empty;
    nav::Mesh newcomer{reversed, {}, i % 10 == 0 ? empty : cache};
    ASSERT_EQ(to_value(veteran.find_route(request)), to_value(newcomer.find_route(request))) << i;
  }
}

TEST(NavMesh, KeepsClearOfWallsAndTakesNoLongDetours) {
  const nav::Level level = cluttered_yard();
  nav::TileCache cache;
  nav::Mesh mesh{level, {}, cache};
  const auto is_in_a_post = [&](const Vec3& point, float margin_m) {
    return std::ranges::any_of(level.pieces().subspan(1), [&](const nav::Level::Placed& post) {
      return post.piece.is_near(point + y_axis, margin_m);
    });
  };
  Random random{2};
  float routes_m = 0.0f;
  float straight_m = 0.0f;
  for (int i = 0; i < 100; ++i) {
    const Vec3 from = place_in_yard(random);
    const Vec3 to = place_in_yard(random);
    if (is_in_a_post(from, 0.3f) || is_in_a_post(to, 0.3f)) continue;
    const nav::Route route = mesh.find_route({from, to});
    ASSERT_TRUE(route.complete) << i;
    EXPECT_EQ(route.corners.back(), to);
    Vec3 last = from;
    for (const Vec3& corner : route.corners) {
      for (int step = 0; step < 50; ++step)
        ASSERT_FALSE(is_in_a_post(glm::mix(last, corner, static_cast<float>(step) / 50), 0.05f)) << i;
      last = corner;
    }
    routes_m += route.length_m(from);
    straight_m += glm::distance(from, to);
  }
  EXPECT_GT(straight_m, 1000.0f);
  EXPECT_LT(routes_m, 1.12f * straight_m);
}

TEST(NavMesh, FindsAGapThreeCellsWiderThanTheAgentAndNoneNarrowerThanIt) {
  for (int i = 0; i < 24; ++i) {
    for (const auto& [gap_m, fits] : {std::pair{0.96f, true}, {0.58f, false}}) {
      const Transform turned{{0.013f * static_cast<float>(i), 0, 0},
                             yaw_rotation(to_radians(4.0f * static_cast<float>(i)))};
      nav::Level level;
      for (nav::Piece piece : {slab({-2, -1, -2}, {2, 0, 2}), slab({-2, 0, -0.2f}, {-gap_m / 2, 3, 0.2f}),
                               slab({gap_m / 2, 0, -0.2f}, {2, 3, 0.2f})}) {
        piece.transform = turned;
        level.add(piece);
      }
      nav::TileCache cache;
      const nav::Request request{turned.to_world(Vec3{1, 0, -1}), turned.to_world(Vec3{1, 0, 1})};
      EXPECT_EQ((nav::Mesh{level, {}, cache}.find_route(request).complete), fits) << gap_m << " m, turn " << i;
    }
  }
}

TEST(NavMesh, TellsOneStoreyFromAnother) {
  nav::Level level;
  level.add(slab({-5, -1, -5}, {5, 0, 5}));
  level.add(slab({-5, 2.8f, -5}, {5, 3, 5}));
  nav::TileCache cache;
  nav::Mesh mesh{level, {}, cache};
  EXPECT_FALSE(mesh.find_route({{0, 0, 0}, {2, 3, 0}}).complete);
  EXPECT_FALSE(mesh.find_route({{0, 3, 0}, {2, 0, 0}}).complete);
  EXPECT_TRUE(mesh.find_route({{0, 3, 0}, {2, 3, 0}}).complete);
}

TEST(NavMesh, DoesNotJoinATableToTheCrawlSpaceUnderIt) {
  nav::Level level;
  level.add(slab({-5, -1, -5}, {5, 0, 5}));
  level.add(slab({-3, 0.93f, -3}, {3, 0.95f, 3}));
  nav::TileCache cache;
  nav::Mesh mesh{level, {.crawl_height_m = 0.84f}, cache};
  EXPECT_EQ(mesh.find_route({{4.5f, 0, 1}, {-1, 0, 1}}).legs.back().gait, nav::Gait::Crawl);
  EXPECT_FALSE(mesh.find_route({{1, 0.95f, 1}, {4.5f, 0, 1}}).complete);
}

TEST(NavMesh, BakesOnlyTheTilesThatAQuestionNeeds) {
  nav::Level level;
  level.add(slab({-5000, -1, -5000}, {5000, 0, 5000}));
  const std::size_t rock = level.add(slab({9, 0, 2}, {11, 3, 4}));
  nav::TileCache cache;
  nav::Mesh mesh{level, {}, cache};
  const nav::Route route = mesh.find_route({{2, 0, 3}, {20, 0, 3}});
  EXPECT_TRUE(route.complete);
  EXPECT_LT(cache.baked(), 25U);
  EXPECT_FALSE(mesh.find_route({{2, 0, 3}, {10, 3, 3}}).complete);
  EXPECT_LT(cache.baked(), 100U) << "the top of the rock is soon found to be cut off";

  const std::uint64_t signature = mesh.signature(route.searched);
  level.add(slab({500, 0, 500}, {501, 1, 501}));
  EXPECT_EQ(mesh.signature(route.searched), signature);
  level.move(rock, {x_axis});
  EXPECT_NE(mesh.signature(route.searched), signature);
}

TEST(NavMesh, HasNoRouteWhereThereIsNoGround) {
  nav::Level level;
  nav::TileCache cache;
  nav::Mesh mesh{level, {}, cache};
  EXPECT_THAT(mesh.find_route(across_the_yard).corners, IsEmpty());
  level.add(slab({-20, -1, -20}, {20, 0, 20}));
  EXPECT_TRUE(mesh.find_route(across_the_yard).complete);
  EXPECT_FALSE(mesh.find_route({{0, 0, 0}, Vec3{1e9f}}).complete);
}

TEST(TileCache, SparesALaterRunTheBakingAndSurvivesDamage) {
  const Folder folder;
  const nav::Level level = cluttered_yard();
  const auto run = [&](const Path& file) {
    nav::TileCache cache;
    cache.keep_in(file);
    const Value route = to_value(nav::Mesh{level, {}, cache}.find_route(across_the_yard));
    return std::pair{route, cache.baked()};
  };
  const Path file = folder.path() / "new folder" / "yard.tiles";
  const auto cold = run(file);
  EXPECT_GT(cold.second, 0U);
  EXPECT_EQ(run(file), std::pair(cold.first, std::size_t{0}));

  const std::string whole = folder.read(file);
  std::string flipped = whole;
  flipped[whole.size() / 2] ^= 1;
  for (const std::string& damaged : {flipped, whole.substr(0, whole.size() - 1), std::string{}}) {
    folder.write({{file.string(), damaged}});
    EXPECT_EQ(run(file), cold);
    EXPECT_EQ(folder.read(file), whole);
  }
  EXPECT_EQ(run(file / "under a file"), cold);
  EXPECT_EQ(run(folder.path()), cold);
}

TEST(NavMesh, HasNoWallWithinTheRoomThatItGives) {
  const nav::Level level = cluttered_yard();
  nav::TileCache cache;
  nav::Mesh mesh{level, {}, cache};
  Random random{4};
  float total_m = 0.0f;
  for (int i = 0; i < 200; ++i) {
    const Vec3 place = place_in_yard(random);
    const float room_m = mesh.room_m(place, 3.0f);
    total_m += room_m;
    for (int turn = 0; turn < 12 && room_m > 0.05f; ++turn)
      ASSERT_TRUE(mesh.leads_straight(place, place + yaw_rotation(static_cast<float>(turn)) * z_axis * room_m * 0.98f))
          << i;
  }
  EXPECT_GT(total_m / 200, 0.8f);
}

TEST(Crowd, SwervesAlikeWhereverItsGridWrapsAndHoweverManyAreFarAway) {
  std::vector<nav::Walker> walkers{{Vec3{0.0f}, z_axis}, {{0.25f, 0, 2}, -z_axis}, {{-1, 0, 1}, x_axis}};
  const nav::Intent intent{0, z_axis};
  nav::Crowd crowd;
  crowd.place(walkers);
  const auto expected = crowd.swerves(intent);
  ASSERT_NE(expected[0], nav::no_swerve);
  for (int step = 0; step < 300; ++step) {
    for (nav::Walker& walker : walkers) walker.position += Vec3{-0.5f, 0.0f, 0.25f};
    walkers.push_back({walkers[0].position + Vec3{5 + step % 17, 0, step / 17}});
    crowd.place(walkers);
    ASSERT_EQ(crowd.swerves(intent), expected) << step;
  }
}

TEST(Crowd, SwervesToTheRightOfSomeoneAheadButNotForTheOneThatItIsGoingTo) {
  const std::vector<nav::Walker> walkers{{Vec3{0.0f}, z_axis}, {z_axis * 2.0f, -z_axis}, {{0, 3, 1}}};
  nav::Crowd crowd;
  crowd.place(walkers);
  EXPECT_LT(nav::swerved(z_axis, crowd.swerves({0, z_axis})[0]).x, -0.1f);
  EXPECT_GT(nav::swerved(-z_axis, crowd.swerves({1, -z_axis})[0]).x, 0.1f);
  EXPECT_EQ(crowd.swerves({.walker = 0, .wanted_mps = z_axis, .ignored = 1})[0], nav::no_swerve);
}

}  // namespace
}  // namespace gambol::test
