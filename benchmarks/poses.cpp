// Usage: gambol_benchmarks [--benchmark_... flags] [MODEL...]
#include <filesystem>
#include <iostream>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/content/gltf.hpp"
#include "gambol/core/random.hpp"
#include "pose_subject.hpp"

namespace gambol::anim {
namespace {

void reach_and_look(const PoseSubject& subject, LocalPose& local) {
  PoseEditor pose{subject.skeleton, local};
  for (const auto& [chain, target] : subject.limbs)
    solve_two_bone(pose, chain, {.target = target, .pole = z_axis, .softness = 0.03f});
  look_at(pose, std::array{LookJoint{subject.head}}, {subject.look_target});
}

/// One tick for each character: sample two clips, blend them, perhaps solve IK, and store every joint in model space.
void pose_characters(benchmark::State& state, const PoseSubject& subject, bool with_ik, const std::string& target) {
  use_simd_target(target);
  const Skeleton& skeleton = subject.skeleton;
  const Clip first = Clip::pack(skeleton, subject.clips[subject.blended[0]]).value();
  const Clip second = Clip::pack(skeleton, subject.clips[subject.blended[1]]).value();
  std::vector<ModelPose> poses(state.range(0), ModelPose{skeleton.size()});
  std::vector<float> phases(poses.size());
  Random random{1};
  for (float& phase : phases) phase = random.between(0.0f, 1.0f);
  LocalPose local = skeleton.rest_pose();
  while (state.KeepRunning()) {
    for (std::size_t i = 0; i < poses.size(); ++i) {
      phases[i] += 1.0f / 60;
      if (phases[i] >= 1.0f) phases[i] -= 1.0f;
      sample_clips(std::array{ClipSample{&first, phases[i] * first.duration_s(), 0.6f},
                              ClipSample{&second, phases[i] * second.duration_s(), 0.4f}},
                   local);
      if (with_ik) reach_and_look(subject, local);
      local_to_model(skeleton, local, poses[i]);
    }
    benchmark::ClobberMemory();
  }
  state.counters["a_character"] = {static_cast<double>(poses.size()),
                                   benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

/// The furthest that any joint gets from where the curves put it, looking about 200 times a second.
float worst_error_m(const Skeleton& skeleton, const ClipCurves& curves, const Clip& clip) {
  constexpr float interval_s = 0.0047f;
  LocalPose local = skeleton.rest_pose();
  ModelPose model{skeleton.size()};
  float worst_m = 0.0f;
  for (int i = 0; i <= static_cast<int>(clip.duration_s() / interval_s); ++i) {
    const float time_s = static_cast<float>(i) * interval_s;
    sample_clips(std::array{ClipSample{&clip, time_s}}, local);
    local_to_model(skeleton, local, model);
    for (std::size_t joint = 0; const Mat4& exact : exact_matrices(skeleton, &curves, time_s + clip.source_start_s()))
      worst_m = std::max(worst_m, glm::distance(model.position(joint++), Vec3{exact[3]}));
  }
  return worst_m;
}

/// Times the packing of all a subject's clips, and reports how small and how true they come out.
void pack_clips(benchmark::State& state, const PoseSubject& subject) {
  std::vector<Clip> clips;
  while (state.KeepRunning()) {
    clips.clear();
    for (const ClipCurves& curves : subject.clips) clips.push_back(Clip::pack(subject.skeleton, curves).value());
  }
  double& bytes = state.counters["bytes"];
  double& error_mm = state.counters["error_mm"];
  for (std::size_t i = 0; i < clips.size(); ++i) {
    bytes += static_cast<double>(clips[i].size_bytes());
    error_mm = std::max(error_mm, 1000.0 * worst_error_m(subject.skeleton, subject.clips[i], clips[i]));
  }
}

void register_subject(const std::string& name, const PoseSubject& subject, const std::vector<std::string>& targets) {
  for (const bool with_ik : {false, true}) {
    for (const std::string& target : targets) {
      const std::string title = fmt::format("{}/{}/{}", with_ik ? "blend_and_ik" : "blend", name, target);
      benchmark::RegisterBenchmark(title.c_str(), pose_characters, subject, with_ik, target)
          ->Arg(1)
          ->Arg(1000)
          ->Arg(10000);
    }
  }
  benchmark::RegisterBenchmark(("pack/" + name).c_str(), pack_clips, subject)->Unit(benchmark::kMillisecond);
}

/// The stock mannequin, and any third-party characters that are at hand.
std::vector<Path> default_models() {
  const Path source{GAMBOL_SOURCE_DIR};
  std::vector<Path> models;
  std::error_code absent;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator{source / "../shared/assets/characters", absent}) {
    if (entry.path().extension() == ".glb" || entry.path().extension() == ".gltf") models.push_back(entry.path());
  }
  std::ranges::sort(models);
  models.insert(models.begin(), source / "stock/models/mannequin.glb");
  return models;
}

bool register_models(const std::vector<Path>& named) {
  for (const Path& path : named.empty() ? default_models() : named) {
    const auto model = content::load_gltf(path);
    const std::optional<PoseSubject> subject = model ? subject_of(**model) : std::nullopt;
    if (subject) register_subject(path.stem().string(), *subject, {simd_targets().front()});
    if (subject || named.empty()) continue;
    const Error unfit{{path.string()}, "it is not a humanoid with clips, knees and elbows", "name another model"};
    std::cerr << (model ? unfit : model.error()).text() << '\n';
    return false;
  }
  return true;
}

}  // namespace
}  // namespace gambol::anim

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape)
  using namespace gambol::anim;
  benchmark::Initialize(&count, words);
  register_subject("synthetic", synthetic_subject(), simd_targets());
  if (!register_models({words + 1, words + count})) return 1;
  benchmark::RunSpecifiedBenchmarks();
}
