#pragma once

#include <string_view>
#include <vector>

namespace gambol::hud {

/// The offsets in UTF-8 text at which a new line may start, by Unicode's rules, in order. The last is its size.
/// None splits a character from its accents, or an emoji from its parts.
std::vector<std::size_t> line_starts(std::string_view text);

/// The offset at which each word ends, with its punctuation. In a script that has no spaces, such as Japanese, each
/// character is a word.
std::vector<std::size_t> word_ends(std::string_view text);

}  // namespace gambol::hud
