#pragma once

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include "support/gltf_file.hpp"

namespace gambol::test {

/// How a tool names the joints of a humanoid, and what else it adds. In a limb's names, {0} is the side.
struct NamingScheme {
  std::string title;
  std::array<std::string, 2> sides;
  std::array<std::string, 6> trunk;  ///< Hips, two of the spine, chest, neck and head.
  std::array<std::string, 4> arm, leg;
  std::string finger;  ///< {1} is one of `fingers`, and {2} counts from the knuckle.
  std::array<std::string, 4> fingers{"thumb", "index", "middle", "ring"};
  std::string twist;           ///< {0} is the long bone's name.
  bool twist_in_line = false;  ///< Otherwise twist bones are leaves.
  std::string control;         ///< Beside the hips, where each foot is, with no mesh.
  std::string plait;           ///< A pair hangs from the head, longer than the arms.
};

inline const std::vector<NamingScheme> naming_schemes{
    {"Mixamo",
     {"mixamorig:Left", "mixamorig:Right"},
     {"mixamorig:Hips", "mixamorig:Spine", "mixamorig:Spine1", "mixamorig:Spine2", "mixamorig:Neck", "mixamorig:Head"},
     {"{0}Shoulder", "{0}Arm", "{0}ForeArm", "{0}Hand"},
     {"{0}UpLeg", "{0}Leg", "{0}Foot", "{0}ToeBase"},
     "{0}Hand{1}{2}",
     {"Thumb", "Index", "Middle", "Ring"}},
    {.title = "Unreal",
     .sides = {"l", "r"},
     .trunk = {"pelvis", "spine_01", "spine_02", "spine_03", "neck_01", "head"},
     .arm = {"clavicle_{0}", "upperarm_{0}", "lowerarm_{0}", "hand_{0}"},
     .leg = {"thigh_{0}", "calf_{0}", "foot_{0}", "ball_{0}"},
     .finger = "{1}_0{2}_{0}",
     .twist = "twist_01_{0}",
     .control = "ik_foot_{0}"},
    {.title = "Rigify",
     .sides = {"L", "R"},
     .trunk = {"DEF-spine", "DEF-spine.001", "DEF-spine.002", "DEF-spine.003", "DEF-spine.004", "DEF-spine.006"},
     .arm = {"DEF-shoulder.{0}", "DEF-upper_arm.{0}", "DEF-forearm.{0}", "DEF-hand.{0}"},
     .leg = {"DEF-thigh.{0}", "DEF-shin.{0}", "DEF-foot.{0}", "DEF-toe.{0}"},
     .finger = "DEF-f_{1}.0{2}.{0}",
     .twist = "{0}.001",
     .twist_in_line = true,
     .control = "MCH-foot_ik.{0}"},
    {.title = "Vrm",
     .sides = {"J_Bip_L", "J_Bip_R"},
     .trunk = {"J_Bip_C_Hips", "J_Bip_C_Spine", "J_Bip_C_Chest", "J_Bip_C_UpperChest", "J_Bip_C_Neck", "J_Bip_C_Head"},
     .arm = {"{0}_Shoulder", "{0}_UpperArm", "{0}_LowerArm", "{0}_Hand"},
     .leg = {"{0}_UpperLeg", "{0}_LowerLeg", "{0}_Foot", "{0}_ToeBase"},
     .finger = "{0}_{1}{2}",
     .plait = "{0}_Hair{1}"},
    {.title = "Unnamed"}};

struct BodyOptions {
  Quat turn = no_rotation;  ///< From upright and facing +Z to the file's axes.
  float units_a_metre = 1.0f;
  float arm_droop_rad = 0.0f;  ///< Zero is a T.
  float leg_m = 0.8f;
  bool has_mesh = true;
  bool rests_askew = false;  ///< Gives a rest pose that is nothing like the bound one.
};

/// A humanoid as a .glb, with a small cube of skin on each bone, and joints whose own axes point anywhere.
/// Its ankles are 0.1 m up, and its soles at zero.
class BodyFile {
 public:
  explicit BodyFile(const NamingScheme& scheme, const BodyOptions& options = {}) : scheme_(scheme), options_(options) {
    const float hips_m = options.leg_m + 0.1f;
    const int root = add(scheme.title == "Unnamed" ? "" : "Armature", -1, Vec3{0.0f}, Vec3{0.0f}, 0.0f);
    std::vector<int> trunk{root};
    for (const std::string& name : scheme.trunk) {
      const float height_m = hips_m + 0.12f * static_cast<float>(trunk.size() - 1);
      trunk.push_back(add(name, trunk.back(), y_axis * height_m, y_axis * 0.1f, trunk.size() == 5 ? 0.08f : 0.2f));
    }
    roles = {trunk[1], trunk[2], trunk[4], trunk[5], trunk[6]};
    for (const int side : {0, 1}) {
      add_arm(side, trunk[4], hips_m + 0.45f);
      add_leg(side, trunk[1], hips_m);
      const float left = side == 0 ? 1.0f : -1.0f;
      if (!scheme.control.empty()) add(named(scheme.control, side), root, {0.1f * left, 0.1f, 0.0f}, z_axis, 0.0f);
      for (int link = 0, parent = trunk[6]; link < 4 && !scheme.plait.empty(); ++link) {
        const Vec3 place{0.1f * left, hips_m + 0.7f - 0.25f * static_cast<float>(link), -0.15f};
        parent = add(named(scheme.plait, side, std::to_string(link)), parent, place, -y_axis * 0.25f, 0.1f);
      }
    }
    write_nodes();
    if (options.has_mesh) write_skin();
  }

  /// Adds to a clip a second in which a node turns from its bound pose. `turn` is about the upright body's axes.
  void add_turn(int clip, int node, const Quat& turn) {
    const Quat outer = glm::conjugate(bones_[bones_[node].parent].placed.rotation);
    const Quat from = outer * bones_[node].placed.rotation;
    const Quat to = outer * turn * bones_[node].placed.rotation;
    file.add_channel(clip, node, "rotation", {0.0f, 1.0f}, {from.x, from.y, from.z, from.w, to.x, to.y, to.z, to.w});
  }
  void add_move(int clip, int node, const Vec3& offset_m) {
    const Transform& parent = bones_[bones_[node].parent].placed;
    const Vec3 from = parent.to_local(bones_[node].placed.position);
    const Vec3 to = parent.to_local(bones_[node].placed.position + offset_m);
    file.add_channel(clip, node, "translation", {0.0f, 1.0f}, {from.x, from.y, from.z, to.x, to.y, to.z});
  }

  GltfFile file;
  std::vector<int> roles;                    ///< Nodes, in the order of anim::Role.
  std::array<std::vector<int>, 2> knuckles;  ///< By side, from the thumb.

 private:
  struct Bone {
    std::string name;
    int parent;
    Transform placed;
    Vec3 flesh;
    float width_m;
  };

  std::string named(const std::string& pattern, int side, const std::string& part = "", int count = 0) const {
    return fmt::format(fmt::runtime(pattern), scheme_.sides[side], part, count);
  }

  int add(const std::string& name, int parent, const Vec3& position, const Vec3& extent, float width_m) {
    const auto salt = static_cast<float>(bones_.size() + scheme_.title.size());
    const Quat axes = parent < 0 ? no_rotation : yaw_rotation(salt) * axis_rotation(x_axis, 2 * salt);
    bones_.push_back({name, parent, {position, axes}, position + extent / 2.0f, width_m});
    return static_cast<int>(bones_.size()) - 1;
  }

  /// Returns the joint from which the next bone hangs.
  int add_long_bone(const std::string& name, int parent, const Vec3& position, const Vec3& extent) {
    roles.push_back(add(name, parent, position, extent, 0.1f));
    if (scheme_.twist.empty()) return roles.back();
    const int twist = add(fmt::format(fmt::runtime(scheme_.twist), name), roles.back(), position + extent / 2.0f,
                          extent / 2.0f, 0.1f);
    return scheme_.twist_in_line ? twist : roles.back();
  }

  void add_arm(int side, int chest, float height_m) {
    const float left = side == 0 ? 1.0f : -1.0f;
    const Vec3 out = axis_rotation(z_axis, -left * options_.arm_droop_rad) * x_axis * left;
    const Vec3 shoulder{0.2f * left, height_m, 0.0f};
    roles.push_back(add(named(scheme_.arm[0], side), chest, {0.05f * left, height_m, 0.0f}, out * 0.1f, 0.08f));
    int parent = add_long_bone(named(scheme_.arm[1], side), roles.back(), shoulder, out * 0.3f);
    parent = add_long_bone(named(scheme_.arm[2], side), parent, shoulder + out * 0.3f, out * 0.25f);
    roles.push_back(add(named(scheme_.arm[3], side), parent, shoulder + out * 0.55f, out * 0.1f, 0.06f));
    for (const int finger : {2, 0, 3, 1}) {
      parent = roles.back();
      const Vec3 knuckle = out * (finger == 0 ? 0.58f : 0.65f) + z_axis * (0.04f - 0.02f * static_cast<float>(finger));
      for (int count = 1; count <= 3; ++count) {
        parent = add(named(scheme_.finger, side, scheme_.fingers[finger], count), parent,
                     shoulder + knuckle + out * (0.03f * static_cast<float>(count - 1)), out * 0.03f, 0.015f);
      }
      knuckles[side].resize(4);
      knuckles[side][finger] = parent - 2;
    }
  }

  void add_leg(int side, int hips, float height_m) {
    const Vec3 hip{side == 0 ? 0.1f : -0.1f, height_m, 0.0f};
    const Vec3 bone = -y_axis * options_.leg_m / 2.0f;
    int parent = add_long_bone(named(scheme_.leg[0], side), hips, hip, bone);
    parent = add_long_bone(named(scheme_.leg[1], side), parent, hip + bone, bone);
    roles.push_back(add(named(scheme_.leg[2], side), parent, hip + bone * 2.0f, -y_axis * 0.1f, 0.1f));
    roles.push_back(add(named(scheme_.leg[3], side), roles.back(), {hip.x, 0.03f, 0.12f}, z_axis * 0.06f, 0.06f));
  }

  void write_nodes() {
    for (const Bone& bone : bones_) {
      Transform local =
          bone.parent < 0 ? Transform{.rotation = options_.turn} : bones_[bone.parent].placed.to_local(bone.placed);
      if (options_.rests_askew && bone.parent > 0) local.rotation *= axis_rotation(x_axis, 0.3f);
      const auto [at, turn] = local;
      const float scale = bone.parent < 0 ? options_.units_a_metre : 1.0f;
      if (bone.parent >= 0) file.json["nodes"][bone.parent]["children"].push_back(file.json["nodes"].size());
      file.json["nodes"].push_back({{"name", bone.name},
                                    {"translation", {at.x, at.y, at.z}},
                                    {"rotation", {turn.x, turn.y, turn.z, turn.w}},
                                    {"scale", {scale, scale, scale}}});
    }
  }

  void write_skin() {
    const Mat4 to_file = ScaledTransform{Vec3{0.0f}, options_.turn, Vec3{options_.units_a_metre}}.matrix();
    std::vector<float> positions, weights, inverse_binds;
    std::vector<std::uint8_t> joints;
    for (std::size_t index = 0; index < bones_.size(); ++index) {
      const auto node = static_cast<std::uint8_t>(index);
      const Bone& bone = bones_[node];
      const Mat4 inverse_bind = glm::inverse(to_file * bone.placed.matrix());
      inverse_binds.insert(inverse_binds.end(), glm::value_ptr(inverse_bind), glm::value_ptr(inverse_bind) + 16);
      file.json["skins"][0]["joints"].push_back(node);
      if (bone.width_m == 0.0f) continue;
      const Bounds cube{bone.flesh - bone.width_m / 2, bone.flesh + bone.width_m / 2};
      for (const int corner : {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6}) {
        const Vec3 position = transform_point(to_file, cube.corner(corner));
        positions.insert(positions.end(), {position.x, position.y, position.z});
        joints.insert(joints.end(), {node, 0, 0, 0});
        weights.insert(weights.end(), {1.0f, 0.0f, 0.0f, 0.0f});
      }
    }
    const Json attributes{{"POSITION", file.add_accessor(positions, "VEC3")},
                          {"JOINTS_0", file.add_accessor(joints, "VEC4", 5121)},
                          {"WEIGHTS_0", file.add_accessor(weights, "VEC4")}};
    const int binds = file.add_accessor(inverse_binds, "MAT4");
    file.json["skins"][0]["inverseBindMatrices"] = binds;
    file.json["meshes"][0]["primitives"][0]["attributes"] = attributes;
    file.json["nodes"].push_back({{"name", "skin"}, {"mesh", 0}, {"skin", 0}});
  }

  NamingScheme scheme_;
  BodyOptions options_;
  std::vector<Bone> bones_;
};

}  // namespace gambol::test
