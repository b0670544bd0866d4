#include <cmath>

#include <benchmark/benchmark.h>

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/core/random.hpp"

namespace gambol::anim {
namespace {

/// 64 joints: a trunk of 8, and arms with five fingers and legs, in breadth-first order.
Skeleton make_humanoid() {
  std::vector<int> parents{no_joint};
  const auto chain = [&](int parent, int length) {
    for (int i = 0; i < length; ++i) {
      parents.push_back(parent);
      parent = static_cast<int>(parents.size()) - 1;
    }
    return parent;
  };
  const int hips = chain(0, 1);
  const int chest = chain(hips, 3);
  chain(chest, 3);
  for (int side = 0; side < 2; ++side) {
    chain(hips, 4);
    const int hand = chain(chest, 4);
    for (int finger = 0; finger < 5; ++finger) chain(hand, 4);
  }
  std::vector<int> order{0};
  std::vector<JointDef> joints{{"root"}};
  for (int done = 0; done < std::ssize(order); ++done) {
    for (int joint = 0; joint < std::ssize(parents); ++joint) {
      if (parents[joint] != order[done]) continue;
      order.push_back(joint);
      joints.push_back({std::to_string(joint), done, {y_axis * 0.1f}});
    }
  }
  return Skeleton{std::move(joints)};
}

/// Keys at 30 Hz: a rotation for every joint, and a position for the root.
Clip make_loop(const Skeleton& skeleton, int frames, Random& random) {
  ClipCurves source;
  Curve travel{0, Property::Position};
  for (int joint = 0; joint < static_cast<int>(skeleton.size()); ++joint) {
    Curve& curve = source.curves.emplace_back(Curve{joint, Property::Rotation});
    const Vec3 axis = yaw_rotation(random.between(-pi, pi)) * x_axis;
    const float offset_rad = random.between(-pi, pi);
    for (int frame = 0; frame <= frames; ++frame) {
      const float swing = exact::sin(2 * pi * static_cast<float>(frame) / static_cast<float>(frames) + offset_rad);
      const Quat turn = axis_rotation(axis, 0.5f * swing);
      curve.times_s.push_back(static_cast<float>(frame) / 30.0f);
      curve.values.insert(curve.values.end(), {turn.x, turn.y, turn.z, turn.w});
      if (joint == 0) travel.values.insert(travel.values.end(), {0.0f, 0.05f * swing, 0.0f});
    }
  }
  travel.times_s = source.curves[0].times_s;
  source.curves.push_back(travel);
  return Clip::pack(skeleton, source).value();
}

/// One tick for each character: sample two clips, blend them, and store every joint in model space.
void two_clips_to_model(benchmark::State& state, const std::string& target) {
  use_simd_target(target);
  Random random{1};
  const Skeleton skeleton = make_humanoid();
  const std::array clips{make_loop(skeleton, 30, random), make_loop(skeleton, 48, random)};
  std::vector<ModelPose> poses(state.range(0), ModelPose{skeleton.size()});
  std::vector<float> phases;
  for (std::size_t i = 0; i < poses.size(); ++i) phases.push_back(random.between(0.0f, 1.0f));
  LocalPose local = skeleton.rest_pose();
  while (state.KeepRunning()) {
    for (std::size_t i = 0; i < poses.size(); ++i) {
      phases[i] = glm::fract(phases[i] + 1.0f / 60);
      sample_clips(std::array{ClipSample{clips.data(), phases[i] * clips[0].duration_s(), 0.6f},
                              ClipSample{&clips[1], phases[i] * clips[1].duration_s(), 0.4f}},
                   local);
      local_to_model(skeleton, local, poses[i]);
    }
    benchmark::ClobberMemory();
  }
  state.counters["a_character"] = {static_cast<double>(poses.size()),
                                   benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

}  // namespace
}  // namespace gambol::anim

int main(int count, char** words) {
  for (const std::string& target : gambol::anim::simd_targets()) {
    benchmark::RegisterBenchmark(("two_clips_to_model/" + target).c_str(), gambol::anim::two_clips_to_model, target)
        ->Arg(1)
        ->Arg(1000)
        ->Arg(10000);
  }
  benchmark::Initialize(&count, words);
  benchmark::RunSpecifiedBenchmarks();
}
