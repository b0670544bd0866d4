#pragma once

#include <optional>
#include <string>

#include "gambol/anim/humanoid.hpp"
#include "gambol/hud/text.hpp"
#include "gambol/world/component.hpp"

/// Things that the player and any other character use alike; see docs/interactables.md.
namespace gambol::interact {

/// What using it does, besides sending `interacted`. An item is picked up, whatever this says.
enum class Does : std::uint8_t { Toggle, TurnOn, Trade, Nothing };
std::span<const std::string_view> enum_names(Does /*unused*/);

/// Where its user may stand. The front is its +Z.
enum class Sides : std::uint8_t { Front, Both, Any };
std::span<const std::string_view> enum_names(Sides /*unused*/);

struct InteractableDef {
  Does does = Does::Toggle;
  std::string prompt = "interact.use";  ///< These and the others like them are keys of the text tables, or plain words.
  std::string prompt_when_on;
  std::optional<Vec3> grip_m;  ///< Where the hand goes, relative to the entity. With none, the middle of the model.
  Sides sides = Sides::Any;
  float range_m = 1.6f;     ///< The player is prompted from this near.
  float duration_s = 0.0f;  ///< How long the hand works at it.
  std::string tag;          ///< A tag that its user must have.
  std::string needs;        ///< The name, prefab or tag of an item that its user must carry.
  bool uses_up = false;
  std::string missing_text = "interact.missing";
  std::string needs_on;  ///< The name of a switch that must be on, such as a door's lock.
  std::string locked_text = "interact.locked";
  bool once = false;
  bool enabled = true;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Interactable : world::Component<InteractableDef> {
  static constexpr std::string_view name = "interactable";

  bool enabled = true;
  std::string refusal;  ///< While a script has set it, that is why nobody can use it.
  bool paid = false;    ///< It has used up the item that it needs, and needs no other.
  Entity user;          ///< Who has begun, and not yet finished.

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& /*world*/) { enabled = def->enabled; }
};

struct Refusal {
  enum class Cause : std::uint8_t {
    NothingToDo,  ///< It is not there to be used, so it shows no prompt.
    NotTheirs,
    Busy,
    Locked,
    Missing,
    HandsFull,
    OutOfReach,  ///< These two come only from trying: why_not_use() does not ask where the user is.
    Unreachable,
  };

  Cause cause = Cause::NothingToDo;
  hud::Phrase text;
};
std::span<const std::string_view> enum_names(Refusal::Cause /*unused*/);

// The action `use` walks up, reaches out and calls these. By themselves they work from any distance.

std::optional<Refusal> why_not_use(const world::World& world, Entity user, Entity target);
inline bool can_use(const world::World& world, Entity user, Entity target) { return !why_not_use(world, user, target); }
/// Keeps others from it until finish_use() or cancel_use(). A refusal is also sent as `use_refused`.
std::optional<Refusal> begin_use(world::World& world, Entity user, Entity target);
/// Has its effect, and sends `interacted`. It can be refused as begin_use() can, which need not have been called.
std::optional<Refusal> finish_use(world::World& world, Entity user, Entity target, std::optional<anim::Side> hand = {});
void cancel_use(world::World& world, Entity user, Entity target);

/// Where a user's hand goes, in the world.
Vec3 grip_point(const world::World& world, Entity user, Entity target);

/// Where a user would stand to reach it: the nearest such place that it has a way to, else the nearest. Nothing if
/// there is none, as when it is too high.
std::optional<Vec3> place_to_use(world::World& world, Entity user, Entity target);

/// The one in range that a user is most likely to mean, or null.
Entity best_to_use(const world::World& world, Entity user);

}  // namespace gambol::interact
