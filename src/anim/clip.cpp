#include "gambol/anim/clip.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

namespace gambol::anim {
namespace {

constexpr std::size_t max_joint_frames = 8'000'000;
constexpr int max_halvings = 6;

/// A frame is drawn at `time_s`, and holds the curves' values at `source_s`. They differ just before a step.
struct FrameTime {
  float time_s;
  float source_s;
};

float just_before(float time_s) { return std::nextafter(time_s, -std::numeric_limits<float>::infinity()); }

bool ever_changes(const Curve& curve) {
  if (curve.interpolation == Interpolation::CubicSpline) return true;
  const std::size_t width = curve.width();
  for (std::size_t i = width; i < curve.values.size(); ++i) {
    if (std::abs(curve.values[i] - curve.values[i % width]) > 1e-6f) return true;
  }
  return false;
}

bool jumps_at(const Curve& curve, std::size_t key) {
  if (key == 0) return false;
  if (curve.times_s[key] == curve.times_s[key - 1]) return true;
  if (curve.interpolation != Interpolation::Step) return false;
  const float* value = &curve.values[key * curve.width()];
  return !std::equal(value, value + curve.width(), value - curve.width());
}

/// Chooses the times of a clip's frames.
class FramePlanner {
 public:
  FramePlanner(std::span<const Curve* const> curves, float tolerance) : curves_(curves), tolerance_(tolerance) {}

  /// Stops early once there are more than `limit`.
  std::vector<FrameTime> plan(float start_s, float end_s, std::size_t limit) {
    std::vector<float> keys_s{start_s, end_s};
    std::vector<float> steps_s;
    for (const Curve* curve : curves_) {
      for (std::size_t key = 0; key < curve->times_s.size(); ++key) {
        if (curve->times_s[key] <= start_s) continue;
        keys_s.push_back(curve->times_s[key]);
        if (jumps_at(*curve, key)) steps_s.push_back(curve->times_s[key]);
      }
    }
    std::ranges::sort(keys_s);
    std::ranges::sort(steps_s);
    keys_s.erase(std::unique(keys_s.begin(), keys_s.end()), keys_s.end());

    frames_ = {{start_s, start_s}};
    for (std::size_t i = 1; i < keys_s.size() && frames_.size() <= limit; ++i) {
      const bool step = std::ranges::binary_search(steps_s, keys_s[i]);
      reach({keys_s[i], step ? just_before(keys_s[i]) : keys_s[i]}, max_halvings);
      if (step) frames_.push_back({keys_s[i], keys_s[i]});
    }
    return frames_;
  }

 private:
  /// Adds `target`, after as many frames on the way as it takes to follow the curves.
  void reach(FrameTime target, int halvings_left) {
    const float from_s = frames_.back().source_s;
    const auto strays = [&](const Curve* curve) { return strays_between(*curve, from_s, target.source_s); };
    if (halvings_left == 0 || std::ranges::none_of(curves_, strays)) return frames_.push_back(target);
    const float middle_s = (from_s + target.time_s) / 2;
    reach({middle_s, middle_s}, halvings_left - 1);
    reach(target, halvings_left - 1);
  }

  bool strays_between(const Curve& curve, float from_s, float to_s) const {
    const bool spline = curve.interpolation == Interpolation::CubicSpline;
    const bool arc = curve.interpolation == Interpolation::Linear && curve.property == Property::Rotation;
    if (!spline && !arc) return false;
    const auto at = [&](float share) {
      ScaledTransform transform;
      curve.apply(glm::mix(from_s, to_s, share), transform);
      return transform;
    };
    const ScaledTransform from = at(0.0f);
    const ScaledTransform to = at(1.0f);
    const auto off_line = [&](const Vec3& start, const Vec3& end, const Vec3& actual, float share) {
      return glm::distance(glm::mix(start, end, share), actual) >
             tolerance_ * std::max(glm::length(start), glm::length(end));
    };
    const auto strays_at = [&](float share) {
      const ScaledTransform actual = at(share);
      const Quat gap = glm::conjugate(nlerp(from.rotation, to.rotation, share)) * actual.rotation;
      return 2.0f * glm::length(Vec3{gap.x, gap.y, gap.z}) > tolerance_ ||
             off_line(from.position, to.position, actual.position, share) ||
             off_line(from.scale, to.scale, actual.scale, share);
    };
    // A chord is right at the middle of an arc, and wrong by the same amount on each side of it.
    return strays_at(0.25f) || (spline && (strays_at(0.5f) || strays_at(0.75f)));
  }

  std::span<const Curve* const> curves_;
  float tolerance_;
  std::vector<FrameTime> frames_;
};

std::vector<LocalPose> pose_frames(LocalPose pose, std::span<const Curve* const> curves,
                                   std::span<const FrameTime> frames) {
  std::vector<LocalPose> poses;
  poses.reserve(frames.size());
  for (const FrameTime& frame : frames) {
    for (const Curve* curve : curves) {
      ScaledTransform joint = pose.joint(curve->joint);
      const Quat previous = joint.rotation;
      curve->apply(frame.source_s, joint);
      // With neighbours in one hemisphere, sampling needs no test of sign between them.
      if (glm::dot(previous, joint.rotation) < 0.0f) joint.rotation = -joint.rotation;
      pose.set_joint(curve->joint, joint);
    }
    poses.push_back(pose);
  }
  return poses;
}

/// The rows of a pose that one track covers.
struct TrackSource {
  Clip::Track* track;
  std::size_t first_joint, first_row, row_count;
  bool moves;

  void append(const LocalPose& pose, std::vector<float>& keys) const {
    for (std::size_t row = first_row; row < first_row + row_count; ++row) {
      keys.insert(keys.end(), pose.row(row) + first_joint, pose.row(row) + first_joint + block_joints);
    }
  }
};

std::vector<TrackSource> list_tracks(std::span<Clip::Block> blocks, std::span<const Curve* const> moving) {
  std::vector<TrackSource> tracks;
  for (std::size_t i = 0; i < blocks.size(); ++i) {  // In the order of Property.
    tracks.push_back({&blocks[i].position, i * block_joints, JointRows::position_row, 3});
    tracks.push_back({&blocks[i].rotation, i * block_joints, JointRows::rotation_row, 4});
    tracks.push_back({&blocks[i].scale, i * block_joints, JointRows::scale_row, 3});
  }
  for (const Curve* curve : moving) {
    tracks[curve->joint / block_joints * 3 + static_cast<std::size_t>(curve->property)].moves = true;
  }
  return tracks;
}

/// Still tracks come first. Then each frame's moving tracks lie together, so a sample reads two short runs.
std::vector<float> lay_out_keys(std::span<const TrackSource> tracks, std::span<const LocalPose> poses) {
  std::vector<float> keys;
  std::uint32_t frame_stride = 0;
  for (const bool moving : {false, true}) {
    for (const TrackSource& source : tracks) {
      if (source.moves != moving) continue;
      source.track->first = static_cast<std::uint32_t>(keys.size());
      source.append(poses.front(), keys);
      if (moving) frame_stride += static_cast<std::uint32_t>(source.row_count * block_joints);
    }
  }
  for (const LocalPose& pose : poses.subspan(1)) {
    for (const TrackSource& source : tracks) {
      if (!source.moves) continue;
      source.track->frame_stride = frame_stride;
      source.append(pose, keys);
    }
  }
  keys.shrink_to_fit();
  return keys;
}

}  // namespace

Result<Clip> Clip::pack(const Skeleton& skeleton, const ClipCurves& source, const ClipSettings& settings) {
  Clip clip;
  clip.source_start_s_ = settings.trim_start ? source.first_key_s() : 0.0f;

  LocalPose first_pose = skeleton.rest_pose();
  std::vector<const Curve*> moving;
  for (const Curve& curve : source.curves) {
    if (curve.property == Property::MorphWeights) continue;
    ScaledTransform joint = first_pose.joint(curve.joint);
    curve.apply(clip.source_start_s_, joint);
    first_pose.set_joint(curve.joint, joint);
    if (ever_changes(curve)) moving.push_back(&curve);
  }

  const std::size_t frame_limit = max_joint_frames / first_pose.stride();
  const auto frames =
      FramePlanner{moving, settings.tolerance}.plan(clip.source_start_s_, source.last_key_s(), frame_limit);
  if (frames.size() > frame_limit) {
    return fail(
        {}, fmt::format("clip '{}' needs more than {} frames of {} joints", source.name, frame_limit, skeleton.size()),
        "split it into shorter clips");
  }
  for (const FrameTime& frame : frames) clip.times_s_.push_back(frame.time_s - clip.source_start_s_);

  const std::vector<LocalPose> poses = pose_frames(first_pose, moving, frames);
  clip.stretched_ = poses.back().stretched();
  clip.blocks_.resize((skeleton.size() + block_joints - 1) / block_joints);
  clip.keys_ = lay_out_keys(list_tracks(clip.blocks_, moving), poses);
  return clip;
}

}  // namespace gambol::anim
