#include "gambol/hud/hud.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"

namespace gambol::hud {
namespace {

using world::World;

constexpr std::ptrdiff_t max_notices_of_a_kind = 100;
constexpr float completed_objective_s = 4.0f;
constexpr Range tick_range{0.0, 1e15};

Hud* changeable_hud(World& world) { return world.all<Hud>().empty() ? nullptr : world.all<Hud>().data(); }

Notice* find_notice(World& world, NoticeKind kind, std::string_view id, Entity speaker) {
  Hud* hud = changeable_hud(world);
  if (hud == nullptr || kind == NoticeKind::Popup) return nullptr;
  const auto match = std::ranges::find_if(hud->notices, [&](const Notice& notice) {
    return notice.kind == kind && notice.id == id && (kind != NoticeKind::Bubble || notice.over == speaker);
  });
  return match != hud->notices.end() ? &*match : nullptr;
}

void remove_faded_notices(World& world) {
  for (Hud& hud : world.all<Hud>()) {
    std::erase_if(hud.notices, [&](const Notice& notice) {
      return notice.has_ended(world.tick() - Notice::fade_ticks) || (notice.over && !world.exists(notice.over));
    });
  }
}

}  // namespace

std::span<const std::string_view> enum_names(NoticeKind /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"objective", "hint", "subtitle", "prompt", "bubble", "marker", "popup", "ending"});
  return names;
}

float Notice::opacity(std::int64_t tick) const {
  // A popup tells of this very moment, so it does not fade in.
  const std::int64_t risen =
      kind == NoticeKind::Popup
          ? fade_ticks
          : std::min<std::int64_t>(std::min(tick, end_tick.value_or(tick)) - began_tick + 1, fade_ticks);
  const std::int64_t fallen = has_ended(tick) ? tick - *end_tick : 0;
  return std::max(static_cast<float>(risen - fallen) / fade_ticks, 0.0f);
}

void Notice::visit_fields(FieldVisitor& visit) {
  visit("kind", kind);
  visit("id", id);
  visit("text", text);
  visit("speaker", speaker);
  visit("over", over);
  visit("position", position);
  visit("icon", icon);
  visit("color", color);
  visit("progress", progress, zero_to_one);
  visit("words", words, non_negative);
  visit("done", done);
  visit("room", room);
  visit("began_tick", began_tick, tick_range);
  visit("end_tick", end_tick, tick_range);
}

void Hud::visit_fields(FieldVisitor& visit) {
  visit("visible", visible);
  visit("shown", shown);
  visit("notices", notices);
}

const Hud* hud_of(const World& world) { return world.all<Hud>().empty() ? nullptr : world.all<Hud>().data(); }

void show(World& world, Notice notice, std::optional<float> duration_s) {
  Hud* hud = changeable_hud(world);
  if (hud == nullptr) return;
  notice.room = world.room().name;
  notice.began_tick = world.tick();
  notice.end_tick.reset();
  if (duration_s) notice.end_tick = world.tick() + std::max<std::int64_t>(world::to_ticks(*duration_s), 1);
  if (notice.progress) notice.progress = std::clamp(*notice.progress, 0.0f, 1.0f);

  if (Notice* old = find_notice(world, notice.kind, notice.id, notice.over)) {
    if (old->text.key == notice.text.key) notice.began_tick = old->began_tick;
    *old = std::move(notice);
    return;
  }
  if (std::ranges::count(hud->notices, notice.kind, &Notice::kind) >= max_notices_of_a_kind)
    hud->notices.erase(std::ranges::find(hud->notices, notice.kind, &Notice::kind));
  hud->notices.push_back(std::move(notice));
}

void hide(World& world, NoticeKind kind, std::string_view id, Entity speaker) {
  Notice* notice = find_notice(world, kind, id, speaker);
  if (notice != nullptr && !notice->has_ended(world.tick())) notice->end_tick = world.tick();
}

bool complete_objective(World& world, std::string_view id) {
  Notice* objective = find_notice(world, NoticeKind::Objective, id, {});
  if (objective == nullptr || objective->done || objective->has_ended(world.tick())) return false;
  objective->done = true;
  objective->end_tick = world.tick() + world::to_ticks(completed_objective_s);
  return true;
}

Result<> set_visible(World& world, std::string_view element, bool visible) {
  Hud* hud = changeable_hud(world);
  if (hud == nullptr) return {};
  const std::vector<std::string> known = keys_of(hud->def->tables);
  if (element.empty()) {
    hud->visible = visible;
  } else if (std::ranges::count(known, element) > 0) {
    hud->shown[std::string{element}] = visible;
  } else {
    return fail({}, fmt::format("the HUD has no element named '{}'", element),
                suggest_name(element, known, "add it to [hud] in game.toml"));
  }
  return {};
}

float height_of(const World& world, Entity entity) {
  const auto* model = world.get<world::Model>(entity);
  return model != nullptr && !model->def->bounds.empty() ? model->def->bounds.max.y : 0.0f;
}

void register_parts(world::Registry& registry) {
  registry.add_game_component<Text>();
  registry.add_game_component<Theme>();
  registry.add_game_component<Menus>();
  registry.add_game_component<Hud>();
  registry.add_system(world::Phase::Input, "hud", remove_faded_notices);
  register_element_keys(registry);
  register_hud_calls(registry);
}

}  // namespace gambol::hud
