#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/combat/names.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/linker.hpp"
#include "parts.hpp"

namespace gambol::guns {
namespace {

constexpr float half_screen_pt = 360.0f;

bool is_gear(const world::Prefab& prefab) {
  return prefab.def<Weapon>() != nullptr || prefab.def<Flashlight>() != nullptr;
}

bool is_carried(const World& world, Entity gear) {
  return std::ranges::any_of(world.all<Shooter>(), [&](const Shooter& shooter) {
    return world.alive(shooter.entity) && (shooter.flashlight == gear || std::ranges::count(shooter.weapons, gear) > 0);
  });
}

Entity carried_like(const World& world, const Shooter& shooter, const std::string& prefab) {
  for (const Entity weapon : shooter.weapons) {
    if (world.alive(weapon) && world.info(weapon).prefab->name == prefab) return weapon;
  }
  return {};
}

/// It may destroy. Returns what the shooter then has.
Entity add_gear(World& world, Entity entity, Entity gear) {
  Shooter& shooter = *world.get<Shooter>(entity);
  if (auto* usable = world.get<interact::Interactable>(gear)) usable->enabled = false;
  if (auto* body = world.get<world::Body>(gear)) body->set_solid(world, false);
  if (auto* flashlight = world.get<Flashlight>(gear)) {
    flashlight->holder = entity;
    if (const Entity old = std::exchange(shooter.flashlight, gear); world.alive(old)) world.destroy(old);
    return gear;
  }
  if (const Entity twin = carried_like(world, shooter, world.info(gear).prefab->name)) {
    const Weapon& spare = *world.get<Weapon>(gear);
    combat::restore(world, entity, spare.def->ammo, static_cast<float>(spare.rounds));
    world.destroy(gear);
    return twin;
  }
  shooter.weapons.push_back(gear);
  return gear;
}

Entity spawn_gear(World& world, Entity entity, const std::string& prefab) {
  return combat::spawn_prefab(world, prefab, Transform{world.transform(entity)});
}

/// On its first tick, since an entity cannot spawn others while it is itself being made.
void equip(World& world, Entity entity) {
  if (std::exchange(world.get<Shooter>(entity)->equipped, true)) return;
  const ShooterDef& def = *world.get<Shooter>(entity)->def;
  std::vector<std::string> prefabs = def.weapons;
  if (!def.flashlight.empty()) prefabs.push_back(def.flashlight);
  for (const std::string& prefab : prefabs) {
    if (const Entity gear = spawn_gear(world, entity, prefab)) add_gear(world, entity, gear);
  }
  Shooter& shooter = *world.get<Shooter>(entity);
  if (!shooter.weapons.empty()) draw_weapon(world, shooter, shooter.weapons.front());
}

/// A script may have destroyed its gear, or written anything to these fields.
void forget_lost_gear(const World& world, Shooter& shooter) {
  std::erase_if(shooter.weapons, [&](Entity weapon) { return world.get<Weapon>(weapon) == nullptr; });
  if (std::ranges::count(shooter.weapons, shooter.weapon) == 0) shooter.weapon = {};
  if (world.get<Flashlight>(shooter.flashlight) == nullptr) shooter.flashlight = {};
}

void tend_gear(World& world) {
  for (std::size_t i = 0, count = world.all<Shooter>().size(); i < count; ++i) {
    const Entity entity = world.all<Shooter>()[i].entity;
    if (!world.alive(entity)) continue;
    equip(world, entity);
    forget_lost_gear(world, *world.get<Shooter>(entity));
  }
}

void fill_in_hud_fields(World& world) {
  for (Shooter& shooter : world.all<Shooter>()) {
    const Weapon* weapon = drawn_weapon(world, shooter);
    shooter.rounds = weapon != nullptr ? weapon->rounds : 0;
    shooter.magazine = weapon != nullptr ? weapon->def->magazine : 0;
    shooter.reserve = weapon != nullptr ? reserve_for(world, shooter.entity, *weapon->def) : std::nullopt;
    shooter.icon = weapon != nullptr ? weapon->def->icon : "";
    const float shown_rad = weapon != nullptr ? spread_rad(shooter, *weapon->def) + shooter.recoil_rad / 2 : 0.0f;
    const float wanted_pt = half_screen_pt * shown_rad / std::max(world.view().fov_rad / 2, 0.01f);
    shooter.spread_pt = move_towards(shooter.spread_pt, wanted_pt, 240.0f * tick_s);
  }
}

/// By its own action if it can, so that the change is seen and heard.
void switch_to(World& world, Entity entity, Entity weapon) {
  if (world.get<Shooter>(entity)->weapon == weapon) return;
  const Value arguments = Value::table({{"weapon", world.info(weapon).prefab->name}});
  for (const world::ActionEntry& entry : world::action_entries(*world.info(entity).prefab)) {
    if (entry.kind != "switch_weapon" || world::why_not(world, entity, entry.name, arguments)) continue;
    if (world::start_action(world, entity, entry.name, arguments)) return;
  }
  if (auto* shooter = world.get<Shooter>(entity); shooter != nullptr && !shooter->weapon)
    draw_weapon(world, *shooter, weapon);
}

void take_what_is_used(World& world, const world::Event& event) {
  if (event.type != "interacted") return;
  const auto* user = event.fields["entity"].as<Entity>();
  const auto* gear = event.fields["target"].as<Entity>();
  if (user == nullptr || gear == nullptr || !world.alive(*gear) || !is_gear(*world.info(*gear).prefab)) return;
  // One who is no shooter leaves it lying.
  [[maybe_unused]] const Result<Entity> taken = take_gear(world, *user, *gear);
}

Result<> check_shooter(const World& world, Entity entity) {
  if (world.get<Shooter>(entity) != nullptr) return {};
  return fail({}, "only a shooter can carry weapons", "give its prefab a [shooter] table, or inherit from 'gunner'");
}

Value call_give_weapon(World& world, world::Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  const auto prefab = arguments.next<std::string>("prefab");
  world::or_call_error(check_shooter(world, entity));
  if (!is_gear(*world::or_call_error(combat::find_prefab(world.game(), prefab))))
    throw world::CallError{fmt::format("'{}' is no weapon or flashlight", prefab), "add [weapon] to its prefab"};
  return world::or_call_error(take_gear(world, entity, spawn_gear(world, entity, prefab)));
}

}  // namespace

const Weapon* drawn_weapon(const World& world, const Shooter& shooter) { return world.get<Weapon>(shooter.weapon); }

void draw_weapon(World& world, Shooter& shooter, Entity weapon) {
  character::detach(world, std::exchange(shooter.weapon, weapon));
  if (!world.alive(weapon)) return;
  world.emit(
      {"weapon_drawn",
       Value::table({{"entity", shooter.entity}, {"weapon", weapon}, {"prefab", world.info(weapon).prefab->name}})});
}

Result<Entity> take_gear(World& world, Entity entity, Entity gear) {
  if (const Result<> able = check_shooter(world, entity); !able) return fail(able.error());
  if (!world.alive(gear) || !is_gear(*world.info(gear).prefab) || is_carried(world, gear))
    return fail({}, "that is no weapon or flashlight that is there to be taken", "spawn one first");
  equip(world, entity);
  const std::string& prefab = world.info(gear).prefab->name;
  const Entity kept = add_gear(world, entity, gear);
  world.emit({"weapon_taken", Value::table({{"entity", entity}, {"weapon", kept}, {"prefab", prefab}})});
  if (kept == gear && world.get<Weapon>(gear) != nullptr && world.alive(entity)) switch_to(world, entity, gear);
  return kept;
}

void ShooterDef::visit_fields(FieldVisitor& visit) {
  visit("weapons", weapons);
  visit("flashlight", flashlight);
  visit("raise_s", raise_s, {tick_s, 10.0});
  visit("aim_move_share", aim_move_share, zero_to_one);
}

void ShooterDef::link(world::Linker& linker) {
  for (const std::string& weapon : weapons) combat::check_prefab(linker, "weapons", weapon, Weapon::name);
  if (!flashlight.empty()) combat::check_prefab(linker, "flashlight", flashlight, Flashlight::name);
  const world::Prefab& prefab = linker.prefab();
  if (is_gear(prefab)) return linker.error("", "a weapon or a flashlight cannot carry others", "remove [shooter]");
  const auto* animator = prefab.def<character::Animator>();
  if (prefab.def<combat::Fighter>() == nullptr || prefab.def<character::Mover>() == nullptr || animator == nullptr)
    return linker.incomplete("a shooter needs a fighter, a mover and an animator",
                             "inherit from 'gunner' for a player, or else from 'light_bearer'");
  if (!animator->graph) return;
  const auto found = animator->graph->find_layer("aiming");
  if (!found)
    linker.incomplete("a shooter's graph needs the layer 'aiming'", "use graphs/gunner.toml, or inherit from that");
  layer = found.value_or(0);
}

void Shooter::visit_fields(FieldVisitor& visit) {
  visit("equipped", equipped);
  visit("weapons", weapons);
  visit("weapon", weapon);
  visit("flashlight", flashlight);
  visit("aiming", aiming);
  visit("focusing", focusing);
  visit("firing", firing);
  visit("reloading", reloading);
  visit("switching", switching);
  visit("load_share", load_share, zero_to_one);
  visit("reaching_for", reaching_for);
  visit("shining_at", shining_at);
  visit("aim_point", aim_point);
  visit("aimed_at", aimed_at);
  visit("steady_point", steady_point);
  visit("nearness_per_m", nearness_per_m, zero_to_one);
  visit("alert_ticks", alert_ticks, tick_range);
  visit("kick_rad", kick_rad, zero_to_one);
  visit("recoil_rad", recoil_rad, zero_to_one);
  visit("carriage", carriage);
  visit("rounds", rounds);
  visit("magazine", magazine);
  visit("reserve", reserve);
  visit("icon", icon);
  visit("spread_pt", spread_pt, non_negative);
}

void Shooter::on_destroy(World& world) const {
  std::vector<Entity> gear = weapons;
  gear.push_back(flashlight);
  for (const Entity each : gear) {
    if (world.alive(each) && is_gear(*world.info(each).prefab)) world.destroy(each);
  }
}

void register_shooters(world::Registry& registry) {
  registry.add_component<Shooter>();
  registry.add_system(world::Phase::Input, "shooters", tend_gear);
  registry.add_system(world::Phase::Camera, "shooters_on_hud", fill_in_hud_fields);
  registry.add_listener(take_what_is_used);
  registry.add_call({"give_weapon", world::Call::Effect::Changes, call_give_weapon});
}

}  // namespace gambol::guns
