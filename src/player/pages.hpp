#pragma once

#include "gambol/player/shell.hpp"
#include "gambol/runtime/slots.hpp"

/// The stock pages, and what they are made with.
namespace gambol::player {

/// With no action it is greyed out.
ui::Item button(hud::Phrase label, const std::function<void()>& action);
/// For a page that does not change while it is open.
Shell::PageMaker fixed(ui::Page page);

/// The text of that key if the game has one, else `otherwise` just as it is.
hud::Phrase text_or(const world::GameDef& game, const std::string& key, std::string otherwise);
/// The text `group.name`, else the name made fit to read: "hold_hands" gives "Hold hands".
hud::Phrase name_text(const world::GameDef& game, std::string_view group, const std::string& name);
hud::Phrase title_text(const world::GameDef& game);
/// As "4:07" or "1:04:07".
std::string duration_text(std::int64_t seconds);

/// A launcher has no game's controls to bind.
void open_options(Shell& shell, bool with_bindings);
void open_bindings(Shell& shell);

/// These two call `use` with the number of a slot. Saving asks before it overwrites.
void open_save(Shell& shell, const runtime::SaveSlots& slots, const std::function<void(int)>& use);
void open_load(Shell& shell, const runtime::SaveSlots& slots, const std::function<void(int)>& use);

}  // namespace gambol::player
