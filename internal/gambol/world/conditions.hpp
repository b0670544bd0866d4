#pragma once

#include <algorithm>

#include "gambol/world/world.hpp"

namespace gambol::world {

/// Whether a word is an entity's name, prefab or tag. One that was destroyed in this tick still answers to them.
inline bool answers_to(const World& world, Entity entity, const std::string& word) {
  if (const std::string* name = world.last_name(entity); name != nullptr && *name == word) return true;
  if (world.exists(entity)) return world.info(entity).prefab->name == word || world.has_tag(entity, word);
  return std::ranges::any_of(world.events(), [&](const Event& event) {
    const auto* name = event.fields["prefab"].as<std::string>();
    if (event.type != "destroyed" || name == nullptr || event.fields["entity"] != Value{entity}) return false;
    const auto found = world.game().prefabs.find(*name);
    return *name == word || (found != world.game().prefabs.end() && std::ranges::count(found->second->tags, word) > 0);
  });
}

/// Whether an event's field is what a `when` table asks for. A list asks for any of its items.
inline bool field_fits(const World& world, const Value& field, const Value& wanted) {
  if (const auto* choices = wanted.as<Value::List>())
    return std::ranges::any_of(*choices, [&](const Value& choice) { return field_fits(world, field, choice); });
  if (field.as<Entity>() != nullptr && wanted.as<std::string>() != nullptr)
    return answers_to(world, *field.as<Entity>(), *wanted.as<std::string>());
  return wanted.number() ? wanted.number() == field.number() : wanted == field;
}

}  // namespace gambol::world
