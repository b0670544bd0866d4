#pragma once

#include <array>
#include <vector>

#include "gambol/anim/curves.hpp"

namespace gambol::anim {

/// How far one joint's position, rotation and scale may stray, in the order of Property. Each is in the units of its
/// curve, or in radians.
using JointTolerances = std::array<float, 3>;

/// Shares out ClipSettings::tolerance_m. A hip, which swings a whole leg, gets a finer angle than a finger.
std::vector<JointTolerances> share_tolerance(const Skeleton& skeleton, const ClipCurves& clip, float tolerance_m);

}  // namespace gambol::anim
