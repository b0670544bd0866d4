#include "gambol/content/game_loader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "file_names.hpp"
#include "gambol/content/file_keys.hpp"
#include "gambol/core/process.hpp"
#include "gambol/core/text.hpp"
#include "room_builder.hpp"

namespace gambol::content {
namespace {

void visit_settings(FieldVisitor& visit, world::GameDef& game) {
  Value read_later;
  visit("title", game.title);
  visit("id", game.id);
  visit("start_room", game.start_room);
  visit("player", read_later);
  visit("script", read_later);
  visit("gravity_mps2", game.gravity_mps2, {0.0, 200.0});
  visit("controls", game.controls);
}

class GameLoader {
 public:
  GameLoader(GameFiles& files, world::GameDef& game)
      : files_(files), game_(game), prefabs_(files, game), where_{(files.folder() / "game.toml").string()} {}

  void load() {
    const bool readable = read_settings();
    prefabs_.load_all();
    const bool rooms_whole = load_rooms();
    if (readable) add_player_and_rules();
    // After a file that could not be read, these would only repeat that error in other words.
    if (!rooms_whole) return;
    if (readable) {
      check_start();
      prefabs_.check_loaded();
    }
    for (const auto& [name, room] : game_.rooms) {
      for (const world::Placement& placement : room.placements) prefabs_.check_placed(*placement.prefab, room);
    }
  }

 private:
  bool read_settings() {
    const Value own = files_.toml(where_.file);
    for (const Path& path : GameFiles::list(files_.stock() / "defaults", {".toml"})) settings_.merge(files_.toml(path));
    if (own.is_null()) return false;
    settings_.merge(own);
    Value read_later;
    FieldList fields{[&](FieldVisitor& visit) {
      visit_settings(visit, game_);
      for (const auto& type : game_.registry.components()) {
        if (type.game_wide) visit(type.name, read_later);
      }
    }};
    from_value(settings_, fields, files_.diagnostics());
    if (game_.id.empty()) game_.id = game_.title;
    if (game_.controls.bindings.size() > input::ControlsDef::max_controls) {
      files_.diagnostics().error({settings_["controls"].origin(),
                                  fmt::format("there are more than {} controls", input::ControlsDef::max_controls),
                                  "remove some"});
    }
    return true;
  }

  /// A room is every file in levels/ with one name: main.toml, main.glb, or both.
  bool load_rooms() {
    NameMap<std::vector<Path>> paths;
    for (const Path& path : GameFiles::list(files_.folder() / "levels", {".toml", ".glb", ".gltf"}))
      paths[path.stem().string()].push_back(path);
    bool whole = true;
    for (auto& [name, room_files] : paths) {
      RoomBuilder room{files_, prefabs_, name};
      // The TOML file goes first, since it may say how to scale the other.
      std::ranges::stable_partition(room_files,
                                    [](const Path& path) { return lower_case(path.extension().string()) == ".toml"; });
      for (const Path& path : room_files) {
        if (lower_case(path.extension().string()) == ".toml") {
          room.add_toml(path);
        } else {
          room.add_gltf(path.lexically_relative(files_.folder()).string(), {path.string()});
        }
      }
      game_.rooms[name] = room.finish();
      room_files_[name] = room_files.front().string();
      whole = whole && room.whole();
    }
    return whole;
  }

  void add_player_and_rules() {
    const Value& player = settings_["player"];
    game_.player = prefabs_.find(player);
    if (game_.player != nullptr) prefabs_.require_complete(*game_.player, player.origin());

    Value rules = Value::table();
    if (const Value* script = settings_.find("script")) {
      Value& table =
          rules.set("script", script->as<std::string>() != nullptr ? Value::table({{"file", *script}}) : *script);
      table.set_origin(script->origin());
    }
    for (const auto& type : game_.registry.components()) {
      if (const Value* table = settings_.find(type.name); table != nullptr && type.game_wide)
        rules.set(type.name, *table);
    }
    game_.rules = prefabs_.build(std::string{PrefabBuilder::rules_id}, "game", std::move(rules));
    prefabs_.require_complete(*game_.rules, where_);
  }

  void check_start() {
    Diagnostics& diagnostics = files_.diagnostics();
    if (game_.rooms.empty())
      return diagnostics.error({where_, "the game has no rooms", "add levels/main.toml or levels/main.glb"});
    if (game_.start_room.empty()) {
      if (game_.rooms.size() > 1)
        return diagnostics.error({where_, "the game has several rooms, and none is the first",
                                  fmt::format("add start_room = \"{}\"", game_.rooms.begin()->first)});
      game_.start_room = game_.rooms.begin()->first;
    }
    if (const auto spawn = game_.find_spawn(game_.start_room, world::default_spawn); !spawn) {
      const bool has_room = game_.rooms.contains(game_.start_room);
      diagnostics.error({has_room ? Location{room_files_[game_.start_room]} : settings_["start_room"].origin(),
                         spawn.error().cause, spawn.error().fix});
    }
  }

  GameFiles& files_;
  world::GameDef& game_;
  PrefabBuilder prefabs_;
  Location where_;
  Value settings_;
  NameMap<std::string> room_files_;
};

}  // namespace

LoadedGame load_game(const Path& folder, const Path& stock, world::Registry registry) {
  const PlainLocale plain;
  LoadedGame loaded;
  check_file_names(folder, loaded.diagnostics);
  auto game = std::make_shared<world::GameDef>(world::GameDef{std::move(registry)});
  GameFiles files{folder, stock, loaded.diagnostics};
  GameLoader{files, *game}.load();
  loaded.file_hashes = files.hashes();
  if (loaded.diagnostics.errors().empty()) loaded.def = std::move(game);
  return loaded;
}

void visit_game_keys(FieldVisitor& visit) {
  world::GameDef game;
  visit_settings(visit, game);
}

}  // namespace gambol::content
