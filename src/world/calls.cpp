#include "gambol/world/calls.hpp"

#include <fmt/format.h>

#include "gambol/world/world.hpp"

namespace gambol::world {

const Value& Arguments::take() {
  static const Value nothing;
  if (values_.empty()) return nothing;
  const Value& first = values_.front();
  values_ = values_.subspan(1);
  return first;
}

void Arguments::read(const Value& value, std::string_view name, const FieldWalk& walk) {
  Diagnostics diagnostics;
  if (read_fields(value, walk, diagnostics, {.path = name})) return;
  throw CallError{diagnostics.errors().front().cause, diagnostics.errors().front().fix};
}

Entity Arguments::entity(std::string_view name) {
  const Value& value = take();
  if (const auto* text = value.as<std::string>()) {
    if (const Entity found = world_.find(*text)) return found;
    std::vector<std::string> known;
    for (const Entity entity : world_.entities()) known.push_back(world_.info(entity).name);
    throw CallError{fmt::format("nothing in room '{}' is named '{}'", world_.room().name, *text),
                    suggest_name(*text, known, "check the name in the level")};
  }
  const auto* entity = value.as<Entity>();
  if (entity == nullptr) {
    throw CallError{fmt::format("{} must be an entity or its name, not {}", name, value.describe()),
                    "write thing:call() with a colon, or pass what game.find() returns"};
  }
  if (!world_.alive(*entity)) {
    throw CallError{fmt::format("{} has been destroyed, or is in another room", name), "test its .alive first"};
  }
  return *entity;
}

Entity Arguments::receiver() {
  return !values_.empty() && values_[0].as<Entity>() != nullptr ? entity("entity") : Entity{};
}

Vec3 Arguments::place(std::string_view name) {
  const bool is_entity =
      !values_.empty() && (values_[0].as<Entity>() != nullptr || values_[0].as<std::string>() != nullptr);
  return is_entity ? world_.transform(entity(name)).position : next<Vec3>(name, level_extent);
}

}  // namespace gambol::world
