#include "gambol/world/model.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "blocks.hpp"
#include "builtin.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/linker.hpp"
#include "model_variant.hpp"
#include "terrain.hpp"

namespace gambol::world {
namespace {

/// Reads suffixes such as "fence-box-nocamera.001" from the right, up to the first that means nothing.
void apply_suffixes(std::string_view name, ModelPart& part) {
  const std::size_t dot = name.rfind('.');
  if (dot != std::string_view::npos && name.find_first_not_of("0123456789", dot + 1) == std::string_view::npos) {
    name = name.substr(0, dot);  // Blender numbers its copies.
  }
  CollisionRules& rules = part.rules;
  const auto shapes = enum_names(Collision{});
  for (std::size_t dash = name.rfind('-'); dash != std::string_view::npos; dash = name.rfind('-')) {
    const std::string suffix = lower_case(name.substr(dash + 1));
    name = name.substr(0, dash);
    if (const auto shape = std::ranges::find(shapes, suffix); shape != shapes.end() && suffix != "none") {
      rules.collision = static_cast<Collision>(shape - shapes.begin());
    } else if (suffix == "nocollision") {
      rules.collision = Collision::None;
    } else if (suffix == "invisible") {
      part.visible = false;
    } else if (suffix == "nocamera") {
      rules.blocks_camera = false;
    } else if (suffix == "nosight") {
      rules.blocks_sight = false;
    } else {
      return;
    }
  }
}

/// A node's own settings: its suffixes, then its properties, over what it inherits.
ModelPart read_part(const ModelAsset& asset, int joint, ModelPart part, Diagnostics& diagnostics) {
  const Node& node = asset.nodes[joint];
  part.joint = joint;
  apply_suffixes(node.source_name, part);
  FieldList fields{[&](FieldVisitor& visit) {
    visit("visible", part.visible);
    part.rules.visit_fields(visit);
  }};
  if (!node.properties.members().empty())
    from_value(node.properties, fields, diagnostics, {.unknown_keys = UnknownKeys::Ignore});
  return part;
}

int find_node(const ModelAsset& asset, const std::string& name, std::string_view key, Linker& linker) {
  const int joint = asset.skeleton.find(name);
  if (joint == anim::no_joint) {
    linker.error(key, fmt::format("the model has no node named '{}'", name),
                 suggest_name(name, names_of(asset.skeleton.joints()), "`gambol inspect` lists its nodes"));
  }
  return joint;
}

std::vector<ModelPart> list_parts(const ModelDef& def, int root, Linker& linker) {
  const ModelAsset& asset = *def.asset;
  std::vector<bool> hidden(asset.nodes.size());
  for (const std::string& name : def.hide) {
    if (const int joint = find_node(asset, name, "hide", linker); joint != anim::no_joint) hidden[joint] = true;
  }
  std::vector<std::optional<ModelPart>> used(asset.nodes.size());
  std::vector<ModelPart> parts;
  for (int joint = 0; joint < static_cast<int>(used.size()); ++joint) {
    const int parent = asset.skeleton[joint].parent;
    const bool top = root == anim::no_joint ? parent == anim::no_joint && asset.nodes[joint].in_scene : joint == root;
    const std::optional<ModelPart> outer = parent == anim::no_joint ? std::nullopt : used[parent];
    if (hidden[joint] || !(top || outer)) continue;
    const ModelPart& part =
        used[joint].emplace(read_part(asset, joint, outer.value_or(ModelPart{}), linker.diagnostics()));
    if (asset.nodes[joint].mesh) parts.push_back(part);
  }
  return parts;
}

}  // namespace

Quat upright_turn(Axis up) {
  switch (up) {
    case Axis::PlusX: return axis_rotation(z_axis, pi / 2);
    case Axis::MinusX: return axis_rotation(z_axis, -pi / 2);
    case Axis::MinusY: return axis_rotation(z_axis, pi);
    case Axis::PlusZ: return axis_rotation(x_axis, -pi / 2);
    case Axis::MinusZ: return axis_rotation(x_axis, pi / 2);
    case Axis::PlusY: break;
  }
  return no_rotation;
}

void CollisionRules::inherit(const CollisionRules& outer) {
  if (!collision) collision = outer.collision;
  for (const auto rule : {&CollisionRules::blocks_characters, &CollisionRules::blocks_bodies,
                          &CollisionRules::blocks_camera, &CollisionRules::blocks_sight}) {
    if (!(this->*rule)) this->*rule = outer.*rule;
  }
}

void CollisionRules::visit_fields(FieldVisitor& visit) {
  visit("collision", collision);
  visit("blocks_characters", blocks_characters);
  visit("blocks_bodies", blocks_bodies);
  visit("blocks_camera", blocks_camera);
  visit("blocks_sight", blocks_sight);
}

void ModelDef::visit_fields(FieldVisitor& visit) {
  visit("file", file);
  visit("node", node);
  visit("hide", hide);
  visit("trim_clips", trim_clips);
  visit("clips", clips);
  visit("roles", roles);
  visit("shape", shape);
  visit("size_m", size_m, {1e-3, level_extent.high, true});
  visit("steps", steps, {0, 1000});
  visit("heights_m", heights_m, level_extent);
  visit("hill_width_m", hill_width_m, {0.1, level_extent.high});
  visit("seed", seed);
  visit("color", color);
  visit("visible", visible);
  visit("scale", scale, {level_extent.low, level_extent.high, true});
  visit("up", up);
  visit("yaw_deg", yaw_deg);
  visit("offset_m", offset_m, level_extent);
}

void ModelDef::link(Linker& linker) {
  if (file.empty() && !shape)
    return linker.incomplete("the model has no file and no shape", "set model.file or model.shape");
  if (scale.x * scale.y * scale.z == 0.0f)
    return linker.error("scale", "model.scale cannot be zero", "use 1 for the model's own size");
  // A file wins, so that a prefab which inherits a block-out can be given its art in one line.
  asset = file.empty() ? make_block(*this, linker) : linker.model("file", file, trim_clips);
  if (!asset) return;
  asset = with_roles_and_clips(*this, linker);

  to_entity = ScaledTransform{offset_m, yaw_rotation(to_radians(yaw_deg)) * upright_turn(up), scale}.matrix();
  const int root = node.empty() ? anim::no_joint : find_node(*asset, node, "node", linker);
  if (root != anim::no_joint) {
    const auto placed = ScaledTransform::from_matrix(asset->rest_matrices[root]);
    to_entity *= Transform{placed.position, placed.rotation}.to_local(Transform{}).matrix();
  }
  parts = list_parts(*this, root, linker);
  for (ModelPart& part : parts) {
    for (const Primitive& primitive : asset->meshes[asset->nodes[part.joint].mesh.value_or(0)].primitives) {
      for (const Vec3& position : asset->posed_positions(part.joint, primitive, asset->rest_matrices)) {
        part.bounds.add(transform_point(to_entity, position));
      }
    }
    if (part.bounds.empty()) continue;
    bounds.add(part.bounds.min);
    bounds.add(part.bounds.max);
  }
  if (!(glm::length(bounds.size()) + glm::length(bounds.center()) < 10 * level_extent.high)) {
    linker.error("scale", "the model reaches further than 1,000 km", "scale it down; units are metres");
    parts.clear();
    return;
  }
  if (asset->humanoid) rig = anim::measure_rig(asset->skeleton, asset->figure, *asset->humanoid, to_entity);
}

void ModelDef::for_each_surface(const ModelPart& part,
                                const std::function<void(const Primitive&, std::span<const Vec3>)>& use) const {
  for (const Primitive& primitive : asset->meshes[asset->nodes[part.joint].mesh.value_or(0)].primitives) {
    if (primitive.topology != Primitive::Topology::Triangles || primitive.indices.empty()) continue;
    std::vector<Vec3> positions = asset->posed_positions(part.joint, primitive, asset->rest_matrices);
    for (Vec3& position : positions) position = transform_point(to_entity, position);
    use(primitive, positions);
  }
}

void register_models(Registry& registry) {
  registry.add_component<Terrain>();
  registry.add_component<Model>();
}

}  // namespace gambol::world
