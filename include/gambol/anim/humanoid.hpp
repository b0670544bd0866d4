#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gambol/anim/skeleton.hpp"
#include "gambol/core/error.hpp"

namespace gambol::anim {

enum class Role : std::uint8_t {
  Hips,
  Spine,
  Chest,
  Neck,
  Head,
  LeftShoulder,
  LeftUpperArm,
  LeftForearm,
  LeftHand,
  LeftThigh,
  LeftShin,
  LeftFoot,
  LeftToe,
  RightShoulder,
  RightUpperArm,
  RightForearm,
  RightHand,
  RightThigh,
  RightShin,
  RightFoot,
  RightToe,
};
inline constexpr std::size_t role_count = 21;

/// "hips", "left_upper_arm" and so on.
std::span<const std::string_view> enum_names(Role /*unused*/);

enum class Side : std::uint8_t { Left, Right };
inline std::span<const std::string_view> enum_names(Side /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"left", "right"});
  return names;
}
inline constexpr std::array both_sides{Side::Left, Side::Right};

/// The same role as `left_role`, on either side.
constexpr Role on_side(Role left_role, Side side) {
  constexpr int roles_a_side = static_cast<int>(Role::RightShoulder) - static_cast<int>(Role::LeftShoulder);
  return static_cast<Role>(static_cast<int>(left_role) + (side == Side::Right ? roles_a_side : 0));
}

/// The part of the mesh that one joint moves.
struct Flesh {
  float area = 0.0f;  ///< Zero for a control bone.
  Vec3 center{0.0f};  ///< In the joint's own space.
  Bounds
      bounds;  ///< In model space, as the mesh was bound, of the vertices that follow this joint more than any other.
};

/// A skeleton as a body. Both lists have an entry for each joint.
struct Figure {
  /// In model space, as the mesh was bound. A file's rest pose can be anything, even the middle of a jump.
  std::vector<Mat4> neutral;
  std::vector<Flesh> flesh;
};

/// Which joint plays which role.
struct Humanoid {
  /// no_joint where the rig has none. Hips, head, upper arms and thighs are always there.
  std::array<int, role_count> joints{};
  Vec3 up = y_axis;  ///< These two are the nearest axes of model space.
  Vec3 forward = z_axis;

  int operator[](Role role) const { return joints[static_cast<std::size_t>(role)]; }
  int& operator[](Role role) { return joints[static_cast<std::size_t>(role)]; }
};

/// Finds two arms, two legs and a head by the skeleton's shape, with names as hints where it has any.
/// Nothing if it is not an upright creature with those.
std::optional<Humanoid> find_humanoid(const Skeleton& skeleton, const Figure& figure);

/// A humanoid from joints that are given, by Role. Fails if they do not make a body; the error has no file.
Result<Humanoid> make_humanoid(const Skeleton& skeleton, const Figure& figure,
                               const std::array<int, role_count>& joints);

}  // namespace gambol::anim
