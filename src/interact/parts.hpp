#pragma once

#include "gambol/hud/check.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/probe.hpp"
#include "gambol/world/world.hpp"

namespace gambol::interact {

void register_plates(world::Registry& registry);
void register_probes(world::Registry& registry);
void register_groups(world::Registry& registry);
void register_switches(world::Registry& registry);
void register_mechanisms(world::Registry& registry);
void register_items(world::Registry& registry);
void register_interactables(world::Registry& registry);
void register_prompts(world::Registry& registry);
void register_errands(world::Registry& registry);

void register_seats(world::Registry& registry);
void register_touch(world::Registry& registry);

struct NoSettings {
  void visit_fields(FieldVisitor& /*visit*/) {}
};

// For definitions.

/// A list of texts, or one text with commas, which is easier to type into a property in Blender.
std::vector<std::string> read_words(const Value& written, std::string_view key, world::Linker& linker);
/// Checks that each room in which the prefab is placed has a switch of that name.
void require_switch(const std::string& name, std::string_view key, world::Linker& linker);
/// Whether the prefab has a switch, which `what` needs.
bool require_own_switch(std::string_view what, world::Linker& linker);

// For switches.

void check_settings(const Value& settings, std::string_view key, world::Linker& linker);
void apply_settings(world::World& world, Entity entity, const Value& settings);
/// Puts it back as its inputs, or else its prefab, would have it.
void reset_switch(world::World& world, Entity entity);

// For items.

inline constexpr std::array<std::string_view, 2> holsters{"hip", "back"};
bool has_room_for_item(const world::World& world, Entity holder);
/// The first that is empty. Nothing if none is.
std::optional<std::string> free_holster(const world::World& world, Entity holder);
/// On the ground before it, and on its own side of any wall.
Vec3 place_to_drop(const world::World& world, Entity holder);
/// The handiest level place above the floor and near the holder, or else on a piece of furniture that is named.
std::optional<Vec3> surface_for(const world::World& world, Entity holder, Entity item, Entity furniture);
hud::Phrase label_of(const world::World& world, Entity item);
/// The item that would change hands if they traded: one of the partner's, else one of the user's. Null if there is
/// none.
Entity item_to_trade(const world::World& world, Entity user, Entity partner);

// For users.

/// Sends `use_refused`, and tells the player if it is they.
void announce_refusal(world::World& world, Entity user, Entity target, const Refusal& refusal);
/// In the default language, for the reason of a refused action.
std::string words_of(const world::World& world, const hud::Phrase& phrase);
/// Whether a user whose soles were at `place` could touch a point, with no wall between. `thing` is not a wall.
bool can_touch_from(const world::World& world, Entity user, const Vec3& place, const Vec3& point, Entity thing);
bool is_in_the_clear(const world::World& world, Entity user, const Vec3& place, const Vec3& point, Entity thing);
/// Whether `place` is on a side of it from which it can be used.
bool is_on_working_side(const world::World& world, Entity target, const Vec3& place);
/// Another humanoid: the one that is named, or else the nearest within a few steps. Null if there is no such one.
Entity someone_for(const world::World& world, Entity seeker, Entity named);
/// Its position, but sunk and set back as far as a seat has its hips.
Vec3 body_position(const world::World& world, Entity entity);
/// Like place_to_use(), for a point that can be reached from any side.
std::optional<Vec3> place_to_reach(world::World& world, Entity user, const Vec3& point);
/// Between the hands of two who stand together.
Vec3 trading_point(const world::World& world, Entity first, Entity second);

/// For the debugger.
void draw_wire(const world::World& world, const Wire& wire, Entity to, world::Sketch& sketch);

}  // namespace gambol::interact
