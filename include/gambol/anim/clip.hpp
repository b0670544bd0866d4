#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gambol/anim/curves.hpp"
#include "gambol/core/error.hpp"

namespace gambol::anim {

struct ClipSettings {
  /// Starts the clip at its first key. Blender's first frame is at 1/24 s, and the still moment that glTF puts before
  /// it would be a hitch in every loop.
  bool trim_start = true;
  /// How far a joint may stray from its curve: in radians, and as a share of the size of its position or scale.
  float tolerance = 2.5e-4f;
};

/// An animation packed for playing on one skeleton: whole frames of joint blocks, between which a straight line is
/// within tolerance. Frames lie where the curves have keys, so stepped keys stay sharp.
class Clip {
 public:
  /// Where the rotations, positions or scales of one block of joints are in keys().
  struct Track {
    std::uint32_t first = 0;
    std::uint32_t frame_stride = 0;  ///< Zero if it never changes, and is stored once.
  };
  struct Block {
    Track rotation, position, scale;
  };

  /// Joints with no curve stay at rest. Fails only if the result would be too large; the error has no file.
  static Result<Clip> pack(const Skeleton& skeleton, const ClipCurves& source, const ClipSettings& settings = {});

  float duration_s() const { return times_s_.back(); }
  /// The time in the source curves at which this clip starts.
  float source_start_s() const { return source_start_s_; }
  /// Whether some joint's scale differs between axes at some time.
  bool stretched() const { return stretched_; }

  /// A step is two frames with the same time.
  std::span<const float> times_s() const { return times_s_; }
  std::span<const Block> blocks() const { return blocks_; }
  std::span<const float> keys() const { return keys_; }

 private:
  Clip() = default;

  std::vector<float> times_s_;
  std::vector<Block> blocks_;
  std::vector<float> keys_;
  float source_start_s_ = 0.0f;
  bool stretched_ = false;
};

}  // namespace gambol::anim
