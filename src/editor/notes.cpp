#include "notes.hpp"

#include <algorithm>
#include <set>

#include "gambol/content/toml.hpp"
#include "gambol/core/confinement.hpp"
#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"

namespace gambol::editor {
namespace {

namespace fs = std::filesystem;

/// An entry of the table `names` in types.toml.
struct NameSource {
  std::string folder;
  std::vector<std::string> extensions;
  bool paths = false;
  std::vector<std::string> table;

  void visit_fields(FieldVisitor& visit) {
    visit("folder", folder);
    visit("extensions", extensions);
    visit("paths", paths);
    visit("table", table);
  }
};

bool fits(std::string_view path, std::string_view pattern) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return path == pattern;
  return path.starts_with(pattern.substr(0, star)) && path.substr(star).ends_with(pattern.substr(star + 1));
}

/// Sorted, and without what is hidden.
std::set<Path> files_below(const Path& folder, const std::vector<std::string>& extensions) {
  std::set<Path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry{folder, error}; !error && entry != fs::end(entry);
       entry.increment(error)) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (std::ranges::count(extensions, lower_case(entry->path().extension().string())) > 0) {
      files.insert(entry->path());
    }
  }
  return files;
}

std::vector<std::string> find_names(const NameSource& source, std::initializer_list<Path> roots,
                                    const Value& settings) {
  if (!source.table.empty()) {
    const Value* table = &settings;
    for (const std::string& key : source.table) table = &(*table)[key];
    return keys_of(table->members());
  }
  std::set<std::string> names;
  for (const Path& root : roots) {
    for (const Path& file : files_below(root / source.folder, source.extensions))
      names.insert((source.paths ? file.lexically_relative(root) : file.stem()).generic_string());
  }
  return {names.begin(), names.end()};
}

}  // namespace

std::string Notes::meaning(std::string_view path) const {
  const auto found = meanings.find(path);
  return found != meanings.end() ? found->second : "";
}

const std::string* Notes::type(std::string_view path) const {
  for (const auto& [pattern, given] : keys) {
    if (fits(path, pattern)) return &given;
  }
  return nullptr;
}

Result<Notes> read_notes(const Path& game_folder, const Path& stock) {
  Notes notes;
  NameMap<NameSource> sources;
  FieldList types{[&](FieldVisitor& visit) {
    visit("files", notes.files);
    visit("names", sources);
    visit("aliases", notes.aliases);
    visit("more_keys", notes.more_keys);
    visit("keys", notes.keys);
  }};
  const auto read_file = [&](const char* name, auto& into) {
    return content::load_toml(stock / "editor" / name).and_then([&](const Value& table) {
      return from_value(table, into);
    });
  };
  const Result<> read =
      read_file("types.toml", types).and_then([&] { return read_file("meanings.toml", notes.meanings); });
  if (!read) return fail(read.error());

  // A fault in one of these is reported when the game is opened.
  for (const Path& file : files_below(stock / "defaults", {".toml"}))
    notes.defaults.merge(content::load_toml(file).value_or(Value::table()));
  Value settings = notes.defaults;
  if (const Path own = game_folder / "game.toml"; is_inside(own, game_folder))
    settings.merge(content::load_toml(own).value_or(Value::table()));
  for (const auto& [kind, source] : sources) notes.names[kind] = find_names(source, {game_folder, stock}, settings);
  return notes;
}

}  // namespace gambol::editor
