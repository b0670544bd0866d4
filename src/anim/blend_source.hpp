#pragma once

#include "gambol/anim/clip.hpp"

namespace gambol::anim {

/// One input of a blend, with its time already looked up: two frames of a clip, or a pose.
struct BlendSource {
  const Clip* clip;
  const LocalPose* pose;
  std::size_t before, after;
  float before_weight, after_weight;  ///< The input's weight, shared between its frames.
};

/// The rows of one block of joints in a source's two frames.
struct SourceRows {
  const float* before;
  const float* after;
  std::size_t stride;
};

inline SourceRows rows_of(const BlendSource& source, std::size_t block, Clip::Track Clip::Block::*part,
                          std::size_t pose_row) {
  if (source.clip == nullptr) {
    const float* rows = source.pose->row(pose_row) + block * block_joints;
    return {rows, rows, source.pose->stride()};
  }
  const Clip::Track& track = source.clip->blocks()[block].*part;
  const float* keys = source.clip->keys().data() + track.first;
  return {keys + source.before * track.frame_stride, keys + source.after * track.frame_stride, block_joints};
}

}  // namespace gambol::anim
