#include <algorithm>
#include <set>

#include "gambol/core/process.hpp"
#include "gltf_reader.hpp"

namespace gambol::content {
namespace {

using world::ModelAsset;

constexpr std::size_t max_nodes = 100'000;
constexpr std::size_t max_skin_joints = 4096;

Value property_value(const tinygltf::Value& source, const Location& where);

/// Blender's properties are flat, so a key such as "doorway.room" stands for a table.
Value property_table(const tinygltf::Value& source, const Location& where) {
  Value table = Value::table();
  for (const std::string& key : source.Keys()) {
    Value nested = property_value(source.Get(key), where);
    std::string_view path = key;
    const bool dotted = std::ranges::count(key, '.') < 4;
    for (std::size_t dot = path.rfind('.'); dotted && dot != std::string_view::npos; dot = path.rfind('.')) {
      nested = Value::table({{std::string{path.substr(dot + 1)}, nested}});
      nested.set_origin(where);
      path = path.substr(0, dot);
    }
    table.merge(Value::table({{std::string{path}, nested}}));
  }
  return table;
}

Value property_value(const tinygltf::Value& source, const Location& where) {
  Value value;
  if (source.IsBool()) value = source.Get<bool>();
  if (source.IsNumber()) value = source.IsInt() ? Value{source.GetNumberAsInt()} : Value{source.GetNumberAsDouble()};
  if (source.IsString()) value = source.Get<std::string>();
  if (source.IsObject()) value = property_table(source, where);
  for (std::size_t i = 0; i < source.ArrayLen(); ++i)
    value.push(property_value(source.Get(static_cast<int>(i)), where));
  value.set_origin(where);
  return value;
}

ScaledTransform read_transform(const tinygltf::Node& node) {
  if (!node.matrix.empty()) {
    if (node.matrix.size() != 16) throw GltfFault{fmt::format("a matrix has {} numbers, not 16", node.matrix.size())};
    Mat4 matrix;
    for (std::ptrdiff_t column = 0; column < 4; ++column) {
      const auto first = node.matrix.begin() + 4 * column;
      matrix[static_cast<int>(column)] = read_vector({first, first + 4}, Vec4{0.0f}, "matrix");
    }
    return ScaledTransform::from_matrix(matrix);
  }
  const Vec4 xyzw = read_vector(node.rotation, Vec4{0.0f, 0.0f, 0.0f, 1.0f}, "rotation");
  return {read_vector(node.translation, Vec3{0.0f}, "translation"), glm::normalize(Quat{xyzw.w, Vec3{xyzw}}),
          read_vector(node.scale, Vec3{1.0f}, "scale")};
}

/// The keys of a `light` component. The sun is the room's business, so a directional light is left out.
Value read_light(const tinygltf::Model& model, const tinygltf::Node& node) {
  const auto extension = node.extensions.find("KHR_lights_punctual");
  if (extension == node.extensions.end() || !extension->second.Has("light")) return {};
  const tinygltf::Light& light = checked(model.lights, extension->second.Get("light").GetNumberAsInt(), "light");
  if (light.type == "directional") return {};
  // Candelas have no fixed meaning in a stylised picture. This makes Blender's default lamp light a room.
  const double strength = std::sqrt(std::clamp(light.intensity, 1.0, 1e6) / 550.0);
  return Value::table(
      {{"color", read_vector(light.color, Vec3{1.0f}, "colour")},
       {"intensity", std::min(strength, 2.0)},
       {"range_m", light.range > 0.0 ? light.range : std::clamp(8.0 * strength, 2.0, 30.0)},
       {"cone_deg", light.type == "spot"
                        ? std::clamp(2 * to_degrees(static_cast<float>(light.spot.outerConeAngle)), 1.0f, 180.0f)
                        : 360.0f}});
}

class AssetBuilder {
 public:
  AssetBuilder(const GltfFile& file, const Path& path) : model_(file.model) {
    asset_.file = path.string();
    asset_.images = file.images;
  }

  ModelAsset build(const anim::ClipSettings& settings) {
    check_total_size(model_);
    for (const tinygltf::Mesh& mesh : model_.meshes) {
      within("mesh", mesh.name, asset_.meshes.size(), [&] { asset_.meshes.push_back(read_mesh(model_, mesh)); });
    }
    read_hierarchy();
    for (const tinygltf::Skin& skin : model_.skins)
      within("skin", skin.name, asset_.skins.size(), [&] { read_skin(skin); });
    for (world::Node& node : asset_.nodes)
      within("node", node.source_name, node.source_index, [&] { read_node(node); });
    for (const tinygltf::Animation& animation : model_.animations) {
      within("animation", animation.name, asset_.curves.size(), [&] { read_clip(animation, settings); });
    }
    if (asset_.may_be_creature()) asset_.study_figure();
    return std::move(asset_);
  }

 private:
  /// Says in which part of the file a fault lies.
  template <class Read>
  static void within(std::string_view kind, const std::string& name, std::size_t index, const Read& read) {
    try {
      read();
    } catch (GltfFault& fault) {
      fault.cause =
          fmt::format("{} {}: {}", kind, name.empty() ? fmt::to_string(index) : fmt::format("'{}'", name), fault.cause);
      throw;
    }
  }

  /// The glTF nodes in breadth-first order, with each one's parent.
  std::vector<int> order_nodes(std::vector<int>& parent_of) const {
    if (model_.nodes.size() > max_nodes)
      throw GltfFault{fmt::format("it has more than {} nodes", max_nodes), "join some meshes"};
    parent_of.assign(model_.nodes.size(), -1);
    for (int node = 0; node < std::ssize(parent_of); ++node) {
      for (const int child : model_.nodes[node].children) {
        if (checked(parent_of, child, "node") != -1) throw GltfFault{fmt::format("node {} has two parents", child)};
        parent_of[child] = node;
      }
    }
    std::vector<int> order;
    for (int node = 0; node < std::ssize(parent_of); ++node) {
      if (parent_of[node] == -1) order.push_back(node);
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
      const std::vector<int>& children = model_.nodes[order[next]].children;
      order.insert(order.end(), children.begin(), children.end());
    }
    if (order.size() != parent_of.size()) throw GltfFault{"some nodes are their own ancestors"};
    return order;
  }

  void read_hierarchy() {
    std::vector<int> parent_of;
    const std::vector<int> order = order_nodes(parent_of);
    std::set<int> scene_roots;
    if (!model_.scenes.empty()) {
      const std::vector<int>& roots = checked(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes;
      for (const int root : roots) checked(model_.nodes, root, "node");
      scene_roots.insert(roots.begin(), roots.end());
    }
    joint_of_.resize(order.size());
    std::vector<anim::JointDef> joints;
    std::set<std::string> names;
    for (const int index : order) {
      const tinygltf::Node& node = model_.nodes[index];
      anim::JointDef joint{node.name, parent_of[index] < 0 ? anim::no_joint : joint_of_[parent_of[index]]};
      while (joint.name.empty() || !names.insert(joint.name).second)
        joint.name = fmt::format("{}#{}", joint.name.empty() ? "node" : joint.name, index);
      within("node", node.name, index, [&] { joint.rest = read_transform(node); });
      const bool in_scene = model_.scenes.empty() || scene_roots.contains(index) ||
                            (joint.parent >= 0 && asset_.nodes[joint.parent].in_scene);
      joint_of_[index] = static_cast<int>(joints.size());
      asset_.nodes.push_back({.source_index = index,
                              .source_name = node.name,
                              .in_scene = in_scene,
                              .properties = property_value(node.extras, {asset_.file, 0, joint.name})});
      joints.push_back(std::move(joint));
    }
    asset_.skeleton = anim::Skeleton{std::move(joints)};
    asset_.rest_matrices = anim::exact_matrices(asset_.skeleton);
    for (const Mat4& matrix : asset_.rest_matrices) {
      if (!(glm::length(matrix * Vec4{1.0f}) < 1e15f))
        throw GltfFault{"its nodes' scales multiply up beyond any use", "apply the scales before exporting"};
    }
  }

  void read_skin(const tinygltf::Skin& source) {
    if (source.joints.empty()) throw GltfFault{"it has no joints"};
    if (source.joints.size() > max_skin_joints)
      throw GltfFault{fmt::format("it has more than {} joints", max_skin_joints), "export only the deforming bones"};
    world::Skin& skin = asset_.skins.emplace_back();
    for (const int node : source.joints) skin.joints.push_back(checked(joint_of_, node, "node"));
    skin.inverse_bind.assign(skin.joints.size(), Mat4{1.0f});
    if (source.inverseBindMatrices < 0) return;
    Numbers columns = read_accessor(model_, source.inverseBindMatrices, "inverse bind matrices", 16, 16);
    if (columns.count() < skin.joints.size()) throw GltfFault{"it has fewer inverse bind matrices than joints"};
    columns.width = 4;
    for (std::size_t i = 0; i < 4 * skin.joints.size(); ++i)
      skin.inverse_bind[i / 4][static_cast<int>(i % 4)] = columns.vector(i);
  }

  void read_node(world::Node& node) {
    const tinygltf::Node& source = model_.nodes[node.source_index];
    node.light = read_light(model_, source);
    if (source.mesh < 0) return;
    const world::Mesh& mesh = checked(asset_.meshes, source.mesh, "mesh");
    node.mesh = source.mesh;
    const std::vector<double>& weights = source.weights.empty() ? model_.meshes[source.mesh].weights : source.weights;
    node.morph_weights.assign(weights.begin(), weights.end());
    std::size_t targets = 0;
    for (const world::Primitive& primitive : mesh.primitives) targets = std::max(targets, primitive.targets.size());
    node.morph_weights.resize(targets);
    if (source.skin < 0) return;

    const std::size_t joint_count = checked(asset_.skins, source.skin, "skin").joints.size();
    node.skin = source.skin;
    if (!checked_pairs_.emplace(source.mesh, source.skin).second) return;
    for (const world::Primitive& primitive : mesh.primitives) {
      for (const world::Vertex& vertex : primitive.vertices) {
        if (std::ranges::max(vertex.joints) < joint_count) continue;
        throw GltfFault{fmt::format("a vertex uses joint {}, but the skin has only {}", std::ranges::max(vertex.joints),
                                    joint_count)};
      }
    }
  }

  void read_clip(const tinygltf::Animation& animation, const anim::ClipSettings& settings) {
    anim::ClipCurves curves = read_animation(model_, animation, joint_of_, asset_.nodes);
    if (curves.name.empty()) curves.name = fmt::format("clip#{}", asset_.curves.size());
    auto clip = anim::Clip::pack(asset_.skeleton, curves, settings);
    if (!clip) throw GltfFault{clip.error().cause, clip.error().fix};
    asset_.curves.push_back(std::move(curves));
    asset_.clips.push_back(std::move(*clip));
  }

  const tinygltf::Model& model_;
  ModelAsset asset_;
  std::vector<int> joint_of_;
  std::set<std::pair<int, int>> checked_pairs_;  // Of a mesh and a skin.
};

}  // namespace

Result<std::shared_ptr<const ModelAsset>> load_gltf(const Path& path, const GltfOptions& options) {
  const PlainLocale plain;
  try {
    const GltfFile file = parse_gltf(path, options);
    return std::make_shared<const ModelAsset>(AssetBuilder{file, path}.build(options.clips));
  } catch (const GltfFault& fault) {
    return fail({path.string(), fault.line}, fault.cause, fault.fix);
  } catch (const std::exception& error) {  // From inside tinygltf, or a size that no memory holds.
    return fail({path.string()}, fmt::format("it is not valid glTF ({})", error.what()), GltfFault{}.fix);
  }
}

}  // namespace gambol::content
