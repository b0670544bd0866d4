#include <fmt/format.h>

#include "render/picture.hpp"
#include "support/allocations.hpp"

namespace gambol::test {
namespace {

using ::testing::Gt;
using ::testing::Lt;

class CrowdPicture : public Picture {
 protected:
  static constexpr auto casts = std::to_array<const char*>({"mannequin", "slim", "heavy", "child"});

  CrowdPicture() {
    std::string entries;
    for (const char* name : casts)
      entries += fmt::format("[[prop]]\nmodel.file = 'models/{}.glb'\nanimator = true\n", name);
    take_level(entries, 1);
    for (const render::Frame::Model& model : frame.models)
      (model.pose.joints.empty() ? scenery : cast).push_back(model);
  }

  /// In a square about the origin, each in a colour of its own.
  void take_crowd(int count, float spacing_m) {
    const auto across = static_cast<int>(std::ceil(std::sqrt(count)));
    frame.models = scenery;
    for (int i = 0; i < count; ++i) {
      render::Frame::Model& model = frame.models.emplace_back(cast.at((i + i / across) % casts.size()));
      model.transform.position = Vec3{i % across - across / 2, 0, i / across - across / 2} * spacing_m;
      model.color.g = 0.5f + 0.5f * static_cast<float>(i) / static_cast<float>(count);
    }
    retake();
  }

  std::vector<render::Frame::Model> scenery, cast;
};

TEST_F(CrowdPicture, TakesADrawForEachModelWhenFiguresAreWhole) {
  settings.crowd_error_px = 0.0f;
  for (const int count : {16, 100}) {
    take_crowd(count, 0.3f);
    EXPECT_EQ(statistics().copies, 1 + count);
    EXPECT_EQ(statistics().draws, 1 + std::ssize(casts));
  }
}

TEST_F(CrowdPicture, TakesNoMoreDrawsForTenThousandAndLeavesOutThoseNotInView) {
  view.pitch_rad = -0.1f;
  take_crowd(1'000, 2.0f);
  const render::Statistics fewer = statistics();
  EXPECT_THAT(fewer.copies, AllOf(Gt(100), Lt(400)));
  EXPECT_LE(fewer.draws, 1 + 4 * std::ssize(casts));
  take_crowd(10'000, 2.0f);
  EXPECT_THAT(statistics().copies, AllOf(Gt(1'000), Lt(4'000)));
  EXPECT_EQ(statistics().draws, fewer.draws);
}

TEST_F(CrowdPicture, LooksMuchTheSameWithCoarseFigures) {
  settings.sun_shadow_maps = 0;
  view.distance_m = 9.0f;
  take_crowd(0, 1.0f);
  const render::Image deserted = image;
  take_crowd(36, 1.0f);
  const render::Image coarse = image;
  const std::int64_t coarse_triangles = statistics().triangles;
  settings.crowd_error_px = 0.0f;
  retake();
  EXPECT_LT(coarse_triangles, statistics().triangles / 8);
  EXPECT_LT(changes_from(coarse), changes_from(deserted) * 2 / 3);
}

TEST_F(CrowdPicture, KeepsASmallCastWhole) {
  view.distance_m = 40.0f;
  take_crowd(32, 1.0f);
  EXPECT_GT(statistics().triangles, 32 * 2000);
  take_crowd(33, 1.0f);
  EXPECT_LT(statistics().triangles, 33 * 300);
}

TEST_F(CrowdPicture, AllocatesNothingForEachCharacter) {
  view.distance_m = 40.0f;
  world::World& world = session->world();
  const auto allocations_with_more = [&](int count) {
    for (int i = 0; i < count; ++i) world.spawn(*world.game().prefabs.at("character"), {Vec3{i % 20, 0, i / 20}});
    take();  // This makes the meshes and shaders.
    const std::size_t before = allocations_made();
    frame = render::interpolate(frame, render::capture(world), 0.5f);
    frame.view = view;
    retake();
    return allocations_made() - before;
  };
  const std::size_t with_few = allocations_with_more(40);
  EXPECT_LT(allocations_with_more(400), with_few + 40) << "lists may double a few more times";
  EXPECT_GT(statistics().copies, 400);
}

class CapturedPose : public ::testing::Test {
 protected:
  Mat4 hips_in(const render::Frame& frame) const {
    const auto model = std::ranges::find(frame.models, session.world().player(), &render::Frame::Model::entity);
    return model->joint(model->def->rig.value().roles[anim::Role::Hips]);
  }
  void grow() { session.world().get<world::Model>(session.world().player())->size *= 2.0f; }

  runtime::Session session{TestGame{}.open(), 1};
};

TEST_F(CapturedPose, IsEasedBetweenTicksAndOutlivesThem) {
  render::Frame eased;
  float hips_m = 0.0f;
  {
    const render::Frame before = render::capture(session.world());
    hips_m = hips_in(before)[3].y;
    grow();
    eased = render::interpolate(before, render::capture(session.world()), 0.25f);
  }
  EXPECT_GT(hips_m, 0.5f);
  EXPECT_NEAR(hips_in(eased)[3].y, 1.25f * hips_m, 1e-4f);
}

TEST_F(CapturedPose, ReusesTheMemoryOfASpareFrameOnlyIfNoCopyNeedsIt) {
  render::Frame first = render::capture(session.world());
  const render::Frame copy = first;
  const float hips_m = hips_in(copy)[3].y;
  grow();
  render::Frame second = render::capture(session.world(), std::move(first));
  EXPECT_EQ(hips_in(copy)[3].y, hips_m);
  EXPECT_NEAR(hips_in(second)[3].y, 2 * hips_m, 1e-4f);

  const std::weak_ptr memory = second.poses;
  const render::Frame third = render::capture(session.world(), std::move(second));
  EXPECT_EQ(third.poses, memory.lock());
}

}  // namespace
}  // namespace gambol::test
