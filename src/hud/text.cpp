#include "gambol/hud/text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "gambol/core/text.hpp"

namespace gambol::hud {
namespace {

/// Such as "hint.jump". A sentence, a single word or a number is not.
bool looks_like_key(std::string_view text) {
  const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto fits = [&](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '_' || c == '.'; };
  return text.find('.') != std::string_view::npos && is_letter(text.front()) && text.back() != '.' &&
         text.find("..") == std::string_view::npos && std::ranges::all_of(text, fits);
}

std::optional<Phrase> inner_phrase(const Value& value) {
  const auto* key = value["key"].as<std::string>();
  return key != nullptr ? std::optional{Phrase{*key, value["values"]}} : std::nullopt;
}

std::string value_text(const Value& value) {
  if (const auto* text = value.as<std::string>()) return valid_utf8(*text);
  if (const auto* whole = value.as<std::int64_t>()) return fmt::to_string(*whole);
  if (const auto number = value.number()) return number_text(*number);
  return value.is_null() ? "" : value.describe();
}

}  // namespace

std::string number_text(double number) {
  const double rounded = std::abs(number) >= 100.0 ? std::round(number) : std::round(number * 10.0) / 10.0;
  return fmt::format("{:.{}f}", rounded + 0.0, rounded == std::floor(rounded) ? 0 : 1);  // Adding zero turns -0 to 0.
}

const Translation* TextDef::find(std::string_view key, std::string_view language) const {
  const auto choices = std::to_array<std::string_view>(
      {language, language.substr(0, language.find_first_of("-_")), default_language, "en"});
  for (const std::string_view choice : choices) {
    const auto table = tables.find(choice);
    if (table == tables.end()) continue;
    if (const auto entry = table->second.find(key); entry != table->second.end()) return &entry->second;
  }
  return nullptr;
}

Translation TextDef::translate(const Phrase& phrase, std::string_view language) const {
  if (phrase.key.empty()) return {{Piece::Kind::Words, value_text(phrase.values["text"])}};
  const Translation* entry = find(phrase.key, language);
  if (entry == nullptr) return {{Piece::Kind::Words, valid_utf8(phrase.key)}};
  Translation result;
  for (const Piece& piece : *entry) {
    if (piece.kind != Piece::Kind::Value) {
      result.push_back(piece);
    } else if (const auto inner = inner_phrase(phrase.values[piece.text])) {
      std::ranges::move(translate(*inner, language), std::back_inserter(result));
    } else {
      result.push_back({Piece::Kind::Words, value_text(phrase.values[piece.text])});
    }
  }
  return result;
}

std::string TextDef::translate_to_words(const Phrase& phrase, std::string_view language) const {
  std::string words;
  for (const Piece& piece : translate(phrase, language)) words += piece.text;
  return words;
}

Result<> TextDef::check(const Phrase& phrase) const {
  const Translation* entry = find(phrase.key, default_language);
  if (entry == nullptr) {
    if (!looks_like_key(phrase.key)) return {};
    const auto table = tables.find(default_language);
    const auto closest = table != tables.end() ? closest_name(phrase.key, keys_of(table->second)) : std::nullopt;
    return fail({}, fmt::format("no text has the key '{}'", phrase.key),
                closest ? fmt::format("did you mean '{}'?", *closest)
                        : fmt::format("add it to text/{}.toml", default_language));
  }
  for (const Piece& piece : *entry) {
    if (piece.kind != Piece::Kind::Value) continue;
    if (phrase.values.find(piece.text) == nullptr) {
      return fail({}, fmt::format("the text '{}' needs a value for {{{}}}", phrase.key, piece.text),
                  fmt::format("give it in values = {{ {} = ... }}", piece.text));
    }
    const auto inner = inner_phrase(phrase.values[piece.text]);
    if (auto checked = inner ? check(*inner) : Result<>{}; !checked) return checked;
  }
  return {};
}

}  // namespace gambol::hud
