#include <fmt/format.h>

#include "directions.hpp"
#include "gambol/anim/humanoid.hpp"

namespace gambol::anim {
namespace {

/// The role that `role` hangs from in a whole body.
Role role_above(Role role) {
  if (role == Role::LeftShoulder || role == Role::RightShoulder) return Role::Chest;
  if (role == Role::LeftThigh || role == Role::RightThigh) return Role::Hips;
  return static_cast<Role>(static_cast<int>(role) - 1);
}

std::string_view role_name(Role role) { return enum_names(role)[static_cast<std::size_t>(role)]; }

/// Each of these must be there, and lie on a branch of its own.
constexpr std::array branch_roles{Role::Head, Role::LeftUpperArm, Role::RightUpperArm, Role::LeftThigh,
                                  Role::RightThigh};

Result<> check_roles_present(const Humanoid& humanoid) {
  std::vector<std::string_view> missing;
  if (humanoid[Role::Hips] == no_joint) missing.push_back(role_name(Role::Hips));
  for (const Role role : branch_roles) {
    if (humanoid[role] == no_joint) missing.push_back(role_name(role));
  }
  if (missing.empty()) return {};
  return fail({}, fmt::format("a humanoid needs a joint for {}", fmt::join(missing, ", ")),
              "name a node for each of those roles");
}

Result<> check_roles_nest(const Skeleton& skeleton, const Humanoid& humanoid) {
  const auto describe = [&](Role role) {
    return fmt::format("{} ('{}')", role_name(role), skeleton[humanoid[role]].name);
  };
  for (std::size_t index = 1; index < role_count; ++index) {
    const auto role = static_cast<Role>(index);
    if (humanoid[role] == no_joint) continue;
    Role above = role_above(role);
    while (humanoid[above] == no_joint) above = role_above(above);
    const bool may_share = role == Role::Chest && above == Role::Hips;  // A trunk of one piece.
    if (skeleton.is_within(humanoid[role], humanoid[above]) && (may_share || humanoid[role] != humanoid[above]))
      continue;
    return fail({}, fmt::format("{} is not below {} in the skeleton", describe(role), describe(above)),
                "name other nodes for them, or \"\" for a role that the rig lacks");
  }
  for (const Role role : branch_roles) {
    for (const Role other : branch_roles) {
      if (role == other || !skeleton.is_within(humanoid[role], humanoid[other])) continue;
      return fail({}, fmt::format("{} is part of {}", describe(role), describe(other)),
                  "give the head and each limb nodes of their own");
    }
  }
  return {};
}

}  // namespace

std::span<const std::string_view> enum_names(Role /*unused*/) {
  static constexpr std::array<std::string_view, role_count> names{
      "hips",           "spine",          "chest",           "neck",          "head",       "left_shoulder",
      "left_upper_arm", "left_forearm",   "left_hand",       "left_thigh",    "left_shin",  "left_foot",
      "left_toe",       "right_shoulder", "right_upper_arm", "right_forearm", "right_hand", "right_thigh",
      "right_shin",     "right_foot",     "right_toe"};
  return names;
}

Result<Humanoid> make_humanoid(const Skeleton& skeleton, const Figure& figure,
                               const std::array<int, role_count>& joints) {
  Humanoid humanoid{joints};
  if (const auto checked = check_roles_present(humanoid).and_then([&] { return check_roles_nest(skeleton, humanoid); });
      !checked)
    return fail(checked.error());
  const auto position = [&](Role role) { return Vec3{figure.neutral[humanoid[role]][3]}; };
  const Vec3 left_thigh = position(Role::LeftThigh);
  const Vec3 right_thigh = position(Role::RightThigh);
  humanoid.up = nearest_axis(position(Role::Head) - (left_thigh + right_thigh) / 2.0f);
  humanoid.forward = glm::cross(nearest_axis(direction_across(left_thigh - right_thigh, humanoid.up)), humanoid.up);
  return humanoid;
}

}  // namespace gambol::anim
