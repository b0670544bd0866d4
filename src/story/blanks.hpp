#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/world/linker.hpp"

namespace gambol::story {

/// What may be written in a blank of a form.
enum class BlankKind : std::uint8_t {
  // Of use to any command.
  Number,
  Seconds,
  Word,
  Value,
  Text,
  Thing,
  Room,
  Sound,
  Action,
  Prefab,
  Item,
  Camera,
  Move,
  Status,
  // For the stock ones.
  Speech,  ///< Text that may have cues hung on its words.
  Recording,
  File,
  Label,
  Switch,
  Spawn,  ///< A thing in another room.
  Signal,
  Variable,  ///< The name of a value that is set.
  Quantity,  ///< The name of one that is read, or of a Measure.
};
std::span<const std::string_view> enum_names(BlankKind /*unused*/);

/// Whether the line is given an entity for it.
inline bool names_a_thing(BlankKind kind) {
  return kind == BlankKind::Thing || kind == BlankKind::Camera || kind == BlankKind::Switch;
}

inline constexpr std::string_view reader_word = "me";
inline constexpr std::string_view measure_prefix = "player's_";
/// Before a line's own words, to make its key in the text tables.
inline constexpr std::string_view line_key_prefix = "lines.";

/// The names that a game has. A cue file may write each in any case, with spaces, and after "the".
struct Vocabulary {
  const world::GameDef& game;
  const world::Prefab& rules;  ///< GameDef::rules is not yet set while it links.
  std::vector<std::string> files;
  std::vector<std::string> misnamed_files;  ///< Those in cues/ that end in ".txt".
  std::vector<std::string> things;          ///< Of every room, folded.
  std::vector<std::string> labels;          ///< Of the file being read.
};

/// With no things or labels yet.
Vocabulary vocabulary_of_files(const world::Linker& linker);

/// A thing is only spelt out here, since whether it is there depends on the room. The error has no location.
Result<Value> read_blank(BlankKind kind, std::string_view written, const Vocabulary& names);

/// "cues/Town/Baker.cue", "town/baker.cue" and "town/baker" all give the last.
std::string file_id(std::string_view written);

}  // namespace gambol::story
