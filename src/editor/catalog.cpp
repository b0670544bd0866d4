#include "catalog.hpp"

#include <algorithm>

#include "gambol/ai/conditions.hpp"
#include "gambol/core/text.hpp"
#include "gambol/story/commands.hpp"
#include "gambol/world/model.hpp"

namespace gambol::editor {
namespace {

/// A shape has no file to import, so its triangles are given: three corners each, relative to the entity.
Json shape_look(const world::ModelDef& model) {
  Json corners = Json::array();
  for (const world::ModelPart& part : model.parts) {
    model.for_each_surface(part, [&](const world::Primitive& primitive, std::span<const Vec3> positions) {
      for (const std::uint32_t index : primitive.indices) corners.push_back(json_of(positions[index]));
    });
  }
  return {{"corners", std::move(corners)}};
}

Json file_look(const world::ModelDef& model) {
  Json columns = Json::array();
  for (int column = 0; column < 4; ++column) columns.push_back(json_of(Vec3{model.to_entity[column]}));
  Json hidden = Json::array();
  for (int joint = 0; joint < std::ssize(model.asset->nodes); ++joint) {
    const auto part = std::ranges::find(model.parts, joint, &world::ModelPart::joint);
    if (const world::Node& node = model.asset->nodes[joint]; node.mesh && (part == model.parts.end() || !part->visible))
      hidden.push_back(node.source_name);
  }
  return {{"file", model.file}, {"to_entity", std::move(columns)}, {"hidden", std::move(hidden)}};
}

Json prefab_entry(const world::Prefab& prefab, const world::Registry& registry) {
  Json keys{{"tags", prefab.tags}};
  for (const world::Prefab::Part& part : prefab.parts) {
    const auto& type = registry.components()[part.type];
    keys[std::string{type.name}] =
        json_of(write_fields([&](FieldVisitor& visit) { type.visit_def(part.def.get(), visit); }));
  }
  Json entry{{"keys", std::move(keys)}};
  if (const world::ModelDef* model = prefab.def<world::Model>(); model != nullptr && model->asset)
    entry["look"] = model->file.empty() ? shape_look(*model) : file_look(*model);
  return entry;
}

}  // namespace

Json catalog_of(const world::GameDef& game) {
  const world::Registry& registry = game.registry;
  Json catalog{{"start_room", game.start_room}};
  for (const std::string& name : game.prefab_names())
    catalog["prefabs"][name] = prefab_entry(*game.prefabs.at(name), registry);
  for (const world::Call& call : registry.calls())
    catalog["calls"][std::string{call.name}] = {{"changes", call.effect == world::Call::Effect::Changes}};
  for (const auto* command : registry.extensions<story::Command>()) {
    for (const std::string& form : command->forms) catalog["commands"][command->name].push_back(form);
  }
  for (const auto* question : registry.extensions<story::Question>()) catalog["questions"].push_back(question->forms);
  for (const auto* measure : registry.extensions<story::Measure>()) catalog["measures"].push_back(measure->name);
  for (const auto* fact : registry.extensions<ai::Fact>()) catalog["facts"].push_back(fact->name);
  return catalog;
}

}  // namespace gambol::editor
