#include "gambol/hud/elements.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/hud/text.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/world/table_keys.hpp"
#include "parts.hpp"
#include "sources.hpp"

namespace gambol::hud {
namespace {

constexpr Range element_size{1.0, 2000.0};

/// What is read as plain values first, and made sense of afterwards.
struct Unread {
  Value kind;
  std::vector<Value> parts;
  NameMap<Value> values;
};

void visit_shared_fields(FieldVisitor& visit, ElementDef& element, Unread& unread, bool is_part) {
  visit("kind", unread.kind);
  visit("when", element.when.written);
  visit("unless", element.unless.written);
  visit("each", element.each.written);
  if (is_part) return;
  visit("anchor", element.anchor);
  visit("order", element.order);
  visit("offset_pt", element.offset_pt, {-2000.0, 2000.0});
  visit("over", element.over.written);
  visit("visible", element.visible);
}

void visit_kind_fields(FieldVisitor& visit, ElementDef& element, Unread& unread) {
  using enum ElementKind;
  const auto is = [&](auto... kinds) { return ((element.kind == kinds) || ...); };
  if (is(Row, Column)) {
    visit("parts", unread.parts);
    visit("gap_pt", element.gap_pt, {0.0, 500.0});
    visit("panel", element.panel);
    return;
  }
  visit("color", element.color.written);
  visit("size_pt", element.size_pt, {1.0, 400.0});
  if (is(Text, Bar, Objectives, Hint, Subtitle, Bubbles)) visit("width_pt", element.width_pt, element_size);
  if (is(Text, Bar, Counter)) visit("text", element.text.written);
  if (is(Text, Bar, Counter)) visit("values", unread.values);
  if (is(Bar, Counter, Icon, Crosshair)) visit("value", element.value.written);
  if (is(Bar, Counter)) visit("max", element.max.written);
  if (is(Bar, Counter, Icon)) visit("icon", element.icon.written);
  if (is(Bar)) visit("numbers", element.numbers);
  if (is(Portrait)) visit("entity", element.entity.written);
  if (is(Icon)) {
    visit("left_s", element.left_s.written);
    visit("duration_s", element.duration_s.written);
    visit("control", element.control);
  }
}

class ElementReader {
 public:
  explicit ElementReader(world::Linker& linker) : linker_(linker) {}

  std::optional<ElementDef> read(const std::string& name, const Value& table, bool is_part, bool has_item) {
    ElementDef element{name};
    if (!read_kind(element, table, is_part)) return std::nullopt;
    Unread unread;
    FieldList fields{[&](FieldVisitor& visit) {
      visit_shared_fields(visit, element, unread, is_part);
      visit_kind_fields(visit, element, unread);
    }};
    if (table != Value{true}) from_value(table, fields, linker_.diagnostics(), {"hud." + name});
    for (const auto& [key, written] : unread.values) element.values[key].written = written;

    link_path("each", element.each, has_item);
    has_item = has_item || element.each.given();
    link_sources(element, has_item);
    check_needs(element, table);
    for (const Value& part : unread.parts) {
      if (auto read_part = read(name + ".parts", part, true, has_item)) element.parts.push_back(std::move(*read_part));
    }
    return element;
  }

 private:
  void report(const Value& culprit, const Result<>& result) {
    if (!result) linker_.diagnostics().error({culprit.origin(), result.error().cause, result.error().fix});
  }

  bool read_kind(ElementDef& element, const Value& table, bool is_part) {
    if (const Value* given = table.find("kind"))
      return from_value(*given, element.kind, linker_.diagnostics(), {"hud." + element.name + ".kind"});
    if (!is_part && from_value(Value{element.name}, element.kind)) return true;
    report(table, fail({}, fmt::format("hud.{} does not say what kind of element it is", element.name),
                       "write it as a table with a kind, such as { kind = \"bar\" }"));
    return false;
  }

  /// For a key that only a path makes sense of.
  void link_path(std::string_view key, Source& source, bool has_item) {
    if (!source.given() || link_source(source, has_item, linker_)) return;
    const auto* text = source.written.as<std::string>();
    report(source.written, fail({}, fmt::format("{} must be a path, not {}", key, source.written.describe()),
                                fmt::format("start it with @, like \"@{}\"", text != nullptr ? *text : "player")));
  }

  /// For a key that takes a path or a T. Returns the constant, if it is one and is sound.
  template <class T>
  std::optional<T> link_either(std::string_view key, Source& source, bool has_item) {
    if (!source.given() || link_source(source, has_item, linker_)) return std::nullopt;
    if (std::is_same_v<T, float> && source.written.as<std::string>() != nullptr) {
      link_path(key, source, has_item);
      return std::nullopt;
    }
    T constant{};
    return from_value(source.written, constant, linker_.diagnostics(), {key}) ? std::optional{constant} : std::nullopt;
  }

  void link_sources(ElementDef& element, bool has_item) {
    link_path("when", element.when, has_item);
    link_path("unless", element.unless, has_item);
    link_path("over", element.over, has_item);
    link_path("entity", element.entity, has_item);
    link_either<float>("value", element.value, has_item);
    link_either<float>("max", element.max, has_item);
    link_either<float>("left_s", element.left_s, has_item);
    link_either<float>("duration_s", element.duration_s, has_item);
    link_either<Color>("color", element.color, has_item);
    if (const auto icon = link_either<std::string>("icon", element.icon, has_item))
      report(element.icon.written, def_of<Theme>(&linker_.prefab()).check_icon(*icon));

    Value given = Value::table();
    for (auto& [key, source] : element.values) {
      link_source(source, has_item, linker_);
      given.set(key, source.written);
    }
    if (const auto key = link_either<std::string>("text", element.text, has_item))
      report(element.text.written, def_of<Text>(&linker_.prefab()).check({*key, given}));
  }

  void check_needs(const ElementDef& element, const Value& table) {
    const auto need = [&](ElementKind kind, std::string_view key, std::string_view example) {
      if (element.kind != kind || table.find(key) != nullptr) return;
      report(table, fail({}, fmt::format("hud.{} has no {}", element.name, key),
                         fmt::format("add one, like {} = {}", key, example)));
    };
    need(ElementKind::Text, "text", "\"hint.jump\"");
    need(ElementKind::Bar, "value", "\"@game.state.health\"");
    need(ElementKind::Counter, "value", "\"@game.state.coins\"");
    need(ElementKind::Icon, "icon", "\"star\"");
    need(ElementKind::Portrait, "entity", "\"@player\"");
    if (!element.control.empty()) report(table["control"], check_control(element.control, linker_.game()));
  }

  world::Linker& linker_;
};

}  // namespace

std::span<const std::string_view> enum_names(ElementKind /*unused*/) {
  static constexpr auto names =
      std::to_array<std::string_view>({"row", "column", "text", "bar", "counter", "icon", "portrait", "crosshair",
                                       "objectives", "hint", "subtitle", "prompts", "bubbles", "markers", "popups"});
  return names;
}

std::span<const std::string_view> enum_names(Anchor /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"});
  return names;
}

void HudDef::link(world::Linker& linker) {
  ElementReader reader{linker};
  for (const auto& [name, table] : tables) {
    if (table == Value{false}) continue;
    if (auto element = reader.read(name, table, false, false)) elements.push_back(std::move(*element));
  }
  std::ranges::stable_sort(elements, {}, &ElementDef::order);
}

void register_element_keys(world::Registry& registry) {
  registry.add_extension(world::TableKeys{"element", [](FieldVisitor& visit) {
                                            ElementDef element;
                                            Unread unread;
                                            visit_shared_fields(visit, element, unread, false);
                                          }});
  const auto kinds = enum_names(ElementKind{});
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const auto walk = [kind](FieldVisitor& visit) {
      ElementDef element{.kind = static_cast<ElementKind>(kind)};
      Unread unread;
      visit_kind_fields(visit, element, unread);
    };
    registry.add_extension(world::TableKeys{"element", walk, std::string{kinds[kind]}});
  }
}

}  // namespace gambol::hud
