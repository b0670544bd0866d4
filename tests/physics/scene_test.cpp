#include "gambol/physics/scene.hpp"

#include "gambol/core/random.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using physics::Motion;
using physics::Scene;
using physics::Shape;

Vec3 place_within(Random& random, const Vec3& reach_m) {
  Vec3 place;
  for (int axis = 0; axis < 3; ++axis) place[axis] = random.between(-reach_m[axis], reach_m[axis]);
  return place;
}

physics::BodyDef capsule_def(std::uint32_t number, bool is_character) {
  return {.shape = Shape::capsule(0.3f, 1.8f),
          .motion = Motion::Driven,
          .is_character = is_character,
          .owner = {number, 1},
          .order = number};
}

/// The same capsules twice: as characters, and as plain bodies that only Bullet knows of.
class TwinScenes : public ::testing::Test {
 protected:
  TwinScenes() {
    for (std::uint32_t i = 0; i < 400; ++i) {
      const Transform first{place_within(random, reach_m)};
      const Transform later{place_within(random, reach_m)};
      for (Scene* scene : {&ours, &bullets}) {
        const physics::BodyId body = scene->add(capsule_def(i, scene == &ours), first);
        if (i % 2 == 0) scene->drive(body, later);
        if (i % 7 == 0) scene->remove(body);
      }
    }
  }

  static constexpr Vec3 reach_m{40.0f, 1.0f, 10.0f};
  Random random{5};
  Scene ours, bullets;
};

TEST_F(TwinScenes, RaysAndSpheresMeetCharactersWhereBulletWould) {
  int hits = 0;
  int disputes = 0;
  for (int i = 0; i < 2000; ++i) {
    const Vec3 from = place_within(random, reach_m * 2.0f);
    const Vec3 to = i % 10 == 0 ? horizontal(from) : place_within(random, reach_m);
    const auto cast = [&](const Scene& scene) {
      return i % 2 == 0 ? scene.cast_ray(from, to) : scene.cast_sphere(from, to, 0.2f);
    };
    const auto seen = cast(ours);
    const auto expected = cast(bullets);
    hits += seen ? 1 : 0;
    const bool agree = seen && expected
                           ? seen->owner == expected->owner && std::abs(seen->distance_m - expected->distance_m) < 0.06f
                           : !seen && !expected;
    disputes += agree ? 0 : 1;
  }
  EXPECT_GT(hits, 1000);
  EXPECT_LT(disputes, 60) << "Bullet only closes in on a capsule, so the two may differ over a graze, but no more";
}

TEST_F(TwinScenes, BoxesAndSpheresFindTheSameCharactersInTheSameOrder) {
  const auto owners_in = [](const Scene& scene, const Bounds& bounds) {
    physics::Surfaces surfaces;
    scene.gather(bounds, {}, surfaces);
    std::vector<Entity> owners;
    std::ranges::transform(surfaces.rods, std::back_inserter(owners),
                           [](const physics::Rod& rod) { return rod.owner.entity; });
    return owners;
  };
  for (int i = 0; i < 300; ++i) {
    const Vec3 center = place_within(random, reach_m);
    const float radius_m = i % 50 == 0 ? 1e4f : 2.0f;
    ASSERT_EQ(ours.overlap_sphere(center, radius_m), bullets.overlap_sphere(center, radius_m));
    ASSERT_EQ(owners_in(ours, {center - radius_m, center + radius_m}),
              owners_in(bullets, {center - radius_m, center + radius_m}));
  }
  EXPECT_THAT(ours.overlap_sphere(Vec3{0.0f}, 1e4f), ::testing::SizeIs(400 - 58));
  EXPECT_THAT(ours.overlap_sphere(Vec3{0.0f}, 1e4f, {.meets_characters = false}), IsEmpty());
}

TEST(PhysicsScene, ACharacterFromAfarPushesASleepingBallAside) {
  Scene scene;
  scene.add({.shape = Shape::box({40, 1, 40}), .order = 1}, {{0, -0.5f, 0}});
  const physics::BodyId ball =
      scene.add({.shape = Shape::sphere(0.4f), .motion = Motion::Free, .order = 2}, {{0, 0.4f, 0}}, {.asleep = true});
  const physics::BodyId walker = scene.add(capsule_def(3, true), {{0, 0.9f, -8}});
  for (int tick = 1; tick <= 240; ++tick) {
    scene.drive(walker, {{0, 0.9f, static_cast<float>(tick) / 30 - 8}});
    scene.step(1.0f / 60);
    if (tick % 60 == 0) scene.sync();
  }
  EXPECT_GT(scene.transform(ball).position.z, 0.6f);
}

TEST(PhysicsScene, FindsEachOfThousandsOfBoxesThatCameInRows) {
  constexpr std::uint32_t side = 50;
  const auto place_of = [](std::uint32_t i) { return Vec3{i % side * 2, 0, i / side * 2}; };
  Scene scene;
  std::vector<physics::BodyId> boxes;
  for (std::uint32_t i = 0; i < side * side; ++i)
    boxes.push_back(scene.add({.shape = Shape::box({1, 1, 1}), .owner = {i, 1}, .order = i}, {place_of(i)}));
  for (std::uint32_t i = 0; i < side * side; i += 7) scene.remove(boxes[i]);

  for (const char* when : {"as they came", "after a sync"}) {
    for (std::uint32_t i = 0; i < side * side; ++i) {
      const auto hit = scene.cast_ray(place_of(i) + y_axis, place_of(i), {});
      ASSERT_EQ(hit ? hit->owner : Entity{}, (i % 7 == 0 ? Entity{} : Entity{i, 1})) << i << ' ' << when;
    }
    scene.sync();
  }
}

TEST(PhysicsScene, GathersTheSameFixedSurfacesHoweverOftenItIsAsked) {
  Random random{9};
  std::vector<Vec3> points(600);
  std::vector<std::uint32_t> indices(points.size());
  std::iota(indices.begin(), indices.end(), 0);
  for (const std::uint32_t index : indices)
    points[index] =
        index % 3 == 0 ? place_within(random, {6, 1, 6}) : points[index - 1] + place_within(random, Vec3{1.0f});
  const std::array shapes{Shape::mesh(points, indices), Shape::box({3, 1, 2}), Shape::sphere(0.5f)};
  Scene veteran;
  std::vector<std::pair<physics::BodyDef, Transform>> bodies;
  const auto corners_in = [](const Scene& scene, const Bounds& bounds) {
    physics::Surfaces surfaces;
    scene.gather(bounds, {physics::layer_bit(physics::Layer::Characters), Entity{4, 1}}, surfaces);
    std::vector<Vec3> corners;
    for (const physics::Triangle& triangle : surfaces.triangles)
      corners.insert(corners.end(), triangle.corners.begin(), triangle.corners.end());
    for (const physics::Rod& rod : surfaces.rods) corners.push_back(rod.from);
    return corners;
  };
  std::size_t found = 0;
  for (std::uint32_t i = 0; i < 12; ++i) {
    const physics::Layers blocks = i == 7 ? physics::layer_bit(physics::Layer::Sight) : physics::all_layers;
    const auto& [def, first] =
        bodies.emplace_back(physics::BodyDef{.shape = shapes[i % 3], .blocks = blocks, .owner = {i, 1}, .order = i},
                            Transform{place_within(random, {3, 1, 3}), yaw_rotation(static_cast<float>(i)) *
                                                                           axis_rotation(x_axis, i < 6 ? 0.0f : 0.5f)});
    veteran.place(veteran.add(def, {}), first);
    Scene newcomer;
    for (const auto& [each, transform] : bodies) newcomer.add(each, transform);
    for (int ask = 0; ask < 60; ++ask) {
      const Vec3 center = place_within(random, {3, 1, 3});
      const Bounds bounds{center - 0.8f, center + 0.8f};
      ASSERT_EQ(corners_in(veteran, bounds), corners_in(newcomer, bounds));
      found += corners_in(veteran, bounds).size();
      veteran.step(1.0f / 60);  // Which keeps a copy of what was asked for.
    }
  }
  EXPECT_GT(found, 10'000U);
}

}  // namespace
}  // namespace gambol::test
