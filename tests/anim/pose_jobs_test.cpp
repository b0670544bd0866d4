#include "gambol/anim/pose_jobs.hpp"

#include "gambol/content/gltf.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using namespace anim;

Skeleton random_tree(Random& random, int size, bool stretched) {
  std::vector<JointDef> joints;
  for (int i = 0; i < size; ++i) {
    const auto parent = static_cast<int>(random.integer(std::max(i - 9, -1), i - 1));
    const float scale = random.between(0.8f, 1.2f);
    const Quat rotation = yaw_rotation(random.between(-pi, pi));
    joints.push_back({std::to_string(i),
                      parent,
                      {rotation * Vec3{0.1f, 0.2f, 0.0f}, rotation, {scale, stretched ? 1.0f : scale, scale}}});
  }
  return Skeleton{joints};
}

ClipCurves random_curves(Random& random, int joints) {
  ClipCurves clip;
  for (int joint = 0; joint < joints; joint += 2) {
    Curve& curve = clip.curves.emplace_back(Curve{joint,
                                                  Property::Rotation,
                                                  joint % 3 == 0 ? Interpolation::Step : Interpolation::Linear,
                                                  {0.0f, 0.3f, 0.45f, 1.0f}});
    for (std::size_t key = 0; key < curve.times_s.size(); ++key) {
      const Quat turn = axis_rotation(x_axis, random.between(-1.0f, 1.0f)) * (key % 2 == 0 ? 1.0f : -1.0f);
      curve.values.insert(curve.values.end(), {turn.x, turn.y, turn.z, turn.w});
    }
  }
  return clip;
}

ModelPose pose_of(const Skeleton& skeleton, std::span<const ClipSample> samples) {
  LocalPose local = skeleton.rest_pose();
  ModelPose model{skeleton.size()};
  sample_clips(samples, local);
  local_to_model(skeleton, local, model);
  return model;
}

float worst_error(const Skeleton& skeleton, const ClipCurves& curves, const Clip& clip, float time_s) {
  const ModelPose pose = pose_of(skeleton, std::array{ClipSample{&clip, time_s}});
  const std::vector<Mat4> exact = exact_matrices(skeleton, &curves, time_s + clip.source_start_s());
  float worst = 0.0f;
  for (std::size_t joint = 0; joint < skeleton.size(); ++joint)
    worst = std::max(worst, glm::distance(pose.position(joint), Vec3{exact[joint][3]}));
  return worst;
}

TEST(PoseJobs, MatchTheExactCurvesOnAnyTreeWithAnyScale) {
  Random random{3};
  for (const int size : {1, 7, 8, 9, 33, 70}) {
    for (const bool stretched : {false, true}) {
      const Skeleton skeleton = random_tree(random, size, stretched);
      const ClipCurves curves = random_curves(random, size);
      const Clip clip = Clip::pack(skeleton, curves).value();
      for (const float time_s : {0.0f, 0.1f, 0.2999f, 0.3f, 0.7f, 1.0f, 5.0f})
        EXPECT_LT(worst_error(skeleton, curves, clip, time_s), 3e-3f) << size << " joints at " << time_s;
    }
  }
}

TEST(PoseJobs, GiveTheSameBitsOnEveryTarget) {
  ASSERT_GT(simd_targets().size(), 1U);
  for (const bool stretched : {false, true}) {
    Random random{4};
    const Skeleton skeleton = random_tree(random, 53, stretched);
    const Clip first = Clip::pack(skeleton, random_curves(random, 53)).value();
    const Clip second = Clip::pack(skeleton, random_curves(random, 53)).value();
    std::set<std::uint64_t> hashes;
    for (const std::string& target : simd_targets()) {
      ASSERT_TRUE(use_simd_target(target));
      ASSERT_EQ(simd_target_in_use(), target);
      const ModelPose pose =
          pose_of(skeleton, std::array{ClipSample{&first, 0.37f, 0.3f}, ClipSample{&second, 0.81f, 0.7f}});
      Hasher hasher;
      for (const JointRow& row : pose.rows()) hasher.add_floats(row);
      hashes.insert(hasher.result());
    }
    EXPECT_EQ(hashes.size(), 1U);
  }
}

TEST(PoseJobs, BlendAlongTheShorterArc) {
  LocalPose from{1};
  LocalPose to{1};
  to.set_joint(0, {x_axis, -yaw_rotation(pi / 2)});
  blend_poses(std::array{WeightedPose{&from, 2.0f}, WeightedPose{&to, 2.0f}}, from);
  EXPECT_NEAR(yaw_of(from.joint(0).rotation), pi / 4, 1e-5f);
  EXPECT_CLOSE(from.joint(0).position, x_axis / 2.0f, 1e-6f);
}

TEST(Clip, ThatStartsLateCanBeTrimmedOrKept) {
  const Skeleton skeleton{{{"joint"}}};
  const ClipCurves curves{
      "late", {{0, Property::Position, Interpolation::Linear, {1 / 24.0f, 25 / 24.0f}, {0, 0, 0, 1, 0, 0}}}};
  const Clip kept = Clip::pack(skeleton, curves, {.trim_start = false}).value();
  const Clip trimmed = Clip::pack(skeleton, curves).value();
  EXPECT_NEAR(kept.duration_s(), 25 / 24.0f, 1e-4f);
  EXPECT_NEAR(pose_of(skeleton, std::array{ClipSample{&kept, 0.02f}}).position(0).x, 0.0f, 1e-4f);
  EXPECT_NEAR(trimmed.duration_s(), 1.0f, 1e-4f);
  EXPECT_NEAR(pose_of(skeleton, std::array{ClipSample{&trimmed, 0.5f}}).position(0).x, 0.5f, 1e-4f);
}

TEST(Clip, OfEveryRealModelPlaysWithinATenthOfAPercentOfItsCurves) {
  SKIP_WITHOUT_ASSETS();
  int clips = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{asset_path("")}) {
    const bool is_model = entry.path().extension() == ".glb" || entry.path().extension() == ".gltf";
    const auto model = is_model ? content::load_gltf(entry.path()).value_or(nullptr) : nullptr;
    Bounds extent{Vec3{0.0f}, Vec3{1.0f}};
    for (std::size_t joint = 0; model && joint < model->nodes.size(); ++joint)
      extent.add(Vec3{model->rest_matrices[joint][3]});
    for (std::size_t i = 0; model && i < model->clips.size(); ++i, ++clips) {
      for (const float share : {0.113f, 0.377f, 0.611f, 0.931f}) {
        EXPECT_LT(worst_error(model->skeleton, model->curves[i], model->clips[i], share * model->clips[i].duration_s()),
                  1e-3f * glm::length(extent.size()))
            << entry.path() << " " << model->curves[i].name;
      }
    }
  }
  EXPECT_GT(clips, 150);
}

}  // namespace
}  // namespace gambol::test
