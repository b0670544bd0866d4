#pragma once

#include <functional>
#include <memory>
#include <string>

#include "gambol/world/game_def.hpp"
#include "gambol/world/model_asset.hpp"

namespace gambol::world {

/// A file of the game, whole: a script, a sound, a picture or a font.
struct LoadedFile {
  std::string file;   ///< Its path, for messages.
  std::string bytes;  ///< UTF-8, if it was asked for as text.
};

/// What a component's definition may ask while it loads. `key` is always one of the component's own, and points a
/// message at the line that set it; an empty one means the component's table.
class Linker {
 public:
  /// Runs once every room is known, with the room in which the prefab was placed.
  using PlacedCheck = std::function<Result<>(const GameDef& game, const RoomDef& room)>;

  /// Runs once every prefab and room is known, and the tables of game.toml, whether or not the prefab is placed.
  using LoadedCheck = std::function<Result<>(const GameDef& game)>;

  virtual ~Linker() = default;

  /// These load a file from the game's folder, else from the stock one. On failure they report it, and return null.
  virtual std::shared_ptr<const ModelAsset> model(std::string_view key, const std::string& path, bool trim_clips) = 0;
  virtual std::shared_ptr<const LoadedFile> text(std::string_view key, const std::string& path) = 0;
  /// Exactly as it is on disk, for a sound, a picture or a font.
  virtual std::shared_ptr<const LoadedFile> bytes(std::string_view key, const std::string& path) = 0;
  /// Laid over the file that it names as `inherits`, if any. A file that names itself means the stock one.
  virtual Value toml(std::string_view key, const std::string& path) = 0;
  /// The paths of the files in and below a folder, the game's and the stock's together, sorted.
  virtual std::vector<std::string> list(const std::string& folder, std::string_view extension) const = 0;

  /// Every component of the prefab has been read, and those registered earlier have been linked.
  virtual const Prefab& prefab() const = 0;
  /// So far it has only its registry, and what game.toml says of its title, gravity and controls.
  virtual const GameDef& game() const = 0;
  /// A linker whose keys are those of the table at `key`.
  virtual std::unique_ptr<Linker> within(std::string_view key) = 0;
  virtual Location where(std::string_view key) const = 0;
  virtual Diagnostics& diagnostics() = 0;

  /// For a lack that a prefab which inherits this one could make good. It is an error only where this one is used.
  virtual void incomplete(std::string cause, std::string fix) = 0;
  virtual void check_where_placed(std::string_view key, PlacedCheck check) = 0;
  virtual void check_when_loaded(std::string_view key, LoadedCheck check) = 0;

  void error(std::string_view key, std::string cause, std::string fix) {
    diagnostics().error({where(key), std::move(cause), std::move(fix)});
  }
  void warning(std::string_view key, std::string cause, std::string fix) {
    diagnostics().warning({where(key), std::move(cause), std::move(fix)});
  }
};

}  // namespace gambol::world
