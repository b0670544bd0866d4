#include <algorithm>

#include "figure.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/effects/material.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/world/model.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr std::int64_t hit_flash_ticks = 10;
constexpr float hit_flash_glow = 1.2f;
constexpr Vec3 hit_flash_tint{1.0f, 0.45f, 0.35f};
constexpr float growth_per_s = 1.5f;

constexpr float popup_s = 0.9f;
constexpr float popup_scatter_m = 0.35f;
constexpr Color plain_number{{1.0f, 1.0f, 1.0f}};
constexpr Color boosted_number{{1.0f, 0.65f, 0.05f}};
constexpr Color players_number{{1.0f, 0.1f, 0.07f}};
constexpr Color health_number{{0.15f, 0.85f, 0.2f}};
constexpr Color other_pool_number{{0.15f, 0.45f, 1.0f}};

void show_number(World& world, Entity entity, std::string text, const Color& color) {
  if (!rules_of(world.game()).numbers) return;
  // Scattered, so that numbers in a row can all be read. It draws nothing from the world's generator.
  Random own{static_cast<std::uint64_t>(world.tick()), static_cast<std::uint64_t>(world.info(entity).serial)};
  const Vec3 aside = yaw_rotation(own.between(-pi, pi)) * z_axis * popup_scatter_m;
  hud::show(world,
            {.kind = hud::NoticeKind::Popup,
             .text = hud::Phrase::literal(std::move(text)),
             .position = crown_of(world, entity) + aside,
             .color = color},
            popup_s);
}

/// It leaves the model alone while nothing changes it, so that a script can colour it too.
void tint(World& world, Stats& own, world::Model& model) {
  const float flash = static_cast<float>(own.flash_ticks) / hit_flash_ticks;
  Vec3 color = glm::mix(Vec3{1.0f}, hit_flash_tint, std::min(flash, 1.0f));
  float opacity = presence_of(world, own.entity);
  for (const stats::Status& status : own.sheet.statuses()) {
    const StatusTraits& traits = rules_of(world.game()).traits_of(status.name);
    color = glm::min(color * traits.color.linear, 16.0f);
    opacity *= traits.opacity;
  }
  const bool plain = own.flash_ticks == 0 && color == Vec3{1.0f} && opacity == 1.0f;
  if (plain && !own.plain_look) return;

  auto* material = world.get<effects::Material>(own.entity);
  if (!own.plain_look)
    own.plain_look = material != nullptr ? Stats::PlainLook{model.color, material->opacity, material->glow}
                                         : Stats::PlainLook{model.color};
  model.color.linear = glm::min(own.plain_look->color.linear * color, 16.0f);
  if (material != nullptr) {
    material->opacity = own.plain_look->opacity * opacity;
    material->glow = own.plain_look->glow + hit_flash_glow * flash;
  }
  if (plain) own.plain_look.reset();
}

void match_particles(World& world, Stats& own, effects::Effects& picture) {
  const auto statuses = own.sheet.statuses();
  std::erase_if(own.particles, [&](const auto& playing) {
    const bool over = std::ranges::count(statuses, playing.first, &stats::Status::name) == 0;
    if (over) picture.stop(world, playing.second);
    return over;
  });
  for (const stats::Status& status : statuses) {
    const StatusTraits& traits = rules_of(world.game()).traits_of(status.name);
    if (traits.effect.empty() || own.particles.contains(status.name)) continue;
    own.particles[status.name] =
        picture.play(world, traits.effect, {}, own.entity, {.offset_m = traits.effect_offset_m});
  }
}

void update_looks(World& world) {
  effects::Effects* picture = effects::effects_of(world);
  for (Stats& own : world.all<Stats>()) {
    if (auto* model = world.get<world::Model>(own.entity)) {
      tint(world, own, *model);
      // The dead lose their statuses, but should not shrink as they fall.
      if (!own.sheet.is_dead())
        model->size =
            move_towards(model->size, std::clamp(own.sheet.value(size_stat), 0.0f, 1000.0f), growth_per_s * tick_s);
    }
    if (auto* animator = world.get<character::Animator>(own.entity))
      animator->rate = is_stopped(world, own.entity, Stop::Animation) ? 0.0f : 1.0f;
    if (picture != nullptr) match_particles(world, own, *picture);
    own.flash_ticks = std::max<std::int64_t>(own.flash_ticks - 1, 0);
  }
}

}  // namespace

void send_to_graph(World& world, Entity entity, std::string_view message) {
  if (auto* animator = world.get<character::Animator>(entity)) animator->graph.send(message);
}

bool set_graph_flag(World& world, Entity entity, std::string_view parameter, bool on) {
  auto* animator = world.get<character::Animator>(entity);
  return animator != nullptr && animator->graph.set_parameter(parameter, on ? 1.0f : 0.0f);
}

void show_damage(World& world, Entity target, const stats::Explanation& damage, bool periodic) {
  const bool boosted = damage.result() > damage.steps().front().result;
  const Color& others_color = boosted ? boosted_number : plain_number;
  show_number(world, target, hud::number_text(damage.result()),
              target == world.player() ? players_number : others_color);
  if (periodic) return;
  world.get<Stats>(target)->flash_ticks = hit_flash_ticks;
  if (!is_dead(world, target) && !is_stopped(world, target, Stop::Animation)) send_to_graph(world, target, "hurt");
}

void show_restored(World& world, Entity target, std::string_view pool, float amount) {
  show_number(world, target, "+" + hud::number_text(amount), pool == stats::health ? health_number : other_pool_number);
}

void show_over(World& world, Entity entity, const std::string& key, const Value& values) {
  const hud::Hud* shown = hud::hud_of(world);
  const auto is_fresh = [&](const hud::Notice& notice) {
    return notice.text.key == key && world.tick() - notice.began_tick < world::to_ticks(popup_s / 2);
  };
  // Hammering on a key would pile them up.
  if (shown == nullptr || std::ranges::any_of(shown->notices, is_fresh)) return;
  hud::show(world, {.kind = hud::NoticeKind::Popup, .text = {key, values}, .position = crown_of(world, entity)},
            popup_s);
}

void register_looks(world::Registry& registry) {
  registry.add_system(world::Phase::Interaction, "combat_looks", update_looks);
}

}  // namespace gambol::combat
