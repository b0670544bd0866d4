#pragma once

#include <map>

#include "gambol/hud/elements.hpp"
#include "gambol/world/world.hpp"

namespace gambol::hud {

/// Sets the path of a source that is written as one, and reports what is sure to be wrong with it. False for a
/// constant.
bool link_source(Source& source, bool has_item, world::Linker& linker);

/// Follows paths through a world, which must not change while this lives.
class SourceReader {
 public:
  explicit SourceReader(const world::World& world) : world_(world) {}

  /// Null where the path leads nowhere, as it does through an entity that is dead or in another room.
  Value read(const Source& source, const Value& item);

 private:
  Value member(Entity entity, std::string_view name, std::string_view next);
  const Value& component_state(Entity entity, std::size_t type);
  const world::World& world_;
  std::map<std::pair<Entity, std::size_t>, Value> states_;
};

}  // namespace gambol::hud
