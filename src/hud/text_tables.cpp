#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "gambol/hud/text.hpp"
#include "gambol/hud/text_source.hpp"
#include "parts.hpp"

namespace gambol::hud {
namespace {

/// The stock tables have a folder to themselves, so that a game's text/en.toml adds to them and does not hide them.
constexpr std::string_view stock_text_folder = "text/gambol/";
constexpr std::string_view control_mark = "control:";

Result<Piece> read_placeholder(std::string_view name, const world::GameDef& game) {
  if (name.starts_with(control_mark)) {
    name.remove_prefix(control_mark.size());
    return check_control(name, game).map([&] { return Piece{Piece::Kind::Control, std::string{name}}; });
  }
  if (name.empty() || name.find_first_of(" :{") != std::string_view::npos) {
    return fail({}, fmt::format("{{{}}} is not a placeholder", name),
                "write {name} for a value, {control:name} for a control, or {{ for a brace");
  }
  return Piece{Piece::Kind::Value, std::string{name}};
}

Result<Translation> read_translation(std::string_view text, const world::GameDef& game) {
  Translation pieces;
  while (!text.empty()) {
    const bool doubled = text.starts_with("{{") || text.starts_with("}}");
    if (text.front() != '{' || doubled) {
      if (pieces.empty() || pieces.back().kind != Piece::Kind::Words) pieces.emplace_back();
      pieces.back().text += text.front();
      text.remove_prefix(doubled ? 2 : 1);
      continue;
    }
    const std::size_t end = text.find('}');
    if (end == std::string_view::npos) return fail({}, "a { is never closed", "add its }, or write {{ for a brace");
    const auto piece = read_placeholder(text.substr(1, end - 1), game);
    if (!piece) return fail(piece.error());
    pieces.push_back(*piece);
    text.remove_prefix(end + 1);
  }
  return pieces;
}

class TableReader {
 public:
  TableReader(TextDef& def, world::Linker& linker) : def_(def), linker_(linker) {}

  void read(const std::string& path) {
    const std::string language = Path{path}.stem().string();
    def_.tables.try_emplace(language);
    read_table(linker_.toml("", path), language, "", !path.starts_with(stock_text_folder));
  }

  void read(const TextSource& source) { read_table(source.read(linker_), def_.default_language, "", false); }

  /// A translator's slip would otherwise show only to those who play in that language.
  void check_translations() const {
    const NameMap<Translation>& originals = def_.tables.at(def_.default_language);
    for (const auto& [language, key, where] : games_own_) {
      if (!def_.has(key)) {
        linker_.diagnostics().warning(
            {where, fmt::format("'{}' is not in the default language, '{}'", key, def_.default_language),
             suggest_name(key, keys_of(originals), "add it there, or remove it")});
      } else if (const auto original = originals.find(key); original != originals.end()) {
        check_values(def_.tables.at(language).at(key), original->second, where);
      }
    }
  }

 private:
  struct Entry {
    std::string language, key;
    Location where;
  };

  void read_table(const Value& table, const std::string& language, const std::string& prefix, bool games_own) {
    for (const auto& [name, value] : table.members()) {
      const std::string key = prefix + name;
      if (value.as<Value::Table>() != nullptr) {
        read_table(value, language, key + ".", games_own);
        continue;
      }
      std::string text;
      if (!from_value(value, text, linker_.diagnostics(), {key})) continue;
      auto translation = read_translation(text, linker_.game());
      // Keeping the entry spares each use of it an error of its own.
      if (!translation)
        linker_.diagnostics().error({value.origin(), translation.error().cause, translation.error().fix});
      def_.tables[language][key] = std::move(translation).value_or(Translation{});
      if (games_own) games_own_.push_back({language, key, value.origin()});
    }
  }

  void check_values(const Translation& translation, const Translation& original, const Location& where) const {
    std::vector<std::string> known;
    for (const Piece& piece : original) {
      if (piece.kind == Piece::Kind::Value) known.push_back(piece.text);
    }
    for (const Piece& piece : translation) {
      if (piece.kind != Piece::Kind::Value || std::ranges::count(known, piece.text) > 0) continue;
      linker_.diagnostics().error({where, fmt::format("the default language has no {{{}}} in this text", piece.text),
                                   suggest_name(piece.text, known, "remove it")});
    }
  }

  TextDef& def_;
  world::Linker& linker_;
  std::vector<Entry> games_own_;
};

}  // namespace

Result<> check_control(std::string_view control, const world::GameDef& game) {
  std::vector<std::string> known = keys_of(game.controls.bindings);
  known.insert(known.end(), {"move", "look", "zoom"});
  if (std::ranges::count(known, control) > 0) return {};
  return fail({}, fmt::format("no control named '{}'", control), suggest_name(control, known, "add it to game.toml"));
}

void TextDef::link(world::Linker& linker) {
  std::vector<std::string> paths = linker.list("text", ".toml");
  std::ranges::stable_partition(paths, [](const std::string& path) { return path.starts_with(stock_text_folder); });
  TableReader reader{*this, linker};
  for (const TextSource* source : linker.game().registry.extensions<TextSource>()) reader.read(*source);
  for (const std::string& path : paths) reader.read(path);
  if (tables.contains(default_language)) return reader.check_translations();
  linker.error("default_language", fmt::format("there is no text in the language '{}'", default_language),
               fmt::format("add text/{}.toml", default_language));
}

}  // namespace gambol::hud
