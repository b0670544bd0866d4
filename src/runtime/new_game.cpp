#include "gambol/runtime/new_game.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "fitting.hpp"
#include "gambol/content/gltf.hpp"
#include "gambol/content/toml.hpp"
#include "gambol/core/confinement.hpp"
#include "gambol/core/text.hpp"
#include "gambol/runtime/game.hpp"

namespace gambol::runtime {
namespace {

namespace fs = std::filesystem;
using content::toml_string;

constexpr float human_walk_mps = 1.6f;
constexpr float human_sprint_mps = 5.5f;

std::string spawn_marker(const Transform& spawn) {
  return fmt::format(
      "\n# Where the player starts.\n[[marker]]\nname = \"spawn\"\nposition = [{:.2f}, {:.2f}, {:.2f}]\nyaw_deg = "
      "{:.1f}\n",
      spawn.position.x, spawn.position.y, spawn.position.z, to_degrees(yaw_of(spawn.rotation)));
}

/// `toml` with a top-level key set, and its comments and order kept.
std::string with_key(std::string_view toml, std::string_view key, std::string_view value) {
  const std::string setting = fmt::format("{} = {}\n", key, toml_string(value));
  for (std::size_t start = 0; start < toml.size() && toml[start] != '[';) {
    const std::size_t end = std::min(toml.find('\n', start), toml.size() - 1) + 1;
    const std::string_view line = toml.substr(start, end - start);
    if (line.starts_with(key) && line.find_first_not_of(" \t", key.size()) == line.find('='))
      return fmt::format("{}{}{}", toml.substr(0, start), setting, toml.substr(end));
    start = end;
  }
  return setting + std::string{toml};
}

/// It sets only what differs from the prefab that it inherits.
std::string character_prefab(const world::Prefab& parent, const std::string& model_path, const CharacterFit& fit) {
  std::string toml = fmt::format("inherits = {}\n", toml_string(parent.name));
  if (fit.pace < 1.0f) {
    toml +=
        fmt::format("\n[mover]  # Slowed to suit its short legs.\nwalk_speed_mps = {:.2f}\nsprint_speed_mps = {:.2f}\n",
                    human_walk_mps * fit.pace, human_sprint_mps * fit.pace);
  }
  const world::ModelDef none;
  const world::ModelDef& old = parent.def<world::Model>() != nullptr ? *parent.def<world::Model>() : none;
  toml += fmt::format("\n[model]\nfile = {}\n", toml_string(model_path));
  if (Vec3{fit.scale} != old.scale)
    toml += fmt::format("scale = {:.4g}  # It measures {:.3g} in its file.\n", fit.scale, fit.height);
  if (fit.up != old.up)
    toml += fmt::format("up = \"{}\"  # Stands it upright.\n", enum_names(fit.up)[static_cast<std::size_t>(fit.up)]);
  if (fit.yaw_deg != old.yaw_deg) toml += fmt::format("yaw_deg = {}  # Turns it to face +Z.\n", fit.yaw_deg);
  if (y_axis * fit.lift_m != old.offset_m)
    toml += fmt::format("offset_m = [0, {:.3f}, 0]  # Stands it on the ground.\n", fit.lift_m);
  if (fit.hide != old.hide) {
    std::vector<std::string> quoted;
    std::ranges::transform(fit.hide, std::back_inserter(quoted), toml_string);
    toml += fmt::format("hide = [{}]\n", fmt::join(quoted, ", "));
  }
  return toml;
}

class GameMaker {
 public:
  GameMaker(Path folder, const world::Registry& registry, std::vector<std::string>& notes)
      : folder_(std::move(folder)), registry_(registry), notes_(notes) {}

  Result<> make(const NewGameOptions& options) {
    std::error_code ignored;
    Result<> made = copy_game(
        options.from.empty() ? fs::weakly_canonical(content_root() / "stock" / "template", ignored) : options.from);
    if (made && !options.character.empty()) made = add_character(options.character, !options.from.empty());
    if (made && !options.level.empty()) made = add_level(options.level, options.level_scale);
    return made.and_then([&] { return open().map([](const Game& /*game*/) {}); });
  }

 private:
  Result<> write(const Path& relative, std::string_view bytes) const { return write_bytes(folder_ / relative, bytes); }
  Result<> copy(const Path& source, const Path& relative) const {
    return read_bytes(source).and_then([&](const std::string& bytes) { return write(relative, bytes); });
  }
  Result<> set_key(std::string_view key, std::string_view value) const {
    return read_text(folder_ / "game.toml").and_then([&](const std::string& toml) {
      return write("game.toml", with_key(toml, key, value));
    });
  }
  Result<Game> open() const {
    Diagnostics diagnostics;
    if (auto game = open_game(folder_, diagnostics, registry_)) return std::move(*game);
    return fail(diagnostics.errors().front());
  }

  Result<> copy_game(const Path& source) const {
    std::vector<Path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{source, error}; !error && entry != fs::end(entry);
         entry.increment(error)) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file(error) && is_inside(entry->path(), source)) {
        files.push_back(entry->path());
      }
    }
    if (error)
      return fail({source.string()}, "cannot read the folder: " + lower_case(error.message()), "check its permissions");
    for (const Path& file : files) {
      if (auto copied = copy(file, file.lexically_relative(source)); !copied) return copied;
    }
    const std::string name = valid_utf8(fs::weakly_canonical(folder_, error).filename().string());
    return set_key("id", name).and_then([&] { return set_key("title", name); });
  }

  struct CopiedModel {
    std::shared_ptr<const world::ModelAsset> asset;
    std::string path;
  };

  /// With its buffers and images, each where it expects them.
  Result<CopiedModel> copy_model(const Path& given, const Path& into) const {
    std::error_code ignored;
    const Path source = fs::absolute(given, ignored).lexically_normal();
    std::vector<Path> files{source};
    // One folder up is allowed, for packs that keep textures/ beside models/.
    const auto asset =
        content::load_gltf(given, {.confine_to = source.parent_path().parent_path(), .files_read = &files});
    if (!asset) return fail(asset.error());
    for (Path& file : files) file = fs::absolute(file, ignored).lexically_normal();
    const bool beside = std::ranges::all_of(
        files, [&](const Path& file) { return *file.lexically_relative(source.parent_path()).begin() != ".."; });
    const Path root = beside ? source.parent_path() : source.parent_path().parent_path();
    for (const Path& file : files) {
      if (const auto copied = copy(file, into / file.lexically_relative(root)); !copied) return fail(copied.error());
    }
    return CopiedModel{*asset, (into / source.lexically_relative(root)).generic_string()};
  }

  /// A copied game keeps its own player's prefab, and the new one inherits from that.
  Result<> add_character(const Path& source, bool copied) {
    const auto game = open();
    if (!game) return fail(game.error());
    std::string name = "player";
    while (copied && game->def->prefabs.contains(name)) name.insert(0, "new_");
    const auto model = copy_model(source, "models/player");
    if (!model) return fail(model.error());
    const CharacterFit fit = fit_character(*model->asset);
    if (fit.height < 1e-4f)
      return fail({source.string()}, "the model has no mesh, so there would be nothing to see",
                  "export the character with its mesh, not only its skeleton");
    const std::string file = fmt::format("prefabs/{}.toml", name);
    if (fit.pace < 1.0f)
      notes_.push_back(fmt::format("The character has short legs, so it moves more slowly; see {}.", file));
    if (fit.scale != 1.0f) {
      notes_.push_back(fmt::format("The character measures {:.3g}, so it is scaled by {:.3g} to human size.",
                                   fit.height, fit.scale));
    }
    if (!fit.hide.empty()) {
      notes_.push_back(
          fmt::format("It held several things in one hand, so {} are hidden; see {}.", fit.hide.size(), file));
    }
    return write(file, character_prefab(*game->def->player, model->path, fit)).and_then([&] {
      return set_key("player", name);
    });
  }

  Result<> add_level(const Path& source, float scale) {
    const auto model = copy_model(source, "models/level");
    if (!model) return fail(model.error());
    const std::string toml = fmt::format("model = {}\nmodel_scale = {}\n", toml_string(model->path), scale);
    const bool has_spawn = std::ranges::any_of(model->asset->nodes, [](const world::Node& node) {
      return node.in_scene && lower_case(node.source_name) == world::default_spawn;
    });
    if (auto written = write("levels/main.toml", has_spawn ? toml : toml + spawn_marker({})).and_then([&] {
          return set_key("start_room", "main");
        });
        !written || has_spawn)
      return written;

    const auto game = open();
    if (!game) return fail(game.error());
    const auto spawn = find_open_floor(world::World{game->def, 0});
    if (!spawn)
      return fail({source.string()}, "the level has no floor with room to stand on",
                  "check that +Y is up, size it in metres with --level-scale, or add a node named 'spawn'");
    notes_.emplace_back(
        "The level has no node named 'spawn', so the player starts on open floor; see levels/main.toml.");
    return write("levels/main.toml", toml + spawn_marker(*spawn));
  }

  Path folder_;
  const world::Registry& registry_;
  std::vector<std::string>& notes_;
};

}  // namespace

Result<> make_game(const Path& folder, const NewGameOptions& options, std::vector<std::string>& notes) {
  std::error_code error;
  const bool existed = fs::exists(fs::symlink_status(folder, error));
  if (folder.empty() || (existed && !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))) {
    return fail({folder.string()}, "there is something here already", "name a new or empty folder");
  }
  Result<> made = GameMaker{folder, options.registry, notes}.make(options);
  if (made) return made;
  for (const auto& entry : fs::directory_iterator{folder, error}) fs::remove_all(entry.path(), error);
  if (!existed) fs::remove(folder, error);
  return made;
}

}  // namespace gambol::runtime
