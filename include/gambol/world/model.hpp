#pragma once

#include <functional>
#include <memory>

#include "gambol/anim/rig.hpp"
#include "gambol/world/component.hpp"
#include "gambol/world/model_asset.hpp"

/// The component that gives an entity its look and its size. Prefabs that use one file share its ModelAsset.
namespace gambol::world {

/// The shapes of a block-out. Each stands on its entity's position; ramps and stairs rise towards +Z.
enum class Block : std::uint8_t { Box, Ramp, Stairs, Cylinder, Sphere, Terrain, Ladder };

inline std::span<const std::string_view> enum_names(Block /*unused*/) {
  static constexpr auto names =
      std::to_array<std::string_view>({"box", "ramp", "stairs", "cylinder", "sphere", "terrain", "ladder"});
  return names;
}

/// How many rungs a ladder has if it does not say: one each 30 cm or so.
int usual_rungs(float height_m);

enum class Collision : std::uint8_t { Mesh, Box, Sphere, Capsule, Hull, None };

inline std::span<const std::string_view> enum_names(Collision /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"mesh", "box", "sphere", "capsule", "hull", "none"});
  return names;
}

enum class Axis : std::uint8_t { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

inline std::span<const std::string_view> enum_names(Axis /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"+x", "-x", "+y", "-y", "+z", "-z"});
  return names;
}

/// The turn that takes an axis to +Y. As in Blender, a model with +Z up that faces -Y ends up facing +Z.
Quat upright_turn(Axis up);

/// How a model, or one node of it, collides. What is left unset comes from the parent node, then from the body.
struct CollisionRules {
  std::optional<Collision> collision;
  std::optional<bool> blocks_characters, blocks_bodies, blocks_camera, blocks_sight;

  void inherit(const CollisionRules& outer);
  void visit_fields(FieldVisitor& visit);
};

/// One node's mesh, as a prefab uses it.
struct ModelPart {
  int joint = 0;
  bool visible = true;
  CollisionRules rules;
  Bounds bounds;  ///< At rest, relative to the entity.
};

/// What an entity looks like: a glTF file, or a block.
struct ModelDef {
  std::string file;
  std::string node;                ///< Uses only this node and those below it, with the node at the entity's position.
  std::vector<std::string> hide;   ///< Nodes to leave out, with those below them. They do not collide either.
  bool trim_clips = true;          ///< See anim::ClipSettings::trim_start.
  std::vector<std::string> clips;  ///< Other files, whose clips join the model's own in `asset`.
  NameMap<Value> roles;            ///< Node names by role, laid over those that were found.

  std::optional<Block> shape;
  Vec3 size_m{1.0f};
  int steps = 0;                              ///< Of stairs. Zero makes each about 18 cm high.
  std::vector<std::vector<float>> heights_m;  ///< Of terrain, in rows along +X, from -Z to +Z. With none it has hills.
  float hill_width_m = 12.0f;
  int seed = 0;

  std::optional<Color> color;  ///< Multiplies the model's own.
  bool visible = true;
  Vec3 scale{1.0f};  ///< These four fit the model to the entity, in this order.
  Axis up = Axis::PlusY;
  float yaw_deg = 0.0f;
  Vec3 offset_m{0.0f};

  // Set by link(). The asset is null if the prefab is incomplete.
  std::shared_ptr<const ModelAsset> asset;
  Mat4 to_entity{1.0f};
  std::vector<ModelPart> parts;
  Bounds bounds;
  std::optional<anim::Rig> rig;  ///< If it is a humanoid.

  /// Calls `use` with each of a part's triangle lists, and its vertices at rest relative to the entity.
  void for_each_surface(const ModelPart& part,
                        const std::function<void(const Primitive&, std::span<const Vec3>)>& use) const;

  void visit_fields(FieldVisitor& visit);
  void link(Linker& linker);
};

struct Model : Component<ModelDef> {
  static constexpr std::string_view name = "model";

  bool visible = true;
  Color color;
  float lift_m = 0.0f;  ///< Draws it this much above its entity. A mover uses it to ease the jolt of a step.

  float size = 1.0f;  ///< Draws it this many times as large. It collides as before.

  /// A node that is drawn away from its rest, with those below it, as a lever's handle is. Not state: whatever moves it
  /// sets it again on attaching. With an animator, it is moved from its pose.
  struct MovedNode {
    int joint = 0;
    Transform by;  ///< In the entity's space.
  };
  std::optional<MovedNode> moved;

  void on_spawn(World& /*world*/) {
    visible = def->visible;
    color = def->color.value_or(Color{});
  }
  void visit_fields(FieldVisitor& visit) {
    visit("visible", visible);
    visit("color", color);
    visit("lift_m", lift_m);
    visit("size", size, {0.0, 1000.0});
  }
};

}  // namespace gambol::world
