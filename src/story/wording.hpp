#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/core/error.hpp"

/// Evens out the ways in which people type, before anything is made of a line.
namespace gambol::story {

/// What is in quotes or brackets is one word, spaces and all.
struct Word {
  std::string text;
  std::string plain;  ///< In lower case, with no punctuation after it.
};
using Words = std::span<const Word>;

/// At LF, CRLF or CR.
std::vector<std::string_view> split_lines(std::string_view text);

/// Drops any comment, straightens quotes, and makes each run of spaces one. The error has no location.
Result<std::vector<Word>> split_words(std::string_view line);
std::string join_words(Words words);

/// Lower case for Latin, Greek and Cyrillic letters.
std::string fold_case(std::string_view text);
/// One spelling for all the ways to write a name: "Old Well", "old-well" and "old_well" give the last.
std::string fold_name(std::string_view name);

/// Without the quotes that are around the whole of it, if any.
std::string_view unquoted(std::string_view text);
/// Likewise, and without a full stop or comma after it.
std::string_view bare(std::string_view text);

}  // namespace gambol::story
