#pragma once

#include <optional>

#include "gambol/anim/curves.hpp"
#include "gambol/anim/humanoid.hpp"

/// Moving clips from one skeleton to another. This is work for loading time.
namespace gambol::anim {

/// A humanoid that gives or takes clips. Its size, its axes and its joints' own axes can be anything.
struct Performer {
  const Skeleton& skeleton;
  const Figure& figure;
  const Humanoid& roles;
};

/// The same motion on another humanoid. Limbs, hands and fingers point the same ways, whether each was bound in a T or
/// an A. Bones keep their lengths, and the hips travel in proportion to the legs. Morph weights are left out.
ClipCurves retarget(const ClipCurves& clip, const Performer& from, const Performer& to);

/// Whether two humanoids have the same names, axes and proportions, so that clips need no retargeting.
bool have_same_skeleton(const Performer& a, const Performer& b);

/// The same curves on the joints of the same names. Nothing if most of them find no joint.
std::optional<ClipCurves> match_by_name(const ClipCurves& clip, const Skeleton& from, const Skeleton& to);

}  // namespace gambol::anim
