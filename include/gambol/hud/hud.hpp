#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/hud/elements.hpp"
#include "gambol/hud/text.hpp"
#include "gambol/world/world.hpp"

/// The HUD, as far as it belongs to the world. It needs no device: `ui` draws it.
namespace gambol::hud {

enum class NoticeKind : std::uint8_t {
  Objective,
  Hint,
  Subtitle,
  Prompt,  ///< Its id is the control to press.
  Bubble,
  Marker,
  Popup,   ///< Rises from a place and fades, as a damage number does.
  Ending,  ///< What the menu says once the game is won or lost.
};
std::span<const std::string_view> enum_names(NoticeKind /*unused*/);

/// Something that a script or a mechanic has put on the HUD.
struct Notice {
  /// It takes this long to appear, and as long again to fade once it has ended.
  static constexpr int fade_ticks = 12;

  NoticeKind kind = NoticeKind::Hint;
  std::string id;
  Phrase text;
  std::string speaker;  ///< A key of the text tables, or a name.
  Entity over;          ///< It floats above this entity, or else at `position`.
  std::optional<Vec3> position;
  std::string icon;
  std::optional<Color> color;
  std::optional<float> progress;  ///< From 0 to 1.
  std::optional<int> words;       ///< How many are shown so far; see word_ends(). The rest keep their room.
  bool done = false;

  // Set by show().
  std::string room;
  std::int64_t began_tick = 0;
  std::optional<std::int64_t> end_tick;

  bool has_ended(std::int64_t tick) const { return end_tick && tick >= *end_tick; }
  float opacity(std::int64_t tick) const;

  void visit_fields(FieldVisitor& visit);
};

struct Hud : world::Component<HudDef> {
  static constexpr std::string_view name = "hud";

  bool visible = true;
  NameMap<bool> shown;          ///< The elements that have been shown or hidden in play.
  std::vector<Notice> notices;  ///< Oldest first.

  void visit_fields(FieldVisitor& visit);
};

/// Null in a game that has switched it off. The functions below then do nothing.
const Hud* hud_of(const world::World& world);

/// Shows a notice for so long, or until it is hidden. It replaces one with the same kind and id (for a bubble, over the
/// same entity) and does not fade in again if its key is the same too, so a mechanic may show it on every tick.
void show(world::World& world, Notice notice, std::optional<float> duration_s = {});
/// `speaker` is for a bubble.
void hide(world::World& world, NoticeKind kind, std::string_view id = {}, Entity speaker = {});
/// Ticks it off, and a little later removes it. False if there is none of that id.
bool complete_objective(world::World& world, std::string_view id);
/// With no name, the whole HUD. The error has no location.
Result<> set_visible(world::World& world, std::string_view element, bool visible);

/// How far above an entity's position its model ends.
float height_of(const world::World& world, Entity entity);

/// Adds the game's `text`, `theme`, `menus` and `hud`, and their calls.
void register_parts(world::Registry& registry);

}  // namespace gambol::hud
