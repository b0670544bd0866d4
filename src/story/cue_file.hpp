#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "forms.hpp"
#include "gambol/world/linker.hpp"

namespace gambol::story {

struct Argument {
  Blank blank;
  Value value;  ///< Null if what was written is wrong, which has been reported.
};

/// A command or a question, with its blanks filled in.
struct Clause {
  std::size_t meaning = 0;  ///< In StoryDef::commands or StoryDef::questions.
  std::vector<Argument> arguments;

  /// By the names of their blanks.
  Value table() const;
};

struct Condition {
  struct Test {
    Clause question;
    bool negated = false;
  };

  std::vector<std::vector<Test>> ways;  ///< It holds if all the tests of any one do.
  bool negated = false;
};

struct Line {
  Location where;
  std::string key;   ///< Its words in lower case, by which a save knows it.
  std::string part;  ///< The label that it is under.
  bool is_label = false;

  bool otherwise = false;
  std::optional<Condition> guard;    ///< From `if` or `unless`.
  std::optional<Condition> trigger;  ///< From `wait until` or `when`.
  bool meanwhile = false;            ///< The file goes on without waiting for it.
  std::string actor;                 ///< Who does it, if not the reader.
  std::optional<Clause> command;

  std::vector<Line> hung;  ///< The cues in brackets among its spoken words.
  int after_words = 0;     ///< Of a hung one: how many are spoken before it.

  /// Those of its command and its conditions, but not of what is hung on it.
  std::vector<const Argument*> arguments() const;
};

/// A place in a file that can be found again after the file is edited.
struct Bookmark {
  std::string file;
  int index = 0;
  std::string part, previous, line, next;  ///< The last three are keys.

  void visit_fields(FieldVisitor& visit);
};

struct CueFile {
  std::string id;
  std::vector<Line> lines;
  std::set<std::string> signals;  ///< Those that it names.

  /// `index` may be just past the last line.
  Bookmark mark(std::size_t index) const;
  /// The same line; else the one that has taken its place; else the start of its part, or of the file.
  std::size_t find(const Bookmark& bookmark) const;
  std::size_t find_label(std::string_view label) const;
};

struct Grammar {
  Forms commands, questions;
};

/// Reports each line that is wrong, and keeps what it can of it.
CueFile parse_cue_file(std::string id, const world::LoadedFile& source, const Grammar& grammar, Vocabulary names,
                       Diagnostics& diagnostics);

/// Calls `use` with each line, and each that is hung on one.
template <class Use>
void for_each_line(const CueFile& file, const Use& use) {
  for (const Line& line : file.lines) {
    use(line);
    for (const Line& hung : line.hung) use(hung);
  }
}

}  // namespace gambol::story
