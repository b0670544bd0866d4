#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/world/model.hpp"
#include "room_builder.hpp"

namespace gambol::content {
namespace {

Value table_at(const Location& where, Value::Table members) {
  Value table = Value::table(std::move(members));
  table.set_origin(where);
  return table;
}

/// Reads one glTF file as a level: the nodes that place things, and the scenery that is left.
class GltfLevel {
 public:
  GltfLevel(const world::ModelAsset& asset, std::string file, float scale, PrefabBuilder& prefabs,
            Diagnostics& diagnostics)
      : asset_(asset),
        file_(std::move(file)),
        scale_(scale),
        prefabs_(prefabs),
        diagnostics_(diagnostics),
        changes_(asset.nodes.size()),
        has_mesh_(asset.nodes.size()),
        placed_below_(asset.nodes.size()) {
    for (int joint = static_cast<int>(asset.nodes.size()) - 1; joint >= 0; --joint) {
      if (!asset.nodes[joint].in_scene) continue;
      changes_[joint] = read_properties(joint);
      has_mesh_[joint] = has_mesh_[joint] || asset.nodes[joint].mesh;
      const int parent = asset.skeleton[joint].parent;
      std::vector<Value>& hidden = parent == anim::no_joint ? placed_in_scenery_ : placed_below_[parent];
      if (is_placed(joint)) {
        hidden.emplace_back(asset.skeleton[joint].name);
      } else {
        hidden.insert(hidden.end(), placed_below_[joint].begin(), placed_below_[joint].end());
        if (parent != anim::no_joint && has_mesh_[joint]) has_mesh_[parent] = true;
      }
    }
  }

  std::vector<Entry> entries() const {
    const Location where{asset_.file};
    std::vector<Entry> entries{{.kind = "level", .changes = with_scenery(where, placed_in_scenery_), .where = where}};
    for (int joint = 0; joint < static_cast<int>(asset_.nodes.size()); ++joint) {
      const world::Node& node = asset_.nodes[joint];
      if (!node.in_scene) continue;
      const bool is_spawn = lower_case(node.source_name) == world::default_spawn;
      const bool is_marker = !node.source_name.empty() && !has_mesh_[joint] && !is_bone(joint) &&
                             node.source_name != "player" && node.source_name != "game";
      if (is_placed(joint) || is_spawn || is_marker || !node.light.is_null()) entries.push_back(entry_for(joint));
    }
    return entries;
  }

 private:
  bool is_placed(int joint) const { return !changes_[joint].members().empty(); }
  bool is_bone(int joint) const {
    return std::ranges::any_of(asset_.skins,
                               [&](const world::Skin& skin) { return std::ranges::count(skin.joints, joint) > 0; });
  }

  /// Other tools leave properties of their own, so an unknown one is an error only if it looks like a slip.
  Value read_properties(int joint) const {
    if (asset_.nodes[joint].properties.members().empty()) return {};
    std::vector<std::string> placing = prefabs_.keys();
    placing.emplace_back("prefab");
    std::vector<std::string> known = keys_of(to_value(world::CollisionRules{}).members());
    known.emplace_back("visible");
    known.insert(known.end(), placing.begin(), placing.end());

    Value changes = Value::table();
    for (const auto& [key, value] : asset_.nodes[joint].properties.members()) {
      const auto closest = closest_name(key, known);
      if (std::ranges::find(placing, key) != placing.end()) {
        changes.set(key, value);
      } else if (closest && *closest != key) {
        diagnostics_.error(
            {value.origin(), fmt::format("unknown property '{}'", key), fmt::format("did you mean '{}'?", *closest)});
      }
    }
    return changes;
  }

  Value with_scenery(const Location& where, const Value::List& hidden) const {
    return Value::table({{"model", table_at(where, {{"file", file_}, {"hide", hidden}, {"scale", scale_}})},
                         {"body", table_at(where, {})}});
  }

  Entry entry_for(int joint) const {
    const world::Node& node = asset_.nodes[joint];
    const auto placed = ScaledTransform::from_matrix(asset_.rest_matrices[joint]);
    Value own = changes_[joint];
    Entry entry{.name = asset_.skeleton[joint].name,
                .kind = is_placed(joint) ? "prop" : "marker",
                .prefab = own.take("prefab"),
                .transform = {placed.position * scale_, placed.rotation},
                .where = {asset_.file, 0, asset_.skeleton[joint].name}};
    if (lower_case(entry.name) == world::default_spawn) entry.name = world::default_spawn;
    if (!node.light.is_null()) {
      entry.kind = "light";
      entry.changes.set("light", node.light);
      if (!has_mesh_[joint]) entry.transform.rotation *= yaw_rotation(pi);  // A glTF light shines along -Z.
    }
    if (is_placed(joint)) add_look(joint, placed.scale, own, entry);
    if (!own.is_null()) entry.changes.merge(own);
    return entry;
  }

  /// A prefab with a model takes the node's scale, and the node's mesh was only a stand-in. Otherwise that mesh is its
  /// model.
  void add_look(int joint, const Vec3& scale, const Value& own, Entry& entry) const {
    const world::Prefab* prefab = entry.prefab.is_null() ? nullptr : prefabs_.find(entry.prefab);
    const world::ModelDef* model = prefab != nullptr ? prefab->def<world::Model>() : nullptr;
    const bool has_own_look = (model != nullptr && model->asset) || own["model"].find("file") != nullptr ||
                              own["model"].find("shape") != nullptr;
    if (has_own_look) {
      if (glm::distance(scale, Vec3{1.0f}) < 1e-4f) return;
      entry.changes.set("model",
                        table_at(entry.where, {{"scale", scale * (model != nullptr ? model->scale : Vec3{1.0f})}}));
    } else if (has_mesh_[joint]) {
      Value look = with_scenery(entry.where, placed_below_[joint]);
      look.merge(Value::table({{"model", Value::table({{"node", entry.where.node}})}}));
      if (own.find("mover") != nullptr || (prefab != nullptr && prefabs_.source_of(*prefab).find("mover") != nullptr))
        look.take("body");
      entry.changes.merge(look);
    }
  }

  const world::ModelAsset& asset_;
  std::string file_;
  float scale_;
  PrefabBuilder& prefabs_;
  Diagnostics& diagnostics_;
  std::vector<Value> changes_;
  std::vector<bool> has_mesh_;             // Itself, or a node below it that is not placed on its own.
  std::vector<Value::List> placed_below_;  // The names of the nearest nodes below it that are.
  Value::List placed_in_scenery_;
};

}  // namespace

void RoomBuilder::add_gltf(const std::string& file, const Location& where, float scale) {
  const auto path = files_.resolve(file, where);
  if (path && !models_added_.insert(*path).second) return;
  const auto asset = path ? files_.model(*path) : nullptr;
  if (!asset) {
    whole_ = false;
    return;
  }
  for (Entry& entry : GltfLevel{*asset, file, scale, prefabs_, files_.diagnostics()}.entries())
    entries_.push_back(std::move(entry));
}

}  // namespace gambol::content
