#include <algorithm>

#include "figure.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/world/actions.hpp"
#include "refusals.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr float marker_gap_m = 0.3f;
constexpr float marker_bob_m = 0.06f;
constexpr std::int64_t marker_turn_ticks = 180;

float distance_between(const World& world, Entity entity, Entity other) {
  return glm::distance(world.transform(entity).position, world.transform(other).position);
}

/// Makes the closest enemy its target.
class PickTarget final : public world::Action {
 public:
  static constexpr std::string_view kind = "pick_target";
  struct Settings {
    float range_m = 30.0f;

    void visit_fields(FieldVisitor& visit) { visit("range_m", range_m, distance_range); }
    static void link(world::Linker& linker) {
      if (linker.prefab().def<Fighter>() == nullptr)
        linker.incomplete("only a fighter can pick a target", "add a [fighter] table");
    }
  };

  explicit PickTarget(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const world::ActionContext& context) const override {
    return closest(context) ? std::nullopt : std::optional{std::string{no_enemy.reason}};
  }
  void on_begin(world::ActionContext& context) override { set_target(context.world, context.entity, closest(context)); }
  bool is_done() const override { return true; }

 private:
  Entity closest(const world::ActionContext& context) const {
    const float kept_m = context.world.get<Fighter>(context.entity)->def->target_range_m;
    const std::vector<Entity> enemies =
        enemies_near(context.world, context.entity, std::min(settings_.range_m, kept_m));
    return enemies.empty() ? Entity{} : enemies.front();
  }

  const Settings& settings_;
};

/// A script may have given it any target that has stats, such as an ally to heal.
bool can_keep_target(const World& world, const Fighter& fighter) {
  return sheet_of(world, fighter.target) != nullptr && !is_dead(world, fighter.entity) &&
         !is_dead(world, fighter.target) && !is_hidden(world, fighter.target) &&
         distance_between(world, fighter.entity, fighter.target) <= fighter.def->target_range_m;
}

Transform marker_place(const World& world, Entity target) {
  const float turned_rad = 2 * pi * static_cast<float>(world.tick() % marker_turn_ticks) / marker_turn_ticks;
  return {crown_of(world, target) + y_axis * (marker_gap_m + marker_bob_m * exact::sin(2 * turned_rad)),
          yaw_rotation(turned_rad)};
}

void mark_target(World& world, Entity entity) {
  const Entity target = target_of(world, entity);
  const std::string& prefab = world.get<Fighter>(entity)->def->marker;
  Entity marker = world.get<Fighter>(entity)->marker_entity;
  const bool same = std::exchange(world.get<Fighter>(entity)->marked, target) == target;
  if (!world.alive(marker) || marker == world.player()) marker = {};

  if (!target || prefab.empty()) {
    world.destroy(std::exchange(marker, {}));
  } else if (!marker) {
    marker = spawn_prefab(world, prefab, marker_place(world, target));
    // So that it is not left hanging in a room that its owner has left.
    if (marker && entity == world.player()) world.set_tag(marker, world::traveller_tag, true);
  } else if (same) {
    world.set_transform(marker, marker_place(world, target));
  } else {
    world.teleport(marker, marker_place(world, target));
  }
  if (auto* fighter = world.get<Fighter>(entity)) fighter->marker_entity = marker;
}

void update_targets(World& world) {
  // By place, since a marker that is spawned moves the pool.
  for (std::size_t i = 0, count = world.all<Fighter>().size(); i < count; ++i) {
    const Fighter& fighter = world.all<Fighter>()[i];
    if (!world.alive(fighter.entity)) continue;
    if (fighter.target && !can_keep_target(world, fighter)) set_target(world, fighter.entity, {});
    mark_target(world, fighter.entity);
  }
}

}  // namespace

bool can_target(const World& world, Entity entity, Entity other) {
  return is_enemy(world, entity, other) && !is_dead(world, other) && !is_hidden(world, other);
}

std::vector<Entity> enemies_near(const World& world, Entity entity, float range_m) {
  std::vector<Entity> enemies;
  for (const Fighter& other : world.all<Fighter>()) {
    if (can_target(world, entity, other.entity) && distance_between(world, entity, other.entity) <= range_m)
      enemies.push_back(other.entity);
  }
  std::ranges::stable_sort(enemies, {}, [&](Entity enemy) { return distance_between(world, entity, enemy); });
  return enemies;
}

Entity target_of(const World& world, Entity entity) {
  const auto* fighter = world.get<Fighter>(entity);
  return fighter != nullptr && world.alive(fighter->target) ? fighter->target : Entity{};
}

void set_target(World& world, Entity entity, Entity target) {
  auto* fighter = world.get<Fighter>(entity);
  if (fighter == nullptr || std::exchange(fighter->target, target) == target) return;
  world.emit({"target_changed", Value::table({{"entity", entity}, {"target", target}})});
}

void register_targeting(world::Registry& registry) {
  registry.add_action<PickTarget>();
  registry.add_system(world::Phase::Interaction, "targets", update_targets);
}

}  // namespace gambol::combat
