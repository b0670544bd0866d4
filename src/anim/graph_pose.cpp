#include "gambol/anim/graph.hpp"
#include "gambol/anim/pose_editor.hpp"
#include "graph_mix.hpp"

namespace gambol::anim {
namespace {

/// Calls `use(point, time_s, weight)` for each clip that shows.
template <class Use>
void for_each_clip(const Motion& motion, const MotionMix& mix, const Playhead& head, const Use& use) {
  for (std::size_t i = 0; i < motion.points.size(); ++i) {
    const Motion::Point& point = motion.points[i];
    if (point.clip && mix.weights[i] > 0.0f)
      use(point, clip_share(motion, point, head) * point.duration_s, mix.weights[i]);
  }
}

enum class Scratch : std::uint8_t { Layer, Spare };

/// Room for a pose that lasts for one call. A thread's own is in its cache, where a character's own would not be.
LocalPose& scratch_pose(Scratch use, const GraphDef& def) {
  thread_local std::array<LocalPose, 2> poses;
  LocalPose& pose = poses[static_cast<std::size_t>(use)];
  if (pose.joint_count() != def.model.skeleton->size()) pose = def.model.skeleton->rest_pose();
  return pose;
}

}  // namespace

/// Returns the share of the state that has clips. If that is zero, `out` is left alone.
float Graph::sample(std::size_t layer, const Playhead& head, LocalPose& out) const {
  const Motion& motion = motion_of(layer, head);
  const MotionMix mix = mix_motion(motion, head.input);
  if (mix.clip_weight == 0.0f) return 0.0f;
  std::array<ClipSample, max_blend_inputs> samples;
  std::size_t count = 0;
  RootTrack::Key travelled;
  for_each_clip(motion, mix, head, [&](const Motion::Point& point, float time_s, float weight) {
    samples[count++] = {&def_->model.clips[*point.clip], time_s, weight};
    if (!point.root) return;
    const RootTrack::Key key = point.root->at(time_s);
    travelled.shift_m += key.shift_m * (weight / mix.clip_weight);
    travelled.yaw_rad += key.yaw_rad * (weight / mix.clip_weight);
  });
  sample_clips({samples.data(), count}, out);
  if (motion.root_motion) {  // The character makes this journey, so the pose must not.
    PoseEditor editor{*def_->model.skeleton, out, ScaledTransform::from_matrix(def_->model.to_upright)};
    editor.move(def_->root_joint, -travelled.shift_m);
    editor.turn(def_->root_joint, yaw_rotation(-travelled.yaw_rad));
  }
  return mix.clip_weight;
}

/// As sample(), for all that is fading in a layer.
float Graph::sample_layer(std::size_t layer, LocalPose& out) const {
  float covered = 0.0f;
  for (const Playhead& head : layers_[layer].playheads) {
    const float share = layers_[layer].share_of(head);
    if (share == 0.0f) continue;
    LocalPose& sampled = covered == 0.0f ? out : scratch_pose(Scratch::Spare, *def_);
    const float weight = share * sample(layer, head, sampled);
    if (covered > 0.0f && weight > 0.0f) overlay_pose(sampled, weight / (covered + weight), {}, out);
    covered += weight;
  }
  return std::min(covered, 1.0f);
}

void Graph::add_layer(std::size_t layer, LocalPose& out) const {
  const LayerDef& def = def_->layers[layer];
  LocalPose& added = scratch_pose(Scratch::Layer, *def_);
  LocalPose& reference = scratch_pose(Scratch::Spare, *def_);
  for (const Playhead& head : layers_[layer].playheads) {
    const float weight = layers_[layer].weight * layers_[layer].share_of(head) * sample(layer, head, added);
    if (weight == 0.0f) continue;
    const Motion& motion = motion_of(layer, head);
    std::array<ClipSample, max_blend_inputs> first_frames;
    std::size_t count = 0;
    for_each_clip(motion, mix_motion(motion, head.input), head,
                  [&](const Motion::Point& point, float /*time_s*/, float share) {
                    first_frames[count++] = {&def_->model.clips[def.reference.value_or(*point.clip)], 0.0f, share};
                  });
    sample_clips({first_frames.data(), count}, reference);
    add_pose(added, reference, weight, def.mask, out);
  }
}

void Graph::write_pose(LocalPose& out, const LocalPose* stand_in) const {
  const LocalPose& filler = stand_in != nullptr ? *stand_in : def_->model.skeleton->rest_pose();
  const float covered = sample_layer(0, out);
  if (covered == 0.0f) out = filler;
  if (covered > 0.0f && covered < 1.0f) overlay_pose(filler, 1.0f - covered, {}, out);

  for (std::size_t i = 1; i < layers_.size(); ++i) {
    if (layers_[i].weight == 0.0f) continue;
    if (def_->layers[i].mode == LayerMode::Additive) {
      add_layer(i, out);
      continue;
    }
    LocalPose& over = scratch_pose(Scratch::Layer, *def_);
    if (const float share = sample_layer(i, over); share > 0.0f)
      overlay_pose(over, share * layers_[i].weight, def_->layers[i].mask, out);
  }
}

std::vector<PlayingClip> Graph::playing(std::size_t layer, std::vector<PlayingClip> spare) const {
  std::vector<PlayingClip> clips = std::move(spare);
  clips.clear();
  for (const Playhead& head : layers_[layer].playheads) {
    const Motion& motion = motion_of(layer, head);
    for_each_clip(motion, mix_motion(motion, head.input), head,
                  [&](const Motion::Point& point, float time_s, float weight) {
                    clips.push_back({*point.clip, time_s, weight * layers_[layer].share_of(head)});
                  });
  }
  return clips;
}

float Graph::tag_weight(std::string_view tag) const {
  float weight = 0.0f;
  for (const Playhead& head : layers_[0].playheads) {
    if (index_of_name(def_->layers[0].states[head.state].tags, tag)) weight += layers_[0].share_of(head);
  }
  return std::min(weight, 1.0f);
}

float Graph::clip_weight() const {
  float weight = 0.0f;
  for (const Playhead& head : layers_[0].playheads) {
    const Motion& motion = motion_of(0, head);
    const bool has_all = !motion.points.empty() &&
                         std::ranges::all_of(motion.points, [](const auto& point) { return point.clip.has_value(); });
    weight += layers_[0].share_of(head) * (has_all ? 1.0f : mix_motion(motion, head.input).clip_weight);
  }
  return std::min(weight, 1.0f);
}

float Graph::root_motion_weight() const {
  float weight = 0.0f;
  for (const Playhead& head : layers_[0].playheads) {
    if (motion_of(0, head).root_motion) weight += layers_[0].share_of(head);
  }
  return std::min(weight, 1.0f);
}

}  // namespace gambol::anim
