#include "gambol/hud/reading.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/core/text.hpp"
#include "gambol/world/controls.hpp"
#include "sources.hpp"

namespace gambol::hud {
namespace {

/// More could not be made out on any screen, and `each` inside `each` could otherwise make millions.
constexpr int max_widgets = 1000;

bool is_true(const Value& value) {
  return !value.is_null() && value != Value{false} && value.number() != 0.0 && value != Value{""} &&
         value != Value{Value::List{}} && value != Value::table();
}

/// The items of a list, or the members of a table. A member that is a table itself gains its `key`.
Value::List items_of(const Value& collection) {
  Value::List items = collection.items();
  for (const auto& [key, member] : collection.members()) {
    Value& item = items.emplace_back(member);
    if (member.as<Value::Table>() != nullptr && member.find("key") == nullptr) item.set("key", key);
  }
  return items;
}

class WidgetReader {
 public:
  WidgetReader(const world::World& world, const Hud& hud) : world_(world), hud_(hud), sources_(world) {}

  void add(const ElementDef& def, const Value& item, std::vector<Widget>& widgets) {
    for (const Value& each : def.each.given() ? items_of(sources_.read(def.each, item)) : Value::List{item}) {
      if (++count_ > max_widgets) return;
      if (def.when.given() && !is_true(sources_.read(def.when, each))) continue;
      if (is_true(sources_.read(def.unless, each))) continue;
      if (auto widget = read(def, each)) widgets.push_back(std::move(*widget));
    }
  }

 private:
  std::optional<Widget> read(const ElementDef& def, const Value& item) {
    const auto value = number(def.value, item);
    Widget widget{.def = &def,
                  .text = {get<std::string>(def.text, item)},
                  .value = value.value_or(0.0f),
                  .max = number(def.max, item),
                  .left_s = seconds(def.left_s, item),
                  .duration_s = seconds(def.duration_s, item),
                  .icon = get<std::string>(def.icon, item),
                  .color = get<std::optional<Color>>(def.color, item),
                  .entity = get<Entity>(def.entity, item),
                  .over = get<Entity>(def.over, item)};
    for (const auto& [key, source] : def.values) {
      Value read_value = sources_.read(source, item);
      widget.text.values.set(key, read_value.is_null() ? Value{0} : std::move(read_value));  // Nothing counted yet.
    }
    for (const ElementDef& part : def.parts) add(part, item, widget.parts);
    std::ranges::copy_if(hud_.notices, std::back_inserter(widget.notices),
                         [&](const Notice& notice) { return element_for(notice.kind) == def.kind && applies(notice); });
    if (def.over.given() && !widget.over) return std::nullopt;
    return has_content(widget, value.has_value()) ? std::optional{std::move(widget)} : std::nullopt;
  }

  static bool has_content(const Widget& widget, bool has_value) {
    switch (widget.def->kind) {
      case ElementKind::Row:
      case ElementKind::Column: return !widget.parts.empty();
      case ElementKind::Text: return !widget.text.key.empty();
      case ElementKind::Bar: return has_value;
      case ElementKind::Icon: return !widget.icon.empty();
      case ElementKind::Portrait: return static_cast<bool>(widget.entity);
      case ElementKind::Counter:
      case ElementKind::Crosshair: return true;
      default: return !widget.notices.empty();
    }
  }

  static std::optional<ElementKind> element_for(NoticeKind kind) {
    switch (kind) {
      case NoticeKind::Objective: return ElementKind::Objectives;
      case NoticeKind::Hint: return ElementKind::Hint;
      case NoticeKind::Subtitle: return ElementKind::Subtitle;
      case NoticeKind::Prompt: return ElementKind::Prompts;
      case NoticeKind::Bubble: return ElementKind::Bubbles;
      case NoticeKind::Marker: return ElementKind::Markers;
      case NoticeKind::Popup: return ElementKind::Popups;
      case NoticeKind::Ending: break;
    }
    return std::nullopt;
  }

  bool applies(const Notice& notice) const {
    if (notice.kind == NoticeKind::Prompt &&
        (world::closed_controls(world_) & world_.game().controls.bits(notice.id)) != 0)
      return false;
    return notice.over ? world_.alive(notice.over) : !notice.position || notice.room == world_.room().name;
  }

  /// A value of the wrong type counts as none: a script's state can hold anything.
  template <class T>
  T get(const Source& source, const Value& item) {
    T result{};
    return source.given() && from_value(sources_.read(source, item), result) ? result : T{};
  }

  /// A list stands for how many items it has.
  std::optional<float> number(const Source& source, const Value& item) {
    const Value value = sources_.read(source, item);
    if (const auto* list = value.as<Value::List>()) return static_cast<float>(list->size());
    const auto read_number = value.number();
    if (!read_number || std::isnan(*read_number)) return std::nullopt;
    return static_cast<float>(std::clamp(*read_number, Range{}.low, Range{}.high));
  }

  /// State counts time in ticks, and says so in its names.
  std::optional<float> seconds(const Source& source, const Value& item) {
    const auto time = number(source, item);
    const bool in_ticks = !source.path.empty() && std::ranges::count(name_words(source.path.back()), "ticks") > 0;
    return time && in_ticks ? *time * world::tick_s : time;
  }

  const world::World& world_;
  const Hud& hud_;
  SourceReader sources_;
  int count_ = 0;
};

}  // namespace

std::vector<Widget> read_hud(const world::World& world) {
  const Hud* hud = hud_of(world);
  if (hud == nullptr || !hud->visible) return {};
  std::vector<Widget> widgets;
  WidgetReader reader{world, *hud};
  for (const ElementDef& element : hud->def->elements) {
    const auto set = hud->shown.find(element.name);
    if (set != hud->shown.end() ? set->second : element.visible) reader.add(element, {}, widgets);
  }
  return widgets;
}

}  // namespace gambol::hud
