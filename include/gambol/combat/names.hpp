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
/// It must have `component` too, if that is not empty.
void check_prefab(world::Linker& linker, std::string_view key, const std::string& name,
                  std::string_view component = {});

/// One that can be spawned. The error has no location.
Result<const world::Prefab*> find_prefab(const world::GameDef& game, std::string_view name);
/// Null, after stopping the world, if there is no such prefab or no room for another entity.
Entity spawn_prefab(world::World& world, std::string_view prefab, const Transform& transform,
                    std::string_view name = {});

/// An extension of the registry, for a mechanic that deals damage. It adds the names and tags under which a prefab
/// does.
struct DamageWords {
  void (*add)(const world::Prefab& prefab, std::vector<std::string>& words);
};

}  // namespace gambol::combat
