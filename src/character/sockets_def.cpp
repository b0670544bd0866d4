#include <fmt/format.h>

#include "gambol/anim/body/arms.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using anim::Role;
using anim::Side;

/// In character space: an item's +Z runs along the fingers that hold it, and its +Y towards their thumb.
Quat grip_rotation(const Vec3& fingers, const Vec3& thumb) { return anim::hand_rotation(fingers, -thumb); }

NameMap<SocketDef> usual_sockets(const anim::Skeleton& skeleton, const anim::Rig& rig) {
  anim::LocalPose standing = rig.standing;
  const anim::PoseEditor pose{skeleton, standing, rig.model};
  NameMap<SocketDef> sockets;
  const auto add = [&](const char* name, int joint, const Transform& place) {
    sockets[name] = {.joint = joint, .on_joint = pose.transform(joint).to_local(place)};
  };

  for (const Side side : anim::both_sides) {
    const anim::Rig::Arm& arm = rig.arms[static_cast<std::size_t>(side)];
    const Transform hand{arm.wrist, pose.rotation(arm.last_joint()) * glm::conjugate(arm.hand_frame)};
    const Transform in_fist{Vec3{0.0f, -0.4f, 1.35f} * arm.palm_m,
                            grip_rotation(z_axis, x_axis * -anim::outward(side))};
    add(side == Side::Left ? "left_hand" : "right_hand", arm.last_joint(), hand.to_world(in_fist));
  }

  const anim::Rig::Arm& arm = rig.arms[static_cast<std::size_t>(Side::Right)];
  const Vec3 hip = rig.legs[static_cast<std::size_t>(Side::Right)].hip;
  add("hip", rig.roles[Role::Hips],
      {hip + Vec3{-0.075f, 0.02f, 0.0f} * rig.height_m, grip_rotation({0.0f, -1.0f, 0.45f}, z_axis)});
  const int back = rig.roles[rig.roles[Role::Chest] != anim::no_joint ? Role::Chest : Role::Hips];
  add("back", back,
      {arm.shoulder + Vec3{0.02f, 0.05f, -0.1f} * rig.height_m,
       grip_rotation({0.6f, 0.35f, -1.0f}, {0.5f, -1.0f, 0.0f})});
  const int head = rig.roles[Role::Head];
  if (head != anim::no_joint) add("mouth", head, {pose.position(head) + Vec3{0.0f, 0.027f, 0.062f} * rig.height_m});
  for (const Side side : anim::both_sides) {
    const int collar = rig.roles[anim::on_side(Role::LeftShoulder, side)];
    const Vec3 top = Vec3{-0.012f * anim::outward(side), 0.034f, 0.0f} * rig.height_m;
    add(side == Side::Left ? "left_shoulder" : "right_shoulder", collar != anim::no_joint ? collar : back,
        {rig.arms[static_cast<std::size_t>(side)].shoulder + top});
  }
  return sockets;
}

}  // namespace

void SocketDef::visit_fields(FieldVisitor& visit) {
  visit("joint", joint_name);
  visit("offset_m", offset_m, anim::body_reach);
  visit("rotation_deg", rotation_deg);
}

void SocketsDef::link(world::Linker& linker) {
  const world::ModelDef* model = linker.prefab().def<world::Model>();
  if (model == nullptr) return linker.incomplete("sockets need a model to be on", "add a [model] table");
  if (!model->asset) return;

  NameMap<SocketDef> usual = model->rig ? usual_sockets(model->asset->skeleton, *model->rig) : NameMap<SocketDef>{};
  for (auto& [name, socket] : sockets) {
    if (!socket.joint_name.empty()) {
      const Result<int> joint = find_joint(*model->asset, socket.joint_name);
      if (!joint) linker.within(name)->error("joint", joint.error().cause, joint.error().fix);
      socket.joint = joint.value_or(0);
    } else if (const auto match = usual.find(name); match != usual.end()) {
      socket.joint = match->second.joint;
      socket.on_joint = match->second.on_joint;
    } else {
      linker.error(name, fmt::format("socket '{}' is on no joint", name),
                   "give it a `joint`: a role, or a node's name");
    }
    const Vec3 turn_rad = socket.rotation_deg * to_radians(1.0f);
    socket.on_joint = socket.on_joint.to_world(
        Transform{socket.offset_m,
                  axis_rotation(z_axis, turn_rad.z) * yaw_rotation(turn_rad.y) * axis_rotation(x_axis, turn_rad.x)});
  }
  sockets.merge(usual);
}

}  // namespace gambol::character
