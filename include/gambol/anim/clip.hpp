#pragma once

#include <memory>
#include <span>
#include <vector>

#include "gambol/anim/curves.hpp"
#include "gambol/core/error.hpp"

namespace gambol::anim {

struct PackedKeys;

struct ClipSettings {
  /// Starts the clip at its first key. Blender's first frame is at 1/24 s, and the still moment that glTF puts before
  /// it would be a hitch in every loop.
  bool trim_start = true;
  /// How far a joint of a human-sized skeleton may stray from where the curves put it. A smaller skeleton gets less in
  /// proportion. It is shared out among the joints of a chain, on the assumption that their errors partly cancel.
  float tolerance_m = 0.001f;
};

/// An animation packed for playing on one skeleton: frames of keys, between which a straight line is within
/// tolerance. Frames lie where the curves have keys, so stepped keys stay sharp. Copies share their keys.
class Clip {
 public:
  /// Joints with no curve stay at rest. Fails only if the result would be too large; the error has no file.
  static Result<Clip> pack(const Skeleton& skeleton, const ClipCurves& source, const ClipSettings& settings = {});

  float duration_s() const { return times_s_.back(); }
  /// The time in the source curves at which this clip starts.
  float source_start_s() const { return source_start_s_; }
  /// Whether some joint's scale differs between axes at some time.
  bool stretched() const;
  /// All the memory that it needs to play.
  std::size_t size_bytes() const;

  /// A step is two frames with the same time.
  std::span<const float> times_s() const { return times_s_; }
  /// Internal: for the pose jobs.
  const PackedKeys& keys() const { return *keys_; }

 private:
  Clip() = default;

  std::vector<float> times_s_;
  std::shared_ptr<const PackedKeys> keys_;
  float source_start_s_ = 0.0f;
};

}  // namespace gambol::anim
