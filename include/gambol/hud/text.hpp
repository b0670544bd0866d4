#pragma once

#include <string>
#include <vector>

#include "gambol/world/linker.hpp"

namespace gambol::hud {

/// Something to say, before it is put into a language. This, and never its translation, is what a world holds.
struct Phrase {
  /// A key of the text tables. Anything else is shown just as it is, braces and all.
  std::string key;
  /// For its placeholders. Text is shown as it is; a table with a `key`, and perhaps `values`, is translated in turn.
  Value values = Value::table();

  /// Text that is shown just as it is, even if it happens to be a key.
  static Phrase literal(std::string text) { return {"", Value::table({{"text", std::move(text)}})}; }

  void visit_fields(FieldVisitor& visit) {
    visit("key", key);
    visit("values", values);
  }
};

/// A stretch of a translation.
struct Piece {
  enum class Kind : std::uint8_t {
    Words,
    Control,  ///< `text` names a control, and stands for the key or button that works it.
    Value,    ///< `text` names a value. Only in a table: translating fills it in.
  };

  Kind kind = Kind::Words;
  std::string text;

  bool operator==(const Piece&) const = default;
};
using Translation = std::vector<Piece>;

/// The `[text]` table of game.toml, and every text/**/LANGUAGE.toml of the game and the stock.
struct TextDef {
  std::string default_language = "en";
  NameMap<NameMap<Translation>> tables;  ///< Set by link(): by language, then by key.

  /// A key that `language` lacks is looked for in its parent ("pt" for "pt-BR"), the default language, then English.
  Translation translate(const Phrase& phrase, std::string_view language) const;
  /// With each control given by its name.
  std::string translate_to_words(const Phrase& phrase, std::string_view language) const;
  bool has(std::string_view key) const { return find(key, default_language) != nullptr; }
  /// Refuses what looks like a key but is none, and a placeholder with no value. The error has no location.
  Result<> check(const Phrase& phrase) const;

  void visit_fields(FieldVisitor& visit) { visit("default_language", default_language); }
  void link(world::Linker& linker);

 private:
  const Translation* find(std::string_view key, std::string_view language) const;
};

struct Text : world::Component<TextDef> {
  static constexpr std::string_view name = "text";
};

/// At most one decimal, and none from 100 up.
std::string number_text(double number);

}  // namespace gambol::hud
