#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::runtime {

/// The world only announces a checkpoint. Whoever runs it keeps the snapshot.
inline constexpr std::string_view checkpoint_event = "checkpoint_reached";

struct SavesDef {
  int slots = 0;

  void visit_fields(FieldVisitor& visit) { visit("slots", slots, {0, 99}); }
};

struct Saves : world::Component<SavesDef> {
  static constexpr std::string_view name = "saves";
};

/// Adds the `[saves]` table, the `checkpoint` component, and the call of that name.
void register_save_parts(world::Registry& registry);

}  // namespace gambol::runtime
