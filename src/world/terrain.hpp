#pragma once

#include "gambol/world/image_map.hpp"

namespace gambol::world {

/// The pictures that shape and paint a model whose shape is terrain.
struct TerrainDef {
  std::string height_map, color_map;

  // Set by link().
  std::shared_ptr<const ImageMap> heights, colors;

  void visit_fields(FieldVisitor& visit);
  void link(Linker& linker);
};

struct Terrain : Component<TerrainDef> {
  static constexpr std::string_view name = "terrain";
};

}  // namespace gambol::world
