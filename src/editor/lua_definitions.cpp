#include "lua_definitions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "schemas.hpp"

namespace gambol::editor {
namespace {

std::string lua_string(const std::string& text) { return Json(valid_utf8(text)).dump(); }

std::string one_line(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
  return text;
}

std::string either_of(const std::vector<std::string>& words) {
  std::vector<std::string> quoted;
  std::ranges::transform(words, std::back_inserter(quoted), lua_string);
  return fmt::format("{}", fmt::join(quoted, "|"));
}

std::string lua_type(const Shape& shape) {
  switch (shape.kind) {
    case Shape::Kind::Flag: return "boolean";
    case Shape::Kind::Integer: return "integer";
    case Shape::Kind::Floats: return shape.count == 1 ? "number" : (shape.count == 3 ? "Vec" : "number[]");
    case Shape::Kind::Choice: return either_of(shape.choices);
    case Shape::Kind::Text: return "string";
    case Shape::Kind::Color: return "Color";
    case Shape::Kind::Entity: return "Entity?";
    case Shape::Kind::List: return fmt::format("({})[]", lua_type(shape.each.front()));
    case Shape::Kind::Table: return "table";
    case Shape::Kind::Any: break;
  }
  return "any";
}

/// Every prefab that has the component is asked, since its fields may follow from its Def, as a pool's does.
std::optional<NameMap<Shape>> state_fields(const world::Registry::ComponentType& type, const world::GameDef& game) {
  std::optional<NameMap<Shape>> fields;
  for (const auto& [id, prefab] : game.prefabs) {
    const auto part = std::ranges::find(prefab->parts, type.key, &world::Prefab::Part::key);
    if (part == prefab->parts.end() || prefab->incomplete) continue;
    const Entity scratch{0, 1};
    const auto pool = type.make_pool();
    pool->add(scratch, part->def.get());
    if (!fields) fields.emplace();
    for (Shape& field : shape_of([&](FieldVisitor& visit) { pool->visit(scratch, visit); }, 1).members)
      fields->try_emplace(field.name, field);
  }
  return fields;
}

std::string component_class(const world::Registry::ComponentType& type, const world::GameDef* game,
                            const Notes& notes) {
  std::string text = fmt::format("\n---@class component.{}\n", type.name);
  const auto add_field = [&](const Shape& field, std::string_view remark) {
    text += fmt::format("---@field {} {} # {}{}\n", field.name, lua_type(field), remark,
                        one_line(notes.meaning(fmt::format("{}.{}", type.name, field.name))));
  };
  const std::optional<NameMap<Shape>> state = game != nullptr ? state_fields(type, *game) : std::nullopt;
  // State that a component's description leaves out is its own business, and may change in any release.
  const bool is_described = !notes.meaning(type.name).empty();
  for (const auto& [name, field] : state.value_or(NameMap<Shape>{})) {
    if (!is_described || !notes.meaning(fmt::format("{}.{}", type.name, name)).empty()) add_field(field, "");
  }
  const Shape def = shape_of_def(type);
  for (const Shape& key : def.members) {
    if (!state || !state->contains(key.name)) add_field(key, state ? "Constant. " : "");
  }
  if (!state || !def.each.empty()) text += "---@field [string] any\n";
  return text;
}

}  // namespace

std::string lua_definitions(const world::Registry& registry, const world::GameDef* game, const Notes& notes,
                            std::string_view stock_definitions) {
  std::string text = "---@meta\n-- `gambol editor` makes this file, for this game.\n\n";
  for (const auto& [kind, names] : notes.names)
    text += fmt::format("---@alias {} string{}{}\n", kind, names.empty() ? "" : "|", either_of(names));

  for (const auto& type : registry.components()) text += component_class(type, game, notes);

  text += "\n---@class Entity\n";
  for (const auto& type : registry.components())
    text += fmt::format("---@field {0} component.{0} # {1}\n", type.name, one_line(notes.meaning(type.name)));

  std::string calls;
  for (const world::Call& call : registry.calls()) {
    if (stock_definitions.find(fmt::format("function game.{}(", call.name)) != std::string_view::npos) continue;
    calls += fmt::format("---@field {} fun(...): any # {}\n", call.name,
                         one_line(notes.meaning(fmt::format("call:{}", call.name))));
  }
  return fmt::format("{0}{1}\n---@class Game\n{1}", text, calls);
}

}  // namespace gambol::editor
