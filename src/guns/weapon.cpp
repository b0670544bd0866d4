#include <algorithm>

#include <fmt/format.h>

#include "gambol/combat/names.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "parts.hpp"

namespace gambol::guns {
namespace {

constexpr Range round_count{0.0, 1e6};
constexpr Range on_a_gun_m{-10.0, 10.0};

void add_weapon_words(const world::Prefab& prefab, std::vector<std::string>& words) {
  const WeaponDef* def = prefab.def<Weapon>();
  if (def == nullptr) return;
  words.push_back(prefab.name);
  words.insert(words.end(), def->hit.tags.begin(), def->hit.tags.end());
}

void check_weapon_icon(const std::string& icon, world::Linker& linker) {
  std::vector<std::string> known;
  for (const std::string& path : linker.list("icons", ".png")) known.push_back(Path{path}.stem().string());
  if (icon.empty() || std::ranges::count(known, icon) > 0) return;
  linker.error("icon", fmt::format("no icon named '{}'", icon),
               suggest_name(icon, known, fmt::format("add icons/{}.png", icon)));
}

}  // namespace

void GunPose::visit_fields(FieldVisitor& visit) {
  visit("offset_m", offset_m, on_a_gun_m);
  visit("rotation_deg", rotation_deg, {-360.0, 360.0});
}

float WeaponDef::falloff_at(float distance_m) const {
  if (distance_m <= falloff_m.x) return 1.0f;
  if (distance_m >= falloff_m.y) return falloff_to;
  return glm::mix(1.0f, falloff_to, (distance_m - falloff_m.x) / (falloff_m.y - falloff_m.x));
}

void WeaponDef::visit_fields(FieldVisitor& visit) {
  visit("hit", hit);
  visit("pellets", pellets, {1.0, 100.0});
  visit("shots_per_s", shots_per_s, {0.01, world::ticks_per_second});
  visit("spread_deg", spread_deg, {0.0, 45.0});
  visit("hip_spread_deg", hip_spread_deg, {0.0, 45.0});
  visit("range_m", range_m, {0.1, 1e4});
  visit("falloff_m", falloff_m, {0.0, 1e4});
  visit("falloff_to", falloff_to, zero_to_one);
  visit("recoil_deg", recoil_deg, {0.0, 30.0});
  visit("noise_m", noise_m, {0.0, 1e4});
  visit("ammo", ammo);
  visit("magazine", magazine, {1.0, round_count.high});
  visit("rounds", rounds, round_count);
  visit("load_rounds", load_rounds, {1.0, round_count.high});
  visit("load_s", load_s, {tick_s, 600.0});
  visit("icon", icon);
  visit("muzzle_m", muzzle_m, on_a_gun_m);
  visit("support_m", support_m, on_a_gun_m);
  visit("two_handed", two_handed);
  visit("holster", holster);
  visit("holstered", holstered);
  visit("lowered", lowered);
  visit("running", running);
  visit("aimed", aimed);
  visit("loading", loading);
}

void WeaponDef::link(world::Linker& linker) const {
  hit.link(*linker.within("hit"));
  if (!ammo.empty()) combat::check_pool(linker, "ammo", ammo);
  if (falloff_m.x > falloff_m.y) linker.error("falloff_m", "falloff_m runs from far to near", "put the nearer first");
  if (rounds > magazine)
    linker.error("rounds", fmt::format("its magazine holds only {} rounds", magazine), "lower this, or raise magazine");
  check_weapon_icon(icon, linker);
}

void Weapon::visit_fields(FieldVisitor& visit) {
  visit("rounds", rounds, round_count);
  visit("ready_tick", ready_tick, tick_range);
}

std::optional<int> reserve_for(const World& world, Entity holder, const WeaponDef& weapon) {
  if (weapon.ammo.empty()) return std::nullopt;
  const stats::Sheet* sheet = combat::sheet_of(world, holder);
  return sheet != nullptr ? static_cast<int>(std::min<double>(sheet->held(weapon.ammo), round_count.high)) : 0;
}

void register_weapons(world::Registry& registry) {
  registry.add_component<Weapon>();
  registry.add_extension(combat::DamageWords{add_weapon_words});
}

}  // namespace gambol::guns
