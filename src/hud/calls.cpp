#include <fmt/format.h>

#include "gambol/hud/hud.hpp"
#include "gambol/hud/theme.hpp"
#include "parts.hpp"

namespace gambol::hud {
namespace {

using world::Arguments;
using world::or_call_error;

std::optional<float> usual_duration_s(NoticeKind kind) {
  switch (kind) {
    case NoticeKind::Hint: return 6.0f;
    case NoticeKind::Subtitle:
    case NoticeKind::Bubble: return 4.0f;
    case NoticeKind::Popup: return 0.9f;
    default: return std::nullopt;
  }
}

/// A number is as good as its digits.
std::string read_text_key(Arguments& arguments, const world::World& world) {
  const auto text = arguments.next<Value>("text");
  if (const auto number = text.number()) return number_text(*number);
  return Arguments{world, {&text, 1}}.next<std::string>("text");
}

/// Takes the table of options that ends each call, and shows the notice.
Value show_with_options(world::World& world, Arguments& arguments, Notice notice) {
  using enum NoticeKind;
  const auto is = [&](auto... kinds) { return ((notice.kind == kinds) || ...); };
  std::optional<float> duration_s = usual_duration_s(notice.kind);
  NameMap<Value> values;
  Value over;
  arguments.next_or("options", FieldList{[&](FieldVisitor& visit) {
                      visit("values", values);
                      if (!is(Ending)) visit("duration_s", duration_s, {0.0, 1e7});
                      if (is(Subtitle, Marker, Popup)) visit("color", notice.color);
                      if (is(Subtitle)) visit("speaker", notice.speaker);
                      if (is(Subtitle, Bubble)) visit("words", notice.words, non_negative);
                      if (is(Objective, Prompt)) visit("progress", notice.progress);
                      if (is(Prompt)) visit("over", over);
                      if (is(Marker)) visit("text", notice.text.key);
                      if (is(Marker, Hint)) visit("icon", notice.icon);
                    }});
  notice.text.values = Value::table({values.begin(), values.end()});
  if (!over.is_null()) notice.over = Arguments{world, {&over, 1}}.entity("over");
  or_call_error(def_of<Text>(world.game()).check(notice.text));
  or_call_error(def_of<Text>(world.game()).check({notice.speaker}));
  or_call_error(def_of<Theme>(world.game()).check_icon(notice.icon));
  show(world, std::move(notice), duration_s == 0.0f ? std::nullopt : duration_s);
  return {};
}

/// Takes what tells a notice from others of its kind.
Notice read_identity(NoticeKind kind, world::World& world, Arguments& arguments) {
  Notice notice{kind};
  if (kind == NoticeKind::Bubble) notice.over = arguments.entity("entity");
  if (kind == NoticeKind::Objective || kind == NoticeKind::Marker) notice.id = arguments.next<std::string>("id");
  if (kind == NoticeKind::Prompt) {
    notice.id = arguments.next<std::string>("control");
    or_call_error(check_control(notice.id, world.game()));
  }
  return notice;
}

void read_place(Notice& notice, world::World& world, Arguments& arguments) {
  const auto place = arguments.next<Value>("place");
  Arguments own{world, {&place, 1}};
  if (place.as<Entity>() != nullptr || place.as<std::string>() != nullptr) {
    notice.over = own.entity("place");
  } else {
    notice.position = own.place("place");
  }
}

template <NoticeKind Kind>
Value call_show(world::World& world, Arguments& arguments) {
  Notice notice = read_identity(Kind, world, arguments);
  notice.text.key = read_text_key(arguments, world);
  return show_with_options(world, arguments, std::move(notice));
}

template <NoticeKind Kind>
Value call_hide(world::World& world, Arguments& arguments) {
  const Notice notice = read_identity(Kind, world, arguments);
  hide(world, Kind, notice.id, notice.over);
  return {};
}

Value call_show_marker(world::World& world, Arguments& arguments) {
  Notice notice = read_identity(NoticeKind::Marker, world, arguments);
  read_place(notice, world, arguments);
  return show_with_options(world, arguments, std::move(notice));
}

Value call_show_popup(world::World& world, Arguments& arguments) {
  Notice notice{NoticeKind::Popup};
  read_place(notice, world, arguments);
  // It stays where it began, since what it tells of may be the entity's end.
  if (const Entity over = std::exchange(notice.over, {}))
    notice.position = world.transform(over).position + y_axis * height_of(world, over);
  notice.text.key = read_text_key(arguments, world);
  return show_with_options(world, arguments, std::move(notice));
}

Value call_complete_objective(world::World& world, Arguments& arguments) {
  return complete_objective(world, arguments.next<std::string>("id"));
}

template <bool Visible>
Value call_set_visible(world::World& world, Arguments& arguments) {
  or_call_error(set_visible(world, arguments.next_or<std::string>("element", ""), Visible));
  return {};
}

Value call_notices(world::World& world, Arguments& arguments) {
  const auto kind = arguments.next<NoticeKind>("kind");
  Value::List found;
  if (hud_of(world) == nullptr) return found;
  for (const Notice& notice : hud_of(world)->notices) {
    if (notice.kind == kind && !notice.has_ended(world.tick())) found.push_back(to_value(notice));
  }
  return found;
}

}  // namespace

void register_hud_calls(world::Registry& registry) {
  using enum world::Call::Effect;
  using enum NoticeKind;
  registry.add_call({"show_objective", Changes, call_show<Objective>});
  registry.add_call({"complete_objective", Changes, call_complete_objective});
  registry.add_call({"hide_objective", Changes, call_hide<Objective>});
  registry.add_call({"show_hint", Changes, call_show<Hint>});
  registry.add_call({"hide_hint", Changes, call_hide<Hint>});
  registry.add_call({"show_subtitle", Changes, call_show<Subtitle>});
  registry.add_call({"hide_subtitle", Changes, call_hide<Subtitle>});
  registry.add_call({"show_prompt", Changes, call_show<Prompt>});
  registry.add_call({"hide_prompt", Changes, call_hide<Prompt>});
  registry.add_call({"show_bubble", Changes, call_show<Bubble>});
  registry.add_call({"hide_bubble", Changes, call_hide<Bubble>});
  registry.add_call({"show_marker", Changes, call_show_marker});
  registry.add_call({"hide_marker", Changes, call_hide<Marker>});
  registry.add_call({"show_popup", Changes, call_show_popup});
  registry.add_call({"show_ending", Changes, call_show<Ending>});
  registry.add_call({"show_hud", Changes, call_set_visible<true>});
  registry.add_call({"hide_hud", Changes, call_set_visible<false>});
  registry.add_call({"notices", Looks, call_notices});
}

}  // namespace gambol::hud
