#include "gambol/combat/words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

/// Every name, prefab and tag that the game's files give an entity.
std::vector<std::string> entity_words(const world::GameDef& game) {
  std::vector<std::string> words{"player"};
  for (const auto& [name, objective] : rules_of(game).objectives) words.push_back(objective.spawn_name);
  for (const auto& [id, prefab] : game.prefabs) {
    words.push_back(prefab->name);
    words.insert(words.end(), prefab->tags.begin(), prefab->tags.end());
  }
  for (const auto& [name, room] : game.rooms) std::ranges::copy(names_of(room.placements), std::back_inserter(words));
  return words;
}

}  // namespace

std::vector<std::string> status_words(const world::Prefab& rules) {
  const CombatDef* def = rules.def<Combat>();
  return def != nullptr ? def->status_words() : std::vector<std::string>{};
}

void warn_of_misspelt_entity(world::Linker& linker, std::string_view key, const std::string& word) {
  linker.check_when_loaded(
      key, [word, where = linker.where(key), &diagnostics = linker.diagnostics()](const world::GameDef& game) {
        if (game.prefabs.contains(word)) return Result<>{};
        const std::vector<std::string> known = entity_words(game);
        const auto closest = std::ranges::count(known, word) == 0 ? closest_name(word, known) : std::nullopt;
        if (closest) {
          diagnostics.warning({where, fmt::format("no file gives anything the name, prefab or tag '{}'", word),
                               fmt::format("did you mean '{}'?", *closest)});
        }
        return Result<>{};
      });
}

}  // namespace gambol::combat
