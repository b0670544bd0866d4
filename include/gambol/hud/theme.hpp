#pragma once

#include <memory>
#include <string>

#include "gambol/world/linker.hpp"

namespace gambol::hud {

using FileAsset = std::shared_ptr<const world::LoadedFile>;

/// The `[theme]` table of game.toml: the look that the HUD and the menus share.
struct ThemeDef {
  Color accent_color;
  Color panel_color{Vec3{0.0f}};
  Color text_color;
  float corner_pt = 10.0f;
  std::string font;  ///< These two are files. With none, the system's sans-serif fonts are used.
  std::string heading_font;

  // Set by link().
  FileAsset font_file, heading_font_file;
  NameMap<FileAsset> icons;  ///< Each icons/NAME.png, by name.

  /// The error has no location.
  Result<> check_icon(std::string_view name) const;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Theme : world::Component<ThemeDef> {
  static constexpr std::string_view name = "theme";
};

enum class TitleLayout : std::uint8_t { Left, Center };
std::span<const std::string_view> enum_names(TitleLayout /*unused*/);

/// The `[menus]` table of game.toml. Their words are in the text tables.
struct MenusDef {
  TitleLayout title_layout = TitleLayout::Left;
  std::string title_picture;  ///< With none, the title stands over the first room, seen from a circling camera.
  std::string title_focus;    ///< What the camera circles; the player, if this is empty.
  float title_distance_m = 7.0f;
  float title_yaw_deg = 150.0f;  ///< Where it starts, from behind the player.
  float title_pitch_deg = -12.0f;
  float title_turn_deg_per_s = 3.0f;
  float ending_delay_s = 1.5f;  ///< How long the game runs on after it is won or lost, before the menu opens.

  FileAsset title_picture_file, cover_file;  ///< Set by link(). The cover is cover.png, for the launcher.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Menus : world::Component<MenusDef> {
  static constexpr std::string_view name = "menus";
};

/// A game's Theme, Menus, Text or Hud definition. One that the game has switched off has its defaults.
template <class C>
const typename C::Def& def_of(const world::Prefab* rules) {
  static const typename C::Def defaults;
  const auto* def = rules != nullptr ? rules->def<C>() : nullptr;
  return def != nullptr ? *def : defaults;
}
template <class C>
const typename C::Def& def_of(const world::GameDef& game) {
  return def_of<C>(game.rules);
}

}  // namespace gambol::hud
