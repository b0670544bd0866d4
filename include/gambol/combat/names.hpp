#pragma once

#include <string>

#include "gambol/world/linker.hpp"

/// For definitions that name the things of combat. Each reports a wrong name at `key` once the whole game has loaded.
namespace gambol::combat {

void check_stat(world::Linker& linker, std::string_view key, const std::string& name);
void check_pool(world::Linker& linker, std::string_view key, const std::string& name);
void check_status(world::Linker& linker, std::string_view key, const std::string& name);
void check_status_or_tag(world::Linker& linker, std::string_view key, const std::string& word);
void check_objective(world::Linker& linker, std::string_view key, const std::string& name);

}  // namespace gambol::combat
