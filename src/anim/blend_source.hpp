#pragma once

#include "packed_keys.hpp"

namespace gambol::anim {

/// One input of a blend, with its time already looked up: two frames of a clip, or a pose.
struct BlendSource {
  const JointRow* rows;  ///< The pose, or the clip's base.
  float weight;
  bool stretched;
  const PackedKeys* keys;  ///< Null for a pose.
  const std::uint8_t* before;
  const std::uint8_t* after;
  float before_share, after_share;
};

}  // namespace gambol::anim
