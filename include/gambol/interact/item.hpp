#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/anim/humanoid.hpp"
#include "gambol/hud/text.hpp"
#include "gambol/world/component.hpp"

namespace gambol::interact {

struct ItemDef {
  std::string label = "item.thing";  ///< A key of the text tables, or plain words.
  std::string icon = "gem";
  bool holstered = false;  ///< Whoever picks it up puts it away.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Something to carry, in a hand or in the socket `hip` or `back`.
struct Item : world::Component<ItemDef> {
  static constexpr std::string_view name = "item";

  Entity holder;         ///< As of the last tick, for the HUD. Sockets are what counts.
  bool offered = false;  ///< It is being held out, and anyone may take it.
  Entity rests_on;
  Transform resting_place;  ///< Relative to that, so that an item with no body rides a lift.

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_teleport(world::World& world) { on_spawn(world); }
};

/// Those in its hands first.
std::vector<Entity> items_of(const world::World& world, Entity holder);

/// One of those with that name, prefab or tag, or null.
Entity find_item(const world::World& world, Entity holder, const std::string& word);

/// Moves an item at once into a hand, or else a holster, from the ground or from whoever has it. Sends `picked_up` or
/// `handed_over`. The error has no location.
Result<> give_item(world::World& world, Entity receiver, Entity item, std::optional<anim::Side> hand = {});

/// Sets it down at once, there or else before whoever has it, and sends `dropped`. Does nothing if it is not carried.
void drop_item(world::World& world, Entity item, const std::optional<Vec3>& place = {});

}  // namespace gambol::interact
