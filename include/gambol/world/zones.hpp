#pragma once

#include <string>
#include <vector>

#include "gambol/world/game_def.hpp"

/// Boxes that notice entities by their positions, and are not solid.
namespace gambol::world {

/// Whether an entity's position is in a box that stands on that of `zone`.
bool zone_holds(const World& world, Entity zone, const Vec3& size_m, Entity entity);

/// A box that stands on its entity's position, and sends `entered` and `exited` as others' positions cross it.
struct TriggerDef {
  Vec3 size_m{2.0f};
  std::string tag = "player";  ///< It notices only entities with this tag.

  void visit_fields(FieldVisitor& visit);
};

struct Trigger : Component<TriggerDef> {
  static constexpr std::string_view name = "trigger";

  std::vector<Entity> inside;

  void visit_fields(FieldVisitor& visit) { visit("inside", inside); }
};

/// A box like a trigger's, which takes the player to another room.
struct DoorwayDef {
  Vec3 size_m{1.6f, 2.4f, 0.6f};
  std::string room;
  std::string spawn{default_spawn};
  bool enabled = true;

  void visit_fields(FieldVisitor& visit);
  void link(Linker& linker);
};

struct Doorway : Component<DoorwayDef> {
  static constexpr std::string_view name = "doorway";

  bool enabled = true;
  bool armed = false;  ///< Only once the player has been outside it, so that arriving in one does not send them back.

  void on_spawn(World& /*world*/) { enabled = def->enabled; }
  void visit_fields(FieldVisitor& visit) {
    visit("enabled", enabled);
    visit("armed", armed);
  }
};

}  // namespace gambol::world
