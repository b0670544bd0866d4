#pragma once

#include "gambol/world/game_def.hpp"

namespace gambol::hud {

/// Whether a prompt can show it: one of the game's controls, or `move`, `look` or `zoom`. The error has no location.
Result<> check_control(std::string_view control, const world::GameDef& game);

void register_element_keys(world::Registry& registry);
void register_hud_calls(world::Registry& registry);

}  // namespace gambol::hud
