#include "blanks.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "gambol/combat/words.hpp"
#include "gambol/core/text.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/sound/decoder.hpp"
#include "gambol/sound/sound.hpp"
#include "gambol/story/commands.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/unlocks.hpp"
#include "wording.hpp"

namespace gambol::story {
namespace {

constexpr double longest_wait_s = 1e6;

std::string without_article(const std::string& name) {
  for (const std::string_view article : {"the_", "a_", "an_"}) {
    if (name.starts_with(article)) return name.substr(article.size());
  }
  return name;
}

/// The known name that was meant, as the game spells it.
Result<Value> pick_name(std::string_view written, std::span<const std::string> known, std::string_view what,
                        std::string_view otherwise) {
  const std::string name = fold_name(bare(written));
  for (const std::string& spelling : {name, without_article(name)}) {
    if (const auto match = std::ranges::find(known, spelling, fold_name); match != known.end()) return Value{*match};
  }
  return fail({}, fmt::format("no {} named '{}'", what, bare(written)),
              suggest_name(without_article(name), known, otherwise));
}

/// Takes a number from the front of `text`.
std::optional<double> take_number(std::string_view& text) {
  constexpr auto spelt = std::to_array<std::string_view>(
      {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});
  const std::string_view first = text.substr(0, text.find(' '));
  if (const auto* word = std::ranges::find(spelt, first); word != spelt.end()) {
    text.remove_prefix(first.size());
    return static_cast<double>(word - spelt.begin());
  }
  double number = 0.0;
  const auto [end, error] =
      std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), text.data() + text.size(), number);
  if (error != std::errc{} || !(std::abs(number) <= Range{}.high)) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

Result<Value> read_number(std::string_view written) {
  const std::string plain = fold_case(bare(written));
  std::string_view rest = plain;
  const auto number = take_number(rest);
  if (!number || !rest.empty())
    return fail({}, fmt::format("'{}' is not a number", bare(written)), "write it like 3 or 1.5");
  return *number == std::floor(*number) ? Value{static_cast<std::int64_t>(*number)} : Value{*number};
}

Result<Value> read_seconds(std::string_view written) {
  std::string plain = fold_case(bare(written));
  if (plain.starts_with("half a ")) plain.replace(0, 6, "0.5");
  if (plain.starts_with("a ")) plain.replace(0, 1, "1");
  std::string_view unit = plain;
  const auto number = take_number(unit);
  if (unit.starts_with(' ')) unit.remove_prefix(1);
  const auto is_any = [&](std::initializer_list<std::string_view> units) {
    return std::ranges::count(units, unit) > 0;
  };
  const bool in_minutes = is_any({"min", "minute", "minutes"});
  if (!number || !(in_minutes || is_any({"", "s", "sec", "secs", "second", "seconds"})))
    return fail({}, fmt::format("'{}' is not a time", bare(written)),
                "write it like 2 seconds, 1.5 seconds or 1 minute");
  const double seconds = *number * (in_minutes ? 60.0 : 1.0);
  if (seconds >= 0.0 && seconds <= longest_wait_s) return Value{seconds};
  return fail({}, fmt::format("'{}' is too {}", bare(written), seconds < 0.0 ? "short" : "long"),
              "give from 0 to a million seconds");
}

Result<Value> read_plain_value(std::string_view written) {
  const std::string_view text = bare(written);
  if (written.starts_with('"') || written.starts_with('\'')) return Value{std::string{text}};
  const std::string plain = fold_case(text);
  if (plain == "yes" || plain == "true") return Value{true};
  if (plain == "no" || plain == "false") return Value{false};
  if (plain.find(' ') != std::string::npos)
    return fail({}, fmt::format("'{}' is not one value", text), "give yes, no, a number, one word, or words in quotes");
  auto number = read_number(plain);
  return number || plain.find_first_of("0123456789") == 0 ? number : Value{plain};
}

Result<Value> read_text_key(std::string_view written, const Vocabulary& names) {
  const std::string text{unquoted(written)};
  if (text.empty()) return fail({}, "there are no words here", "write some");
  const bool looks_like_key = !hud::TextDef{}.check({text});
  if (!looks_like_key) return Value{std::string{line_key_prefix} + text};
  const hud::TextDef& tables = hud::def_of<hud::Text>(&names.rules);
  return tables.has(text) ? Value{text} : tables.check({text}).map([] { return Value{}; });
}

Result<Value> read_sound(std::string_view written, const Vocabulary& names) {
  return pick_name(written, keys_of(hud::def_of<sound::Sounds>(&names.rules).by_name), "sound",
                   "give it a table in game.toml, such as [sounds.bell] with file = \"sounds/bell.wav\"");
}

/// Its name, and how long it lasts.
Value describe_recording(const Value& name, const Vocabulary& names) {
  const sound::SoundDef& sound = hud::def_of<sound::Sounds>(&names.rules).by_name.at(*name.as<std::string>());
  double seconds = 0.0;
  for (const auto& file : sound.variations) {
    if (const auto decoder = sound::Decoder::open(file))
      seconds = std::max(seconds, static_cast<double>((*decoder)->format().frames) / (*decoder)->format().rate_hz);
  }
  return Value::table({{"sound", name}, {"duration_s", seconds / sound.pitch}});
}

Result<Value> read_file_name(std::string_view written, const Vocabulary& names) {
  const std::string id = file_id(bare(written));
  if (std::ranges::count(names.files, id) > 0) return Value{id};
  const auto misnamed = std::ranges::find_if(
      names.misnamed_files, [&](const std::string& path) { return file_id(path.substr(0, path.rfind('.'))) == id; });
  return fail({}, fmt::format("no cue file named '{}'", bare(written)),
              misnamed != names.misnamed_files.end()
                  ? fmt::format("rename {} so that it ends in .cue", *misnamed)
                  : suggest_name(id, names.files, fmt::format("add cues/{}.cue", id)));
}

/// The words that `list` gives for any of the game's prefabs, each once.
template <class List>
std::vector<std::string> from_prefabs(const world::GameDef& game, const List& list) {
  std::set<std::string> words;
  for (const auto& [id, prefab] : game.prefabs) {
    for (std::string& word : list(*prefab)) words.insert(std::move(word));
  }
  return {words.begin(), words.end()};
}

std::vector<std::string> action_words(const world::GameDef& game) {
  return from_prefabs(game, [](const world::Prefab& prefab) { return names_of(world::action_entries(prefab)); });
}

std::vector<std::string> item_words(const world::GameDef& game) {
  std::vector<std::string> words = from_prefabs(game, [](const world::Prefab& prefab) {
    std::vector<std::string> own = prefab.tags;
    own.push_back(prefab.name);
    return prefab.def<interact::Item>() != nullptr ? own : std::vector<std::string>{};
  });
  for (const auto& [name, room] : game.rooms) {
    for (const world::Placement& placement : room.placements) {
      if (placement.prefab->def<interact::Item>() != nullptr && std::ranges::count(words, placement.name) == 0)
        words.push_back(placement.name);
    }
  }
  return words;
}

Result<Value> read_move(std::string_view written, const world::GameDef& game) {
  const auto action = pick_name(written, action_words(game), "move", "");
  const std::string name = action ? *action->as<std::string>() : fold_name(bare(written));
  return world::check_ability(game, name).map([&] { return Value{name}; });
}

Value spell_thing(std::string_view written, const Vocabulary& names) {
  const std::string name = fold_name(bare(written));
  if (std::ranges::count(names.things, name) > 0) return name;
  return name == "myself" ? std::string{reader_word} : without_article(name);
}

Result<Value> read_value_name(std::string_view written, const Vocabulary& names, bool is_read) {
  const std::string name = without_article(fold_name(bare(written)));
  if (name.starts_with(measure_prefix)) {
    std::vector<std::string> known;
    for (const Measure* measure : names.game.registry.extensions<Measure>()) known.push_back(measure->name);
    if (!is_read) return fail({}, "what is measured of the player cannot be set", "choose another name");
    return pick_name(name.substr(measure_prefix.size()), known, "measure", "see docs/acting.md").map([&](auto&&) {
      return Value{name};
    });
  }
  // These are more likely a slip in the words around a name.
  const bool is_sentence = std::ranges::count(bare(written), ' ') > 3 || name.find_first_of("=<>") != std::string::npos;
  if (name.empty() || name.starts_with("my_") || is_sentence)
    return fail({}, fmt::format("'{}' cannot be the name of a value", bare(written)),
                "use up to four words, without 'my'; compare with 'is', 'is above' or 'is below'");
  return Value{name};
}

Result<Value> read_signal(std::string_view written) {
  const std::string name = fold_name(bare(written));
  if (name.empty() || name == "tick") return fail({}, fmt::format("a signal cannot be named '{}'", name), "rename it");
  return Value{name};
}

}  // namespace

std::span<const std::string_view> enum_names(BlankKind /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"number", "seconds", "word",   "value",  "text",   "thing",    "room",    "sound",
       "action", "prefab",  "item",   "camera", "move",   "status",   "speech",  "recording",
       "file",   "label",   "switch", "spawn",  "signal", "variable", "quantity"});
  return names;
}

Result<Value> read_blank(BlankKind kind, std::string_view written, const Vocabulary& names) {
  const world::GameDef& game = names.game;
  switch (kind) {
    case BlankKind::Number: return read_number(written);
    case BlankKind::Seconds: return read_seconds(written);
    case BlankKind::Word: return Value{fold_name(bare(written))};
    case BlankKind::Value: return read_plain_value(written);
    case BlankKind::Text:
    case BlankKind::Speech: return read_text_key(written, names);
    case BlankKind::Thing:
    case BlankKind::Camera:
    case BlankKind::Spawn:
    case BlankKind::Switch: return spell_thing(written, names);
    case BlankKind::Room: return pick_name(written, keys_of(game.rooms), "room", "add it to levels/");
    case BlankKind::Sound: return read_sound(written, names);
    case BlankKind::Recording:
      return read_sound(written, names).map([&](const Value& name) { return describe_recording(name, names); });
    case BlankKind::Action:
      return pick_name(written, action_words(game), "action", "add it to [actions] in the prefab");
    case BlankKind::Prefab: return pick_name(written, game.prefab_names(), "prefab", "add it to prefabs/");
    case BlankKind::Item: return pick_name(written, item_words(game), "item", "add a prefab that has an `item`");
    case BlankKind::Move: return read_move(written, game);
    case BlankKind::Status:
      return pick_name(written, combat::status_words(names.rules), "status", "add it to statuses/");
    case BlankKind::File: return read_file_name(written, names);
    case BlankKind::Label:
      return pick_name(written, names.labels, "part of this file",
                       fmt::format("start one with == {} ==", bare(written)));
    case BlankKind::Signal: return read_signal(written);
    case BlankKind::Variable: return read_value_name(written, names, false);
    case BlankKind::Quantity: return read_value_name(written, names, true);
  }
  return Value{};
}

Vocabulary vocabulary_of_files(const world::Linker& linker) {
  Vocabulary names{linker.game(), linker.prefab()};
  for (const std::string& path : linker.list("cues", ".cue")) names.files.push_back(file_id(path));
  names.misnamed_files = linker.list("cues", ".txt");
  return names;
}

std::string file_id(std::string_view written) {
  std::string id = fold_name(written);
  std::ranges::replace(id, '\\', '/');
  if (id.starts_with("cues/")) id.erase(0, 5);
  if (id.ends_with(".cue")) id.resize(id.size() - 4);
  return id;
}

}  // namespace gambol::story
