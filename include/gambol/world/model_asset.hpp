#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gambol/anim/clip.hpp"
#include "gambol/anim/humanoid.hpp"
#include "gambol/core/value.hpp"

/// A loaded model, in a form that any renderer can draw. Every index in it has been checked.
namespace gambol::world {

struct Vertex {
  Vec3 position{0.0f};
  Vec3 normal = y_axis;  ///< Zero where the file has none, and the face's own is to be used.
  Vec2 uv{0.0f};
  Vec4 color{1.0f};
  std::array<std::uint16_t, 4> joints{};  ///< Places in Skin::joints.
  Vec4 weights{0.0f};                     ///< They add up to one, or are all zero.
  Vec2 second_uv{0.0f};
};

/// Offsets for each vertex. Either list may be empty.
struct MorphTarget {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
};

struct Texture {
  enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

  std::size_t image = 0;
  Wrap wrap_u = Wrap::Repeat;
  Wrap wrap_v = Wrap::Repeat;
  bool pixelated = false;
  bool second_uv = false;  ///< Which of a vertex's coordinates it uses. Any transform has been worked into them.
};

/// glTF's metallic-roughness material. Each map multiplies the number that it goes with.
struct Material {
  enum class Alpha : std::uint8_t { Opaque, Cutout, Blend };
  enum Map : std::uint8_t { ColorMap, MetalRoughMap, EmissionMap, NormalMap, OcclusionMap, MapCount };

  Vec4 color{1.0f};  ///< Linear.
  Vec3 emission{0.0f};
  float metallic = 0.0f;
  float roughness = 1.0f;
  float normal_scale = 1.0f;
  float occlusion_strength = 1.0f;
  std::array<std::optional<Texture>, MapCount> maps;
  Alpha alpha = Alpha::Opaque;
  float alpha_cutoff = 0.5f;
  bool two_sided = false;
  bool unlit = false;
  bool foliage = false;  ///< Sways in the wind, and lets light through.
  bool grid = false;     ///< Has no look of its own, so it is drawn with metre lines that show its shape.
};

struct Primitive {
  enum class Topology : std::uint8_t { Triangles, Lines, Points };

  Topology topology = Topology::Triangles;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<MorphTarget> targets;
  Material material;
};

struct Mesh {
  std::vector<Primitive> primitives;
};

struct Skin {
  std::vector<int> joints;  ///< In the model's skeleton.
  std::vector<Mat4> inverse_bind;
};

/// What hangs on one joint of the model's skeleton.
struct Node {
  int source_index = 0;     ///< In the glTF file.
  std::string source_name;  ///< As in the file. The joint's name is this, made unique.
  bool in_scene = true;
  std::optional<std::size_t> mesh;
  std::optional<std::size_t> skin;
  std::vector<float> morph_weights;
  Value properties;  ///< The author's custom properties.
  Value light;       ///< The keys of a `light` component, if it has a light.
};

struct ModelAsset {
  std::string file;
  anim::Skeleton skeleton;  ///< One joint for every node.
  std::vector<Node> nodes;
  std::vector<Mat4> rest_matrices;
  std::vector<Mesh> meshes;
  std::vector<Skin> skins;
  std::vector<std::string> images;  ///< PNG or JPEG bytes: a world with no window never decodes them.
  std::vector<anim::ClipCurves> curves;
  std::vector<anim::Clip> clips;  ///< The same animations, packed.
  anim::Figure figure;            ///< Empty unless it may_be_creature().
  std::optional<anim::Humanoid> humanoid;
  /// Internal: copies with other roles or more clips, by what was asked for. Only loading touches it.
  mutable std::map<std::string, std::shared_ptr<const ModelAsset>> variants;

  /// Whether it has a skin, clips or a head.
  bool may_be_creature() const;
  /// Works out `figure` and `humanoid` from the rest.
  void study_figure();

  /// A node's vertices in model space, skinned if it has a skin. `matrices` has one entry for each joint.
  std::vector<Vec3> posed_positions(int joint, const Primitive& primitive, std::span<const Mat4> matrices) const;
};

}  // namespace gambol::world
