#pragma once

#include <map>
#include <memory>
#include <vector>

#include "gambol/core/confinement.hpp"
#include "gambol/core/files.hpp"
#include "gambol/world/linker.hpp"
#include "model_reader.hpp"

namespace gambol::content {

/// A game's folder laid over the stock one. Each file is loaded once, and each failure reported as it happens.
class GameFiles {
 public:
  GameFiles(Path folder, Path stock, Diagnostics& diagnostics);

  const Path& folder() const { return folder_; }
  const Path& stock() const { return stock_; }
  Diagnostics& diagnostics() { return diagnostics_; }
  const NameMap<std::uint64_t>& hashes() const { return hashes_; }

  /// The files in a folder and below it that have one of these extensions, sorted. Hidden ones are skipped.
  static std::vector<Path> list(const Path& folder, std::initializer_list<std::string_view> extensions);

  /// As Linker::list().
  std::vector<std::string> list_with_stock(const std::string& folder, std::string_view extension) const;

  /// The file that an author means by `written`.
  std::optional<Path> resolve(const std::string& written, const Location& where);

  /// These give null on failure.
  Value toml(const Path& path);
  std::shared_ptr<const world::ModelAsset> model(const Path& path, bool trim_clips = true);
  std::shared_ptr<const world::LoadedFile> text(const Path& path);
  std::shared_ptr<const world::LoadedFile> bytes(const Path& path);
  /// As Linker::toml().
  Value inherited_toml(const std::string& written, const Location& where);

 private:
  using Texts = std::map<Path, std::shared_ptr<const world::LoadedFile>>;

  std::shared_ptr<const world::LoadedFile> read_once(const Path& path, bool is_text);
  /// Refuses a link that leads out of the game, and notes the file's hash.
  bool admit(const Path& path, std::uintmax_t max_bytes);
  const Path& home_of(const Path& path) const { return is_inside(path, stock_) ? stock_ : folder_; }

  Path folder_;
  Path stock_;
  Diagnostics& diagnostics_;
  ModelReader read_ahead_;
  NameMap<std::uint64_t> hashes_;
  std::map<std::pair<Path, bool>, std::shared_ptr<const world::ModelAsset>> models_;
  Texts texts_, binaries_;
  std::map<Path, Value> tables_;
};

}  // namespace gambol::content
