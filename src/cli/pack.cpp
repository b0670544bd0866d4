#include <algorithm>

#include <fmt/format.h>

#include "gambol/content/game_loader.hpp"
#include "gambol/core/confinement.hpp"
#include "gambol/core/desktop.hpp"
#include "gambol/core/process.hpp"
#include "gambol/core/text.hpp"
#include "gambol/hud/text.hpp"
#include "gambol/ui/system_fonts.hpp"
#include "pack_licences.hpp"
#include "running.hpp"

namespace gambol::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view play_script =
#include "play.sh.inc"
    ;
constexpr std::string_view font_settings =
#include "fonts.conf.inc"
    ;

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

/// Every desktop has these, and a copy of ours could be too old for its graphics driver.
bool belongs_to_desktop(std::string_view library) {
  const std::string_view name = library.substr(0, library.find(".so"));
  const bool of_system = name.starts_with("ld-") || is_among(name, {"libc", "libdl", "libm", "libpthread", "librt",
                                                                    "libgcc_s", "libstdc++", "libsystemd"});
  const bool of_driver = name.starts_with("libGL") || is_among(name, {"libEGL", "libOpenGL", "libdrm", "libgbm"});
  const bool used_by_driver = name.starts_with("libxcb") || name.starts_with("libX11") ||
                              is_among(name, {"libXext", "libXfixes", "libwayland-client", "libwayland-server",
                                              "libbsd", "libexpat", "libffi", "libz", "libzstd"});
  return of_system || of_driver || used_by_driver;
}

/// What lies in a game's folder for its author's sake. An earlier pack may be among it.
bool is_for_author(const Path& path, bool at_top) {
  const std::string name = path.filename().string();
  std::error_code ignored;
  return name.starts_with('.') || name.ends_with('~') ||
         is_among(lower_case(path.extension().string()), {".blend", ".blend1", ".replay", ".save"}) ||
         (at_top && is_among(name, {"playtests", "gambol-soak", "gambol-screenshot.png"})) ||
         fs::exists(path / "bin" / "gambol", ignored);
}

/// The parts of the stock that only make games.
bool is_stock_tool(const Path& within_stock) {
  return is_among(within_stock.begin()->string(), {"blender", "editor", "template"});
}

/// Adds the files that a player needs, from the last of `trail`: the folders that lead to it, with links followed.
Result<> list_content(std::vector<Path> trail, const Path& place, Parcel::Sources& files) {
  std::error_code error;
  for (fs::directory_iterator entry{trail.back(), error}; !error && entry != fs::end(entry); entry.increment(error)) {
    const Path& path = entry->path();
    // A game cannot use a link that leads out of its folder, and what is there may be private.
    if (is_for_author(path, trail.size() == 1) || !is_inside(path, trail.front())) continue;
    std::error_code ignored;
    if (entry->is_regular_file(ignored)) files[place / path.filename()] = path;
    if (!entry->is_directory(ignored) || std::ranges::count(trail, fs::canonical(path, ignored)) > 0) continue;
    trail.push_back(fs::canonical(path, ignored));
    if (auto listed = list_content(trail, place / path.filename(), files); !listed) return listed;
    trail.pop_back();
  }
  if (!error) return {};
  return fail({trail.back().string()}, "cannot read the folder: " + lower_case(error.message()),
              "check its permissions");
}

/// All that a game might show. Words can be written in any of its files, so this takes them whole.
std::string words_of(const hud::TextDef& text, const Parcel::Sources& content) {
  std::string words;
  for (const auto& [place, source] : content) {
    if (is_among(lower_case(source.extension().string()), {".toml", ".lua", ".cue"}))
      words += read_text(source).value_or("");
  }
  for (const auto& [language, table] : text.tables) {  // Here, escapes such as \u00e9 have been read.
    for (const auto& [key, translation] : table) {
      for (const hud::Piece& piece : translation) words += piece.text;
    }
  }
  return words;
}

Parcel::Sources fonts_of(const world::GameDef& game, const Parcel::Sources& content) {
  const hud::TextDef& text = hud::def_of<hud::Text>(game);
  const std::string words = words_of(text, content);
  Parcel::Sources fonts;
  for (const std::string& language : keys_of(text.tables)) {
    for (const Path& font : ui::system_fonts_for(words, hud::def_of<hud::Theme>(game), language))
      fonts["share/fonts" / font.filename()] = font;
  }
  return fonts;
}

Parcel::Sources libraries_to_carry() {
  Parcel::Sources libraries;
  for (const auto& [name, file] : linked_libraries(belongs_to_desktop)) libraries[Path{"lib"} / name] = file;
  return libraries;
}

/// `name` has nothing in it that a shell would read.
std::string play_script_for(const std::string& name) {
  constexpr std::string_view gap = "@GAME@";
  return std::string{play_script}.replace(play_script.find(gap), gap.size(), name);
}

Value file_names(const Parcel::Sources& files) {
  Value::List names;
  for (const auto& [place, source] : files) names.emplace_back(place.filename().string());
  return names;
}

/// Whether the copy is the same game, in spite of what was left out.
Result<> check_copy(const runtime::Game& game, const Path& copy, const Path& stock) {
  const content::LoadedGame loaded = content::load_game(copy, stock, game.def->registry);
  if (loaded.def && loaded.file_hashes == game.file_hashes) return {};
  const auto& errors = loaded.diagnostics.errors();
  return fail(
      {game.folder.string()},
      fmt::format("the packed copy would differ ({})", errors.empty() ? "a file is not the same" : errors[0].cause),
      "keep what the game uses out of playtests/ and hidden folders, and do not edit it while it is packed");
}

}  // namespace

void pack_command(const Options& options, Report& report) {
  std::error_code error;
  // Resolved, so that a path such as new/../old is seen for what it will be once new/ is made.
  const Path out = fs::weakly_canonical(fs::absolute(options.out, error), error);
  if (error)
    return report.error({{options.out}, "cannot use this folder: " + lower_case(error.message()), "check the path"});
  const auto found = runtime::find_game(options.game);
  if (!report.accept(found) || !report.accept(Parcel::check_free(out))) return;
  Diagnostics diagnostics;
  const auto game = check_game(*found, options, diagnostics);
  report.add(diagnostics);
  if (!game) return;

  const Path folder = fs::canonical(game->folder, error);
  const std::string name = safe_file_name(folder.filename().string());
  const Path game_place = Path{"share/gambol/games"} / name;
  const Path stock_place = "share/gambol/stock";
  Parcel::Sources content;
  if (!report.accept(list_content({folder}, game_place, content)) ||
      !report.accept(list_content({fs::canonical(runtime::content_root() / "stock", error)}, stock_place, content)))
    return;
  std::erase_if(content, [&](const auto& file) { return is_stock_tool(file.first.lexically_relative(stock_place)); });
  const Parcel::Sources libraries = libraries_to_carry();
  const Parcel::Sources fonts = fonts_of(*game->def, content);
  Parcel::Sources borrowed = libraries;
  borrowed.insert(fonts.begin(), fonts.end());

  Parcel parcel;
  for (const auto& [place, source] : content) parcel.add_copy(place, source);
  for (const auto& [place, source] : borrowed) parcel.add_copy(place, source);
  parcel.add_copy("bin/gambol", program_path(), Parcel::Mode::Program);
  parcel.add_text("play", play_script_for(name), Parcel::Mode::Program);
  parcel.add_text("share/fonts.conf", std::string{font_settings});
  if (!report.accept(add_licences(borrowed, parcel, report))) return;

  const auto bytes = parcel.write(out, [&] { return check_copy(*game, out / game_place, out / stock_place); });
  if (!report.accept(bytes)) return;
  report.say(fmt::format("Packed {} in {:.0f} MB. Play it with: {}", options.game, static_cast<double>(*bytes) / 1e6,
                         (Path{options.out} / "play").string()));
  report.set("folder", options.out);
  report.set("bytes", static_cast<std::int64_t>(*bytes));
  report.set("libraries", file_names(libraries));
  report.set("fonts", file_names(fonts));
}

}  // namespace gambol::cli
