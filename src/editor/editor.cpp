#include "gambol/editor/editor.hpp"

#include <fmt/format.h>

#include "catalog.hpp"
#include "gambol/content/toml.hpp"
#include "gambol/core/confinement.hpp"
#include "lua_definitions.hpp"
#include "schemas.hpp"

namespace gambol::editor {
namespace {

constexpr std::string_view own_folder = ".gambol";

class SetUp {
 public:
  SetUp(Path folder, Diagnostics& diagnostics) : folder_(std::move(folder)), diagnostics_(diagnostics) {}

  void write_schemas(const world::Registry& registry, const Notes& notes) {
    const Schemas schemas{registry, notes};
    std::string rules = "# Tells Taplo, and Even Better TOML, which schema each file has.\n";
    for (const auto& [table, pattern] : notes.files) {
      const std::string file = fmt::format("{}/{}.schema.json", own_folder, table);
      write(file, file_text(schemas.for_file(table)));
      rules += fmt::format("\n[[rule]]\ninclude = [{}]\nschema.path = {}\n", content::toml_string(pattern),
                           content::toml_string(file));
    }
    offer(".taplo.toml", rules);
  }

  void write_lua(const world::Registry& registry, const world::GameDef* game, const Notes& notes, const Path& stock) {
    const Path library = Path{own_folder} / "lua";
    std::string stock_definitions;
    for (const char* file : {"base.lua", "calls.lua", "events.lua", "playtest.lua"}) {
      const std::string text = read(stock / "editor" / "lua" / file);
      write(library / file, text);
      stock_definitions += text;
    }
    write(library / "game.lua", lua_definitions(registry, game, notes, stock_definitions));
    offer(".luarc.json", read(stock / "editor" / "luarc.json"));
  }

  void write(const Path& relative, std::string_view text) {
    const Path path = folder_ / relative;
    if (!sound_) return;
    if (!is_inside(path, folder_)) {
      report({{path.string()}, "this is reached by a link that leaves the game's folder", "remove the link"});
    } else if (const Result<> written = write_bytes(path, text); !written) {
      report(written.error());
    }
  }

  bool sound() const { return sound_; }

 private:
  /// An editor's settings are the user's, once they exist.
  void offer(const Path& relative, std::string_view text) {
    const Path path = folder_ / relative;
    std::error_code ignored;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) return write(relative, text);
    if (read_text(path).value_or("").find(own_folder) != std::string::npos) return;
    diagnostics_.warning({{path.string()},
                          fmt::format("this does not point the editor at {}/, and has been left as it is", own_folder),
                          "move it aside, run this again, and copy your settings into the new one"});
  }

  std::string read(const Path& path) {
    const Result<std::string> text = read_text(path);
    if (!text) report(text.error());
    return text.value_or("");
  }

  void report(Error error) {
    diagnostics_.error(std::move(error));
    sound_ = false;
  }

  Path folder_;
  Diagnostics& diagnostics_;
  bool sound_ = true;
};

}  // namespace

bool set_up(const Path& game_folder, Diagnostics& diagnostics, const world::Registry& registry,
            const NameMap<std::string>& meanings) {
  const Path stock = runtime::content_root() / "stock";
  Result<Notes> notes = read_notes(game_folder, stock);
  if (!notes) {
    diagnostics.error(notes.error());
    return false;
  }
  for (const auto& [path, meaning] : meanings) notes->meanings[path] = meaning;

  Diagnostics of_game;
  const std::optional<runtime::Game> game = runtime::open_game(game_folder, of_game, registry);
  if (!game) {
    const Error& first = of_game.errors().front();
    diagnostics.warning({first.where,
                         fmt::format("the list of prefabs cannot be brought up to date, because {}", first.cause),
                         first.fix});
  }

  SetUp files{game_folder, diagnostics};
  files.write_schemas(registry, *notes);
  files.write_lua(registry, game ? game->def.get() : nullptr, *notes, stock);
  if (game) files.write(Path{own_folder} / "catalog.json", file_text(catalog_of(*game->def)));
  return files.sound();
}

}  // namespace gambol::editor
