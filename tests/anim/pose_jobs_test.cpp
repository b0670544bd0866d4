#include "gambol/anim/pose_jobs.hpp"

#include <functional>

#include "gambol/anim/pose_editor.hpp"
#include "gambol/content/gltf.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using namespace anim;

/// Each joint hangs from one of the `spread` before it.
Skeleton random_tree(Random& random, int size, bool stretched, int spread = 9) {
  std::vector<JointDef> joints;
  for (int i = 0; i < size; ++i) {
    const auto parent = static_cast<int>(random.integer(std::max(i - spread, -1), i - 1));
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

TEST(PoseJobs, PlaceEveryJointOfAChainOrOfATreeInNoOrder) {
  Random random{5};
  for (const int spread : {1, 3, 40, 200}) {
    for (const bool stretched : {false, true}) {
      const Skeleton skeleton = random_tree(random, 150, stretched, spread);
      ModelPose pose{skeleton.size()};
      local_to_model(skeleton, skeleton.rest_pose(), pose);
      for (std::size_t joint = 0; const Mat4& exact : exact_matrices(skeleton)) {
        ASSERT_LT(
            glm::distance(pose.matrix(joint++) * Vec4{1.0f, 2.0f, 3.0f, 1.0f}, exact * Vec4{1.0f, 2.0f, 3.0f, 1.0f}),
            1e-3f)
            << "joint " << joint - 1 << " with a spread of " << spread;
      }
    }
  }
}

TEST(PoseJobs, GiveTheSameBitsOnEveryTarget) {
  ASSERT_GT(simd_targets().size(), 1U);
  for (const bool stretched : {false, true}) {
    Random random{4};
    const Skeleton skeleton = random_tree(random, 53, stretched);
    ClipCurves travelling = random_curves(random, 53);
    travelling.curves.push_back({5, Property::Position, Interpolation::Linear, {0.0f, 1.0f}, {0, 0, 0, 90, 1, 0.01f}});
    const Clip first = Clip::pack(skeleton, travelling).value();
    const Clip second = Clip::pack(skeleton, random_curves(random, 53)).value();
    std::vector<float> mask(skeleton.rest_pose().column_count());
    for (float& weight : mask) weight = random.between(0.0f, 1.0f);
    std::set<std::uint64_t> hashes;
    for (const std::string& target : simd_targets()) {
      ASSERT_TRUE(use_simd_target(target));
      ASSERT_EQ(simd_target_in_use(), target);
      LocalPose local = skeleton.rest_pose();
      LocalPose layer = local;
      sample_clips(std::array{ClipSample{&first, 0.37f, 0.3f}, ClipSample{&second, 0.81f, 0.7f}}, local);
      sample_clips(std::array{ClipSample{&second, 0.2f}}, layer);
      overlay_pose(layer, 0.6f, mask, local);
      add_pose(layer, skeleton.rest_pose(), 0.4f, {}, local);
      ModelPose pose{skeleton.size()};
      local_to_model(skeleton, local, pose);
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

TEST(PoseJobs, BlendAStretchedPoseWithAPlainOneAndTakeNoRoomForStretchOtherwise) {
  LocalPose plain{9};
  LocalPose stretched{9};
  plain.set_joint(8, {.scale = Vec3{2.0f}});
  stretched.set_joint(8, {.scale = {1.0f, 4.0f, 0.0f}});
  EXPECT_EQ(plain.rows().size_bytes(), 16U * 32);

  LocalPose pose = plain;
  blend_poses(std::array{WeightedPose{&pose}, WeightedPose{&stretched}}, pose);
  EXPECT_EQ(pose.scale(8), Vec3(1.5f, 3.0f, 1.0f));
  overlay_pose(plain, 0.5f, {}, pose);
  EXPECT_EQ(pose.scale(8), Vec3(1.75f, 2.5f, 1.5f));
  pose = plain;
  add_pose(stretched, plain, 0.5f, {}, pose);
  EXPECT_EQ(pose.scale(8), Vec3(1.5f, 3.0f, 1.0f));
  blend_poses(std::array{WeightedPose{&plain}}, pose);
  EXPECT_FALSE(pose.stretched());
}

TEST(Clip, ThatTravelsFarStaysWithinAMillimetre) {
  const Skeleton skeleton{{{"root"}, {"head", 0, {y_axis * 1.7f}}}};
  Curve travel{0, Property::Position};
  for (int key = 0; key <= 300; ++key) {
    travel.times_s.push_back(static_cast<float>(key));
    travel.values.insert(travel.values.end(), {0.0f, 0.0f, static_cast<float>(key * key) / 97.0f});
  }
  const ClipCurves curves{"journey", {travel}};
  const Clip clip = Clip::pack(skeleton, curves).value();
  for (const float time_s : travel.times_s) ASSERT_LT(worst_error(skeleton, curves, clip, time_s), 1e-3f) << time_s;
}

TEST(Clip, KeepsASteppedKeySharp) {
  const Skeleton skeleton{{{"joint"}}};
  const ClipCurves curves{"jump",
                          {{0, Property::Position, Interpolation::Step, {0, 0.5f, 1}, {0, 0, 0, 1, 0, 0, 1, 0, 0}}}};
  const Clip clip = Clip::pack(skeleton, curves).value();
  EXPECT_EQ(pose_of(skeleton, std::array{ClipSample{&clip, 0.49999f}}).position(0).x, 0.0f);
  EXPECT_NEAR(pose_of(skeleton, std::array{ClipSample{&clip, 0.5f}}).position(0).x, 1.0f, 1e-4f);
}

/// `most_bytes` is what ozz-animation 0.16 takes for the same clips, before it optimises them.
void expect_true_and_small(const Path& path, std::size_t most_bytes) {
  constexpr float interval_s = 0.0131f;
  const auto model = content::load_gltf(path).value();
  std::size_t bytes = 0;
  float worst_m = 0.0f;
  for (std::size_t i = 0; i < model->clips.size(); ++i) {
    const Clip& clip = model->clips[i];
    bytes += clip.size_bytes();
    for (int sample = 0; sample <= static_cast<int>(clip.duration_s() / interval_s); ++sample) {
      const float time_s = static_cast<float>(sample) * interval_s;
      worst_m = std::max(worst_m, worst_error(model->skeleton, model->curves[i], clip, time_s));
    }
  }
  EXPECT_GT(worst_m, 0.0f) << path;
  EXPECT_LT(worst_m, 1e-3f) << path;
  EXPECT_LE(bytes, most_bytes) << path;
}

TEST(Clip, OfTheMannequinIsSmallAndWithinAMillimetre) {
  expect_true_and_small(source_path("stock/models/mannequin.glb"), 94'965);
}

TEST(Clip, OfEveryHumanSizedCharacterIsSmallAndWithinAMillimetre) {
  SKIP_WITHOUT_ASSETS();
  const Path folder = asset_path("characters");
  expect_true_and_small(folder / "quaternius_ual/AnimationLibrary_Godot_Standard.gltf", 637'930);
  expect_true_and_small(folder / "kaykit_knight/Knight.glb", 946'707);
  expect_true_and_small(folder / "gdquest_mannequiny/mannequiny-0.3.0.glb", 316'724);
  expect_true_and_small(folder / "CesiumMan/glTF-Binary/CesiumMan.glb", 25'907);
  expect_true_and_small(folder / "RiggedFigure/glTF-Binary/RiggedFigure.glb", 1'608);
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

TEST(PoseEditor, GivesTheSameBitsAsANewOneWhateverWasDoneBefore) {
  Random random{6};
  for (const bool stretched : {false, true}) {
    const Skeleton skeleton = random_tree(random, 150, stretched, 2);
    const Clip clip = Clip::pack(skeleton, random_curves(random, 150)).value();
    const ScaledTransform model{x_axis, yaw_rotation(1.0f), Vec3{0.5f}};
    LocalPose local = skeleton.rest_pose();
    PoseEditor pose{skeleton, local, model};
    const auto any_joint = [&] { return static_cast<int>(random.integer(0, 149)); };
    const Quat turn = axis_rotation(x_axis, 0.3f);
    const std::array<std::function<void()>, 6> changes{[&] { pose.turn(any_joint(), turn); },
                                                       [&] { pose.move(any_joint(), z_axis * 0.1f); },
                                                       [&] { pose.set_local_rotation(any_joint(), turn); },
                                                       [&] { local.set_rotation(any_joint(), turn); },
                                                       [&] { local = skeleton.rest_pose(); },
                                                       [&] {
                                                         sample_clips(std::array{ClipSample{&clip, 0.4f}}, local);
                                                       }};
    for (int round = 0; round < 2000; ++round) {
      for (int i = 0; i <= round % 2; ++i) changes.at(random.integer(0, std::ssize(changes) - 1))();
      const int joint = any_joint();
      ASSERT_EQ(pose.transform(joint), PoseEditor(skeleton, local, model).transform(joint)) << round;
    }
    ModelPose whole{skeleton.size()};
    local_to_model(skeleton, local, whole);
    EXPECT_CLOSE(pose.position(149), transform_point(model.matrix(), whole.position(149)), 1e-4f);
  }
}

}  // namespace
}  // namespace gambol::test
