#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gambol/core/fields.hpp"

/// The keys that load_game() reads besides those of components, with their defaults. They are for editors.
namespace gambol::content {

void visit_game_keys(FieldVisitor& visit);
void visit_level_keys(FieldVisitor& visit);
/// Those that every entry of a level has.
void visit_entry_keys(FieldVisitor& visit);

/// The lists of entries that a level may have: `prop`, `box` and so on.
std::vector<std::string_view> entry_kinds();
/// By component, the keys that an entry of some kind may give directly, as `size_m` for `model.size_m`.
NameMap<std::vector<std::string>> entry_shorthands(std::string_view kind);

}  // namespace gambol::content
