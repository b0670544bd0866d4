#include "gambol/hud/theme.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"

namespace gambol::hud {
namespace {

using namespace std::string_view_literals;

struct FileKind {
  std::string_view name;
  std::span<const std::string_view> openings;
};
constexpr std::array picture_openings{"\x89PNG"sv, "\xFF\xD8"sv};
constexpr std::array font_openings{"\0\1\0\0"sv, "OTTO"sv, "true"sv, "ttcf"sv};
constexpr FileKind picture_kind{"a PNG or JPEG picture", picture_openings};
constexpr FileKind font_kind{"a TrueType or OpenType font", font_openings};

FileAsset load_file(const FileKind& kind, std::string_view key, const std::string& path, world::Linker& linker) {
  FileAsset file = path.empty() ? nullptr : linker.bytes(key, path);
  const auto opens = [&](std::string_view opening) { return file->bytes.starts_with(opening); };
  if (!file || std::ranges::any_of(kind.openings, opens)) return file;
  linker.diagnostics().error({{file->file}, fmt::format("this is not {}", kind.name), "convert it to one"});
  return nullptr;
}

}  // namespace

void ThemeDef::visit_fields(FieldVisitor& visit) {
  visit("accent_color", accent_color);
  visit("panel_color", panel_color);
  visit("text_color", text_color);
  visit("corner_pt", corner_pt, {0.0, 30.0});
  visit("font", font);
  visit("heading_font", heading_font);
}

void ThemeDef::link(world::Linker& linker) {
  font_file = load_file(font_kind, "font", font, linker);
  heading_font_file = load_file(font_kind, "heading_font", heading_font, linker);
  for (const std::string& path : linker.list("icons", ".png"))
    icons[Path{path}.stem().string()] = load_file(picture_kind, "", path, linker);
}

Result<> ThemeDef::check_icon(std::string_view name) const {
  if (name.empty() || icons.contains(name)) return {};
  return fail({}, fmt::format("no icon named '{}'", name),
              suggest_name(name, keys_of(icons), fmt::format("add icons/{}.png", name)));
}

std::span<const std::string_view> enum_names(TitleLayout /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"left", "center"});
  return names;
}

void MenusDef::visit_fields(FieldVisitor& visit) {
  visit("title_layout", title_layout);
  visit("title_picture", title_picture);
  visit("title_focus", title_focus);
  visit("title_distance_m", title_distance_m, {0.1, 1000.0});
  visit("title_yaw_deg", title_yaw_deg, {-360.0, 360.0});
  visit("title_pitch_deg", title_pitch_deg, {-89.0, 89.0});
  visit("title_turn_deg_per_s", title_turn_deg_per_s, {-90.0, 90.0});
  visit("ending_delay_s", ending_delay_s, {0.0, 600.0});
}

void MenusDef::link(world::Linker& linker) {
  title_picture_file = load_file(picture_kind, "title_picture", title_picture, linker);
  if (std::ranges::count(linker.list("", ".png"), "cover.png") > 0)
    cover_file = load_file(picture_kind, "", "cover.png", linker);

  const world::GameDef& game = linker.game();
  const auto room = game.start_room.empty() ? game.rooms.begin() : game.rooms.find(game.start_room);
  if (title_focus.empty() || room == game.rooms.end() || room->second.find(title_focus) != nullptr) return;
  linker.error("title_focus", fmt::format("nothing in the first room is named '{}'", title_focus),
               suggest_name(title_focus, names_of(room->second.placements), "name a marker there"));
}

}  // namespace gambol::hud
