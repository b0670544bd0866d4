#include "terrain.hpp"

#include "gambol/world/model.hpp"

namespace gambol::world {

void TerrainDef::visit_fields(FieldVisitor& visit) {
  visit("height_map", height_map);
  visit("color_map", color_map);
}

void TerrainDef::link(Linker& linker) {
  if (height_map.empty() && color_map.empty()) return;
  const ModelDef* model = linker.prefab().def<Model>();
  if (model == nullptr || model->shape != Block::Terrain || !model->file.empty()) {
    return linker.error("", "only terrain can have a height_map or a color_map",
                        "set model.shape = \"terrain\", with no model.file");
  }
  if (!height_map.empty() && !model->heights_m.empty())
    return linker.error("height_map", "the terrain has both a height_map and heights_m", "remove one of them");
  heights = load_image_map(linker, "height_map", height_map);
  colors = load_image_map(linker, "color_map", color_map);
}

}  // namespace gambol::world
