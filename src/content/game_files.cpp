#include "game_files.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "gambol/content/gltf.hpp"
#include "gambol/content/toml.hpp"
#include "gambol/core/confinement.hpp"
#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"

namespace gambol::content {

namespace fs = std::filesystem;

namespace {

/// In about the order that they will be wanted.
std::vector<Path> likely_models(const Path& folder) {
  std::vector<Path> files = GameFiles::list(folder / "models", {".glb"});
  std::ranges::copy(GameFiles::list(folder / "levels", {".glb"}), std::back_inserter(files));
  return files;
}

}  // namespace

GameFiles::GameFiles(Path folder, Path stock, Diagnostics& diagnostics)
    : folder_(std::move(folder)),
      stock_(std::move(stock)),
      diagnostics_(diagnostics),
      read_ahead_(likely_models(folder_), folder_) {}

std::vector<Path> GameFiles::list(const Path& folder, std::initializer_list<std::string_view> extensions) {
  std::vector<Path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry{folder, error}; !error && entry != fs::end(entry);
       entry.increment(error)) {
    const Path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (std::ranges::find(extensions, lower_case(path.extension().string())) != extensions.end()) {
      files.push_back(path);
    }
  }
  std::ranges::sort(files);
  return files;
}

std::vector<std::string> GameFiles::list_with_stock(const std::string& folder, std::string_view extension) const {
  std::set<std::string> paths;
  for (const Path& root : {folder_, stock_}) {
    for (const Path& file : list(root / folder, {extension})) paths.insert(file.lexically_relative(root).string());
  }
  return {paths.begin(), paths.end()};
}

std::optional<Path> GameFiles::resolve(const std::string& written, const Location& where) {
  const Result<Path> inside = path_in_game(written);
  if (!inside) {
    diagnostics_.error({where, inside.error().cause, inside.error().fix});
    return std::nullopt;
  }
  const Path& relative = *inside;
  for (const Path& root : {folder_, stock_}) {
    std::error_code ignored;
    if (fs::exists(root / relative, ignored)) return root / relative;
  }
  std::vector<std::string> known;
  for (const Path& root : {folder_, stock_}) {
    for (const Path& file : list(root, {lower_case(relative.extension().string())}))
      known.push_back(file.lexically_relative(root).string());
  }
  const auto moved = std::ranges::find_if(known, [&](const std::string& file) {
    return Path{file}.filename() == relative.filename() && lower_case(file) != lower_case(relative.string());
  });
  diagnostics_.error({where, fmt::format("there is no file '{}'", relative.string()),
                      suggest_name(moved != known.end() ? *moved : relative.string(), known,
                                   "paths start from the folder of game.toml")});
  return std::nullopt;
}

bool GameFiles::admit(const Path& path, std::uintmax_t max_bytes) {
  const Path& home = home_of(path);
  const auto bytes = require_inside(path, home).and_then([&] { return read_bytes(path, max_bytes); });
  if (!bytes) {
    diagnostics_.error(bytes.error());
    return false;
  }
  hashes_[(home == stock_ ? "stock:" : "") + path.lexically_relative(home).generic_string()] = hash_bytes(*bytes);
  return true;
}

Value GameFiles::toml(const Path& path) {
  const auto [entry, is_new] = tables_.try_emplace(path);
  if (!is_new || !admit(path, max_text_bytes)) return entry->second;
  auto value = load_toml(path);
  if (!value) diagnostics_.error(value.error());
  return entry->second = value.value_or(Value{});
}

Value GameFiles::inherited_toml(const std::string& written, const Location& where) {
  std::vector<Path> line;
  Value flat;
  for (std::optional<Path> path = resolve(written, where); path;) {
    Value table = toml(line.emplace_back(*path));
    if (table.is_null()) break;
    const Value inherits = table.take("inherits");
    if (!flat.is_null()) table.merge(flat);
    flat = std::move(table);
    std::string parent;
    if (inherits.is_null()) return flat;
    if (!from_value(inherits, parent, diagnostics_, {"inherits"})) break;

    path = resolve(parent, inherits.origin());
    std::error_code ignored;
    if (path == line.back()) {  // A file that hides a stock one can still build on it.
      if (const Path hidden = stock_ / *path_in_game(parent); fs::exists(hidden, ignored)) path = hidden;
    }
    if (std::ranges::find(line, path) == line.end()) continue;
    diagnostics_.error({inherits.origin(), fmt::format("'{}' ends up inheriting from itself", parent),
                        "remove one `inherits` to break the circle"});
    break;
  }
  return {};
}

std::shared_ptr<const world::ModelAsset> GameFiles::model(const Path& path, bool trim_clips) {
  const auto [entry, is_new] = models_.try_emplace({path, trim_clips});
  if (is_new && admit(path, max_file_bytes)) {
    const auto early = trim_clips ? read_ahead_.find(path) : std::nullopt;
    std::vector<Path> others;
    const auto model =
        early ? *early
              : load_gltf(path,
                          {.confine_to = home_of(path), .clips = {.trim_start = trim_clips}, .files_read = &others});
    if (!model) diagnostics_.error(model.error());
    for (const Path& other : others) admit(other, max_file_bytes);
    entry->second = model.value_or(nullptr);
  }
  return entry->second;
}

std::shared_ptr<const world::LoadedFile> GameFiles::text(const Path& path) { return read_once(path, true); }

std::shared_ptr<const world::LoadedFile> GameFiles::bytes(const Path& path) { return read_once(path, false); }

std::shared_ptr<const world::LoadedFile> GameFiles::read_once(const Path& path, bool is_text) {
  const auto [entry, is_new] = (is_text ? texts_ : binaries_).try_emplace(path);
  if (!is_new || !admit(path, is_text ? max_text_bytes : max_file_bytes)) return entry->second;
  if (auto text = is_text ? read_text(path) : read_bytes(path)) {
    entry->second = std::make_shared<world::LoadedFile>(world::LoadedFile{path.string(), std::move(*text)});
  } else {
    diagnostics_.error(text.error());
  }
  return entry->second;
}

}  // namespace gambol::content
