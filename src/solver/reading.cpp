#include "reading.hpp"

#include <fmt/format.h>

#include "gambol/core/field_io.hpp"

namespace gambol::solver {
namespace {

const world::Prefab::Part* part_named(const world::GameDef& game, const world::Prefab& prefab,
                                      std::string_view component) {
  for (const world::Prefab::Part& part : prefab.parts) {
    if (game.registry.components()[part.type].name == component) return &part;
  }
  return nullptr;
}

}  // namespace

Value definition_of(const world::GameDef& game, const world::Prefab& prefab, std::string_view component) {
  const auto* part = part_named(game, prefab, component);
  if (part == nullptr) return {};
  return write_fields(
      [&](FieldVisitor& visit) { game.registry.components()[part->type].visit_def(part->def.get(), visit); });
}

Value state_of(world::World& world, Entity entity, std::string_view component) {
  const auto* part = part_named(world.game(), *world.info(entity).prefab, component);
  if (part == nullptr) return {};
  return write_fields([&](FieldVisitor& visit) { world.pool(part->type).visit(entity, visit); });
}

bool has_component(const world::World& world, Entity entity, std::string_view component) {
  return part_named(world.game(), *world.info(entity).prefab, component) != nullptr;
}

std::string text_of(const Value& value, std::string_view fallback) {
  const auto* text = value.as<std::string>();
  return text != nullptr ? *text : std::string{fallback};
}

std::string place_text(const Vec3& place) {
  const Vec3 rounded = glm::round(place * 10.0f) / 10.0f + 0.0f;  // The sum turns -0 into 0.
  return fmt::format("{:g}, {:g}, {:g}", rounded.x, rounded.y, rounded.z);
}

NameMap<Binding> bindings_of(const world::GameDef& game) {
  NameMap<Binding> bindings;
  const Value actions = definition_of(game, *game.player, "actions");
  for (const auto& [name, keys] : actions.members()) {
    const input::ControlBits control = game.controls.bit(text_of(keys["control"]));
    if (control == 0) continue;
    const std::string mode = text_of(keys["mode"]);
    const bool locked = keys["locked"] == Value{true} || keys["locked"].number() == 1.0;
    bindings.try_emplace(text_of(keys["kind"], name),
                         Binding{name, control, mode == "hold" || mode == "while_held", locked, keys});
  }
  return bindings;
}

}  // namespace gambol::solver
