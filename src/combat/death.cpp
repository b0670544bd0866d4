#include <algorithm>

#include "gambol/character/mover.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/world/body.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr std::int64_t vanish_ticks = 30;
constexpr float drop_spacing_m = 0.6f;
constexpr float golden_angle_rad = 2.4f;

enum class Fate : std::uint8_t { Destroy, Stay, Respawn, Lose };
std::span<const std::string_view> enum_names(Fate /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"destroy", "stay", "respawn", "lose"});
  return names;
}

struct Drop {
  std::string prefab;
  float chance = 1.0f;

  void visit_fields(FieldVisitor& visit) {
    visit("prefab", prefab);
    visit("chance", chance, zero_to_one);
  }
};

struct DeathDef {
  std::optional<Fate> then;
  float after_s = 2.0f;  ///< Until it is removed or respawns.
  std::int64_t experience = 0;
  std::vector<Drop> drops;

  void visit_fields(FieldVisitor& visit) {
    visit("then", then);
    visit("after_s", after_s, seconds_range);
    visit("experience", experience, {0.0, 1e9});
    visit("drops", drops);
  }

  void link(world::Linker& linker) const {
    if (linker.prefab().def<Stats>() == nullptr)
      linker.incomplete("only what has stats can die", "add a [stats] table, as with max_health = 100");
    for (const Drop& drop : drops) check_prefab(linker, "drops", drop.prefab);
    if (then != Fate::Destroy) return;
    linker.check_when_loaded("then", [own = &linker.prefab()](const world::GameDef& game) -> Result<> {
      if (game.player != own) return {};
      return fail({}, "the player cannot be removed", "use \"lose\", \"respawn\" or \"stay\"");
    });
  }
};

/// What comes of an entity's death, where the defaults will not do.
struct Death : world::Component<DeathDef> {
  static constexpr std::string_view name = "death";
};

const DeathDef& death_of(const World& world, Entity entity) {
  static const DeathDef usual;
  const auto* death = world.get<Death>(entity);
  return death != nullptr ? *death->def : usual;
}

Fate fate_of(const World& world, Entity entity) {
  return death_of(world, entity).then.value_or(entity == world.player() ? Fate::Lose : Fate::Destroy);
}

void show_as_dead(World& world, Entity entity, bool dead) {
  world.set_tag(entity, dead_tag, dead);
  const bool has_clip = set_graph_flag(world, entity, dead_tag, dead);
  if (auto* body = world.get<world::Body>(entity)) body->set_solid(world, !dead);
  if (auto* mover = world.get<character::Mover>(entity)) {
    mover->solid = !dead;
    if (!has_clip) mover->wanted_stance = dead ? character::Stance::Crawl : character::Stance::Stand;
    mover->on_change(world);
  }
}

void drop_things(World& world, Entity entity) {
  const Vec3 place = world.transform(entity).position;
  int dropped = 0;
  for (const Drop& drop : death_of(world, entity).drops) {
    if (!world.random().chance(drop.chance)) continue;
    const Vec3 aside = yaw_rotation(golden_angle_rad * static_cast<float>(dropped)) * z_axis;
    spawn_prefab(world, drop.prefab, {dropped++ == 0 ? place : place + aside * drop_spacing_m});
  }
}

void tend_the_dead(World& world) {
  for (std::size_t i = 0, count = world.all<Stats>().size(); i < count; ++i) {
    const Entity entity = world.all<Stats>()[i].entity;
    if (!is_dead(world, entity)) continue;
    const std::int64_t dead_ticks = world.all<Stats>()[i].dead_ticks++;
    if (dead_ticks == 0) drop_things(world, entity);
    // Never in the tick of its death, so that whoever hears of that finds it whole.
    if (dead_ticks < std::max<std::int64_t>(world::to_ticks(death_of(world, entity).after_s), 1)) continue;
    if (fate_of(world, entity) == Fate::Destroy) world.destroy(entity);
    if (world.alive(entity) && fate_of(world, entity) == Fate::Respawn) respawn(world, entity);
  }
}

}  // namespace

void mark_dead(World& world, Entity entity, const Origin& cause) {
  world.emit({"died", Value::table({{"entity", entity},
                                    {"prefab", world.info(entity).prefab->name},
                                    {"source", cause.source},
                                    {"ability", cause.ability},
                                    {"position", world.transform(entity).position}})});
  show_as_dead(world, entity, true);
  if (cause.source != entity) {
    if (auto* killer = world.get<Fighter>(cause.source); killer != nullptr && world.get<Fighter>(entity) != nullptr)
      ++killer->kills;
    give_experience(world, cause.source, death_of(world, entity).experience);
  }
  // At once, so that no checkpoint can hold a game that is as good as lost.
  if (fate_of(world, entity) == Fate::Lose) world.finish(world::Outcome::Lost);
}

void respawn(World& world, Entity entity) {
  Stats& own = *world.get<Stats>(entity);
  own.sheet.revive();
  own.dead_ticks = 0;
  if (auto* fighter = world.get<Fighter>(entity)) fighter->cooldowns.clear();
  show_as_dead(world, entity, false);
  world.teleport(entity, world.info(entity).home);
  world.emit({"respawned", Value::table({{"entity", entity}})});
  add_birth_statuses(world, entity);
}

float presence_of(const World& world, Entity entity) {
  if (!is_dead(world, entity) || fate_of(world, entity) != Fate::Destroy) return 1.0f;
  const std::int64_t left_ticks =
      world::to_ticks(death_of(world, entity).after_s) - world.get<Stats>(entity)->dead_ticks;
  return std::clamp(static_cast<float>(left_ticks) / vanish_ticks, 0.0f, 1.0f);
}

void register_death(world::Registry& registry) {
  registry.add_component<Death>();
  registry.add_system(world::Phase::Interaction, "the_dead", tend_the_dead);
}

}  // namespace gambol::combat
