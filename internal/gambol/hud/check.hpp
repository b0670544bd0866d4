#pragma once

#include "gambol/hud/text.hpp"

namespace gambol::hud {

/// For a key of a prefab's component that holds text. It is checked wherever the prefab is placed, once the text tables
/// have been read.
inline void check_text(const Phrase& phrase, std::string_view key, world::Linker& linker) {
  linker.check_where_placed(key, [phrase](const world::GameDef& game, const world::RoomDef& /*room*/) {
    const TextDef* text = game.rules != nullptr ? game.rules->def<Text>() : nullptr;
    return text != nullptr ? text->check(phrase) : Result<>{};
  });
}

}  // namespace gambol::hud
