#include "schemas.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/content/file_keys.hpp"
#include "gambol/world/table_keys.hpp"

namespace gambol::editor {
namespace {

constexpr std::string_view reference_start = "#/definitions/";

Json refer_to(std::string_view table) { return {{"$ref", fmt::format("{}{}", reference_start, table)}}; }
Json any_of(std::vector<Json> forms) { return {{"anyOf", std::move(forms)}}; }
Json list_of(Json item) { return {{"type", "array"}, {"items", std::move(item)}}; }

/// The limits of a default Range only guard against overflow, and would be noise to an author.
Json number_in(const char* type, Range range) {
  Json number{{"type", type}};
  if (range.low > Range{}.low) number["minimum"] = json_of(range.low);
  if (range.high < Range{}.high) number["maximum"] = json_of(range.high);
  return number;
}

Json floats_in(std::size_t count, Range range) {
  Json one = number_in("number", range);
  if (count == 1) return one;
  Json all = list_of(one);
  all["minItems"] = all["maxItems"] = count;
  return range.one_for_all ? any_of({all, one}) : all;
}

Json any_color() {
  Json color = any_of({{{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}}, floats_in(3, {0.0, 16.0})});
  color["format"] = "color";
  return color;
}

/// The names so far are offered and not required, so that what is added later is no error.
Json any_name(std::string_view kind, const std::vector<std::string>& names = {}) {
  Json name{{"type", "string"}, {"format", kind}};
  if (!names.empty()) name["anyOf"] = Json::array({{{"enum", names}}, true});
  return name;
}

/// A type as stock/editor/types.toml writes it.
Json parse_type(std::string_view type, const Notes& notes) {
  constexpr std::string_view separator = " | ";
  if (type.find(separator) != std::string_view::npos) {
    std::vector<Json> forms;
    for (std::size_t start = 0; start < type.size();) {
      const std::size_t end = std::min(type.find(separator, start), type.size());
      forms.push_back(parse_type(type.substr(start, end - start), notes));
      start = end + separator.size();
    }
    return any_of(std::move(forms));
  }
  const std::string_view inner = type.substr(0, type.size() - 2);
  if (type.ends_with("[]")) return list_of(parse_type(inner, notes));
  if (type.ends_with("{}")) return {{"type", "object"}, {"additionalProperties", parse_type(inner, notes)}};
  if (type == "string" || type == "number" || type == "boolean") return {{"type", type}};
  if (type == "false") return {{"const", false}};
  if (type == "color") return any_color();
  if (type == "entity_name" || type == "signal") return any_name(type);
  if (type == "any") return {{"$comment", "any"}};
  if (const auto names = notes.names.find(type); names != notes.names.end()) return any_name(type, names->second);
  return refer_to(type);
}

/// Taplo offers each form of a key by itself, and with that form's own description.
void set_description(Json& schema, const std::string& description) {
  if (description.empty() || !schema.is_object()) return;
  schema["description"] = description;
  if (!schema.contains("anyOf")) return;
  for (Json& form : schema["anyOf"]) set_description(form, description);
}

/// Adds to `found` each table that `schema` refers to, however indirectly.
void gather_tables(const Json& schema, const NameMap<Json>& tables, Json& found) {
  if (const auto reference = schema.find("$ref"); reference != schema.end()) {
    const std::string name = reference->get<std::string>().substr(reference_start.size());
    if (found.contains(name)) return;
    const auto table = tables.find(name);
    found[name] = table != tables.end() ? table->second : Json::object();  // A registry may lack a mechanic.
    if (table != tables.end()) gather_tables(table->second, tables, found);
  } else if (schema.is_structured()) {
    for (const Json& part : schema) gather_tables(part, tables, found);
  }
}

/// False drops what was inherited, and true asks for the defaults.
Json table_or_flag() { return Json::array({"object", "boolean"}); }

Json has_kind(const Json& kind) {
  return {{"type", "object"}, {"required", {"kind"}}, {"properties", {{"kind", kind}}}};
}

}  // namespace

Shape shape_of_def(const world::Registry::ComponentType& type) {
  return shape_of([&](FieldVisitor& visit) { type.visit_def(type.make_def().get(), visit); });
}

Schemas::Schemas(const world::Registry& registry, const Notes& notes) : notes_(notes) {
  for (const auto& [name, type] : notes.aliases) tables_[name] = parse_type(type, notes);
  add_tables(registry);

  tables_["game"] = describe(shape_of_fields(content::visit_game_keys), "game");
  tables_["prefab"] = describe({.kind = Shape::Kind::Table}, "prefab");
  tables_["level"] = describe(shape_of_fields(content::visit_level_keys), "level");
  tables_["entry"] = describe(shape_of_fields(content::visit_entry_keys), "entry");
  Json components = Json::object();
  for (const auto& type : registry.components()) {
    const std::string name{type.name};
    // A user's component may well be named like a kind of file, such as `status`.
    const std::string table = tables_.contains(name) ? "component:" + name : name;
    (tables_[table] = describe(shape_of_def(type), name))["type"] = table_or_flag();
    (type.game_wide ? tables_["game"]["properties"] : components)[name] = refer_to(table);
  }
  tables_["prefab"]["properties"].update(components);
  components["tags"] = tables_["prefab"]["properties"]["tags"];
  add_entries(components);
}

void Schemas::add_tables(const world::Registry& registry) {
  NameMap<std::vector<Shape>> families;
  const auto add_kind = [&](const std::string& family, std::string_view kind, const FieldWalk& walk) {
    families[family].emplace_back(shape_of_fields(walk)).name = kind;
  };
  for (const world::TableKeys* keys : registry.extensions<world::TableKeys>()) {
    if (keys->kind.empty()) {
      tables_[keys->name] = describe(shape_of_fields(keys->walk), keys->name);
    } else {
      add_kind(keys->name, keys->kind, keys->walk);
    }
  }
  for (const auto& kind : registry.action_kinds())
    add_kind("action", kind.name, [&](FieldVisitor& visit) { kind.visit_settings(kind.make_settings().get(), visit); });
  for (const auto& [family, kinds] : families) add_kinds(family, kinds);
}

/// An entry's kind is its `kind`, else its name, else one that it inherits. In the last case any kind's keys may do.
/// Editors complete from `anyOf`, but give a clear message only for what fails under an `if`, so there are both.
void Schemas::add_kinds(const std::string& family, const std::vector<Shape>& kinds) {
  Json& any_kind = tables_[family];
  const Json shared = any_kind["properties"];
  Json by_name = Json::object();
  Json checks = Json::array();
  std::vector<std::string> names;
  NameMap<std::vector<std::string>> takers;
  for (const Shape& kind : kinds) {
    const std::string table = fmt::format("{}:{}", family, names.emplace_back(kind.name));
    Json& own = tables_[table] = describe(kind, table);
    for (const Shape& member : kind.members) takers[member.name].push_back(kind.name);
    own["properties"].update(shared);
    own["properties"]["kind"]["const"] = kind.name;
    checks.push_back({{"if", has_kind({{"const", kind.name}})}, {"then", refer_to(table)}});
    own["type"] = table_or_flag();
    by_name[kind.name] = {{"anyOf", Json::array({refer_to(table), true})},
                          {"if", has_kind(true)},
                          {"then", refer_to(family)},
                          {"else", refer_to(table)}};
  }
  any_kind["properties"]["kind"]["enum"] = names;
  for (const auto& [key, kind_names] : takers) {
    Json& property = any_kind["properties"][key] = Json::object();
    if (kind_names.size() == 1) property = tables_[fmt::format("{}:{}", family, kind_names[0])]["properties"][key];
    const std::string meaning = kind_names.size() == 1 ? property.value("description", "") : "";
    set_description(property, fmt::format("For the kind {}. {}", fmt::join(kind_names, ", "), meaning));
  }
  any_kind["type"] = table_or_flag();
  any_kind["if"] = true;  // Taplo offers no keys from a table that has an `allOf` of its own.
  any_kind["then"]["allOf"] = std::move(checks);
  tables_[family + "_table"] = {
      {"type", table_or_flag()}, {"properties", by_name}, {"additionalProperties", refer_to(family)}};
}

void Schemas::add_entries(const Json& components) {
  for (const std::string_view kind : content::entry_kinds()) {
    const std::string table = fmt::format("entry:{}", kind);
    Json& entry = tables_[table] = tables_["entry"];
    for (const auto& [component, keys] : content::entry_shorthands(kind)) {
      for (const std::string& key : keys) entry["properties"][key] = tables_[component]["properties"][key];
    }
    entry["properties"].update(components);
    // One table will do for a list of one.
    tables_["level"]["properties"][std::string{kind}] = {{"description", notes_.meaning(table)},
                                                         {"type", {"array", "object"}},
                                                         {"items", refer_to(table)},
                                                         {"if", {{"type", "object"}}},
                                                         {"then", refer_to(table)}};
  }
}

Json Schemas::for_file(const std::string& table) const {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Gambol " + table}};
  Json definitions = Json::object();
  gather_tables(refer_to(table), tables_, definitions);
  schema.update(definitions[table]);
  schema["definitions"] = std::move(definitions);
  return schema;
}

Value Schemas::default_of(const Shape& shape, const std::string& path) const {
  const Value* stock = &notes_.defaults;
  for (std::size_t start = path.starts_with("game.") ? path.find('.') + 1 : 0; start < path.size();) {
    const std::size_t end = std::min(path.find('.', start), path.size());
    stock = &(*stock)[path.substr(start, end - start)];
    start = end + 1;
  }
  return stock->is_null() || stock->as<Value::Table>() != nullptr ? shape.usual : *stock;
}

Json Schemas::describe(const Shape& shape, const std::string& path) const {
  const std::string* type = notes_.type(path);
  const bool droppable = type != nullptr && *type == "table or false";
  Json schema = type != nullptr && !droppable ? parse_type(*type, notes_) : describe_form(shape, path);
  if (droppable) schema.update({{"type", table_or_flag()}, {"not", {{"const", true}}}});
  std::string description = notes_.meaning(path);
  if (const Value usual = default_of(shape, path); !usual.is_null() && !shape.name.empty()) {
    schema["default"] = json_of(usual);
    description += fmt::format("{}Default: {}.", description.empty() ? "" : " ", schema["default"].dump());
  }
  set_description(schema, description);
  return schema;
}

Json Schemas::describe_form(const Shape& shape, const std::string& path) const {
  switch (shape.kind) {
    case Shape::Kind::Flag: return {{"type", "boolean"}};
    case Shape::Kind::Integer: return number_in("integer", shape.range);
    case Shape::Kind::Floats: return floats_in(shape.count, shape.range);
    case Shape::Kind::Choice: return {{"type", "string"}, {"enum", shape.choices}};
    case Shape::Kind::Text: return {{"type", "string"}};
    case Shape::Kind::Color: return any_color();
    case Shape::Kind::List: return list_of(describe_form(shape.each.front(), path));
    case Shape::Kind::Table: return describe_table(shape, path);
    case Shape::Kind::Entity:
    case Shape::Kind::Any: break;
  }
  return Json::object();
}

Json Schemas::describe_table(const Shape& shape, const std::string& path) const {
  Json keys = Json::object();
  if (const auto more = notes_.more_keys.find(path); more != notes_.more_keys.end()) {
    for (const auto& [key, type] : more->second)
      set_description(keys[key] = parse_type(type, notes_), notes_.meaning(fmt::format("{}.{}", path, key)));
  }
  for (const Shape& member : shape.members) keys[member.name] = describe(member, path + "." + member.name);
  return {{"type", "object"},
          {"properties", std::move(keys)},
          {"additionalProperties", shape.each.empty() ? Json(false) : describe(shape.each.front(), path + ".NAME")}};
}

}  // namespace gambol::editor
