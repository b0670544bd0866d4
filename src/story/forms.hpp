#pragma once

#include <optional>
#include <string>
#include <vector>

#include "blanks.hpp"
#include "wording.hpp"

namespace gambol::story {

struct Blank {
  std::string name;
  BlankKind kind = BlankKind::Word;
};

/// The ways in which commands, or questions, may be written.
class Forms {
 public:
  struct Filled {
    Blank blank;
    std::string written;
  };
  struct Match {
    std::size_t meaning = 0;
    std::vector<Filled> blanks;
  };

  /// A form is words, `{name:kind}` for a blank, `this|that` for a choice, and `word?` for one that may be left out.
  /// Gives its blanks. The error has no location.
  Result<std::vector<Blank>> add(std::string_view form, std::size_t meaning);

  /// Of those that fit, the one with the most words of its own, and then the last to be added.
  std::optional<Match> match(Words words) const;
  /// The start of a form of which `words` are a misspelling, such as "wait for player".
  std::optional<std::string> likely_slip(Words words) const;
  /// The forms that start as `words` do, with their blanks in capitals.
  std::vector<std::string> alike(Words words) const;

 private:
  struct Piece {
    std::string word;  ///< Empty for a blank.
    Blank blank;
  };
  /// With its choices made.
  struct Spelling {
    std::size_t meaning = 0;
    std::vector<Piece> pieces;
    bool shown = true;  ///< Whether it made the first of each.

    /// How many words come before any blank.
    std::size_t lead() const;
    std::string text(std::size_t piece_count) const;
  };
  class Fitter;

  std::vector<Spelling> spellings_;
};

}  // namespace gambol::story
