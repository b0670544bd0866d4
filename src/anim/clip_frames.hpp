#pragma once

#include <span>
#include <vector>

#include "gambol/anim/curves.hpp"

namespace gambol::anim {

/// A curve that changes, and its value in each frame: a rotation as x, y, z and w, or a vector and a zero.
struct FramedCurve {
  const Curve* curve = nullptr;
  float tolerance = 0.0f;  ///< In radians, or in the units of its values.
  std::vector<Vec4> values;
};

/// Chooses frames so that a straight line between each two follows every curve, fills in the curves' values, and
/// returns the frames' times. Stops early once there are more than `limit`. Neighbouring rotations are put in one
/// hemisphere, so sampling needs no test of sign between them.
std::vector<float> choose_frames(std::span<FramedCurve> curves, float start_s, float end_s, std::size_t limit);

}  // namespace gambol::anim
