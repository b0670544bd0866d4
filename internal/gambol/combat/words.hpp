#pragma once

#include <string>
#include <vector>

#include "gambol/world/linker.hpp"

namespace gambol::combat {

/// Every status and every tag of one, in the game whose entity `game` is made from `rules`.
std::vector<std::string> status_words(const world::Prefab& rules);

/// For a word that picks entities by name, prefab or tag. A script can name an entity as it likes, so this is only a
/// warning, and only if the word is close to one that the game's files have.
void warn_of_misspelt_entity(world::Linker& linker, std::string_view key, const std::string& word);

}  // namespace gambol::combat
