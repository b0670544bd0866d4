#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/world/linker.hpp"

/// What a game declares of its HUD; see docs/hud.md. Sizes are in points, of which a window is 720 high.
namespace gambol::hud {

/// A constant, or a path to a value in the world, which is written as "@player.mover.grounded".
struct Source {
  Value written;
  std::vector<std::string> path;  ///< Set on linking. Empty for a constant.

  bool given() const { return !written.is_null(); }
};

enum class ElementKind : std::uint8_t {
  Row,
  Column,
  Text,
  Bar,
  Counter,
  Icon,
  Portrait,
  Crosshair,
  // These show notices; see hud.hpp.
  Objectives,
  Hint,
  Subtitle,
  Prompts,
  Bubbles,
  Markers,
  Popups,
};
std::span<const std::string_view> enum_names(ElementKind /*unused*/);

/// In reading order.
enum class Anchor : std::uint8_t { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };
std::span<const std::string_view> enum_names(Anchor /*unused*/);

/// Which keys count depends on the kind.
struct ElementDef {
  std::string name;
  ElementKind kind = ElementKind::Text;
  Source when, unless;
  Source each;  ///< A list or table. The element is repeated for each item, which is then `@item`.

  // Only an element that is no part of another has these.
  Anchor anchor = Anchor::TopLeft;
  int order = 0;  ///< Among those at its anchor, from the top down.
  Vec2 offset_pt{0.0f};
  Source over;  ///< An entity to float above, in place of the anchor.
  bool visible = true;

  Source text, value, max, icon, color, entity, left_s, duration_s;
  NameMap<Source> values;  ///< For the placeholders of `text`.
  std::string control;
  std::optional<float> size_pt, width_pt;
  float gap_pt = 8.0f;
  bool panel = false;
  bool numbers = false;
  std::vector<ElementDef> parts;
};

/// The `[hud]` table of game.toml.
struct HudDef {
  NameMap<Value> tables;             ///< As written.
  std::vector<ElementDef> elements;  ///< Set by link(), by `order` and then by name.

  void visit_fields(FieldVisitor& visit) { visit.walk(tables); }
  void link(world::Linker& linker);
};

}  // namespace gambol::hud
