#include <algorithm>
#include <cmath>

#include "figure.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/combat/names.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr int tries_for_a_spot = 60;
constexpr float headroom_m = 2.0f;
constexpr float least_ground_normal_y = 0.75f;
constexpr float elbow_room_m = 0.5f;
constexpr float step_m = 0.5f;

struct SpawnerDef {
  std::string prefab;
  std::optional<int> count;  ///< With none: one, or no end of them if they come every so often.
  float radius_m = 0.0f;
  float min_radius_m = 0.0f;
  float spacing_m = 1.5f;
  std::optional<std::int64_t> seed;  ///< With none, the world's seed decides.
  bool enabled = true;
  std::string after;
  std::optional<float> every_s;
  int max_alive = 100;

  void visit_fields(FieldVisitor& visit) {
    visit("prefab", prefab);
    visit("count", count, {0.0, 1e6});
    visit("radius_m", radius_m, distance_range);
    visit("min_radius_m", min_radius_m, distance_range);
    visit("spacing_m", spacing_m, distance_range);
    visit("seed", seed);
    visit("enabled", enabled);
    visit("after", after);
    visit("every_s", every_s, seconds_range);
    visit("max_alive", max_alive, {1.0, 1000.0});
  }

  void link(world::Linker& linker) const;
};

/// Puts entities on free ground around itself.
struct Spawner : world::Component<SpawnerDef> {
  static constexpr std::string_view name = "spawner";

  bool enabled = true;
  std::int64_t spawned = 0;
  std::int64_t wait_ticks = 0;
  std::vector<Entity> living;

  void on_spawn(World& /*world*/) { enabled = def->enabled; }
  void visit_fields(FieldVisitor& visit) {
    visit("enabled", enabled);
    visit("spawned", spawned, count_range);
    visit("wait_ticks", wait_ticks, count_range);
    visit("living", living);
  }

  bool is_due() const {
    const bool endless = def->every_s && !def->count;
    return wait_ticks == 0 && std::ssize(living) < def->max_alive && (endless || spawned < def->count.value_or(1));
  }
};

void SpawnerDef::link(world::Linker& linker) const {
  if (prefab.empty()) return linker.incomplete("the spawner has nothing to spawn", "set spawner.prefab");
  check_prefab(linker, "prefab", prefab);
  if (!after.empty()) check_objective(linker, "after", after);
  if (min_radius_m > radius_m) linker.error("min_radius_m", "min_radius_m is beyond radius_m", "raise radius_m");
  if (prefab == linker.prefab().id && enabled && !every_s)
    linker.error("prefab", "it would spawn itself without end", "name another prefab, or set every_s");
}

/// The floor that the spawner stands on comes first, so that a roof does not. Then a hillside above that.
std::optional<physics::Hit> ground_under(const World& world, const Vec3& point, float reach_m) {
  const Vec3 head = point + y_axis * headroom_m;
  const auto below = cast_at_scenery(world, head, point - y_axis * reach_m);
  return below ? below : cast_at_scenery(world, head + y_axis * reach_m, head);
}

/// Gentle, and either of a piece with the spawner's own ground or level with it: not the top of a wall or a boulder.
bool is_footing(const physics::Hit& ground, const std::optional<physics::Hit>& own) {
  return ground.normal.y >= least_ground_normal_y &&
         (!own || ground.owner == own->owner || std::abs(ground.position.y - own->position.y) <= step_m);
}

/// How far it is from the nearest fighter or fellow. Less than nothing if it would be inside something.
float room_at(const World& world, const Spawner& spawner, const Vec3& spot) {
  const physics::Filter solids = physics::blocking_characters();
  if (!world.physics().overlap_sphere(spot + y_axis * (2 * elbow_room_m), elbow_room_m, solids).empty()) return -1.0f;
  float room_m = spawner.def->spacing_m;
  const auto keep_from = [&](Entity other) {
    if (world.alive(other)) room_m = std::min(room_m, glm::distance(world.transform(other).position, spot));
  };
  for (const Fighter& fighter : world.all<Fighter>()) keep_from(fighter.entity);
  std::ranges::for_each(spawner.living, keep_from);
  return room_m;
}

/// The first that has room enough, else the roomiest, else its own: the count matters more than the spacing.
Transform pick_spot(World& world, const Spawner& spawner) {
  const SpawnerDef& def = *spawner.def;
  const Transform& own = world.transform(spawner.entity);
  const float reach_m = def.radius_m + 10 * headroom_m;
  const auto own_ground = ground_under(world, own.position, reach_m);
  const Vec3 middle = own_ground ? own_ground->position : own.position;
  if (def.radius_m == 0.0f) return {middle, own.rotation};
  // A well or a statue may stand in the middle, and its top is not the ground.
  const auto at_its_foot = cast_at_scenery(world, own.position + y_axis * step_m, own.position - y_axis * step_m);
  const auto& floor = at_its_foot ? at_its_foot : own_ground;

  Random random{def.seed ? static_cast<std::uint64_t>(*def.seed) : world.random().bits(),
                static_cast<std::uint64_t>(spawner.spawned)};
  Transform best{middle, yaw_rotation(random.between(-pi, pi))};
  float best_room_m = -1.0f;
  for (int i = 0; i < tries_for_a_spot && best_room_m < def.spacing_m; ++i) {
    const float distance_m =
        std::sqrt(random.between(def.min_radius_m * def.min_radius_m, def.radius_m * def.radius_m));
    const Vec3 way = yaw_rotation(random.between(-pi, pi)) * z_axis;
    const auto spot = ground_under(world, middle + way * distance_m, reach_m);
    const float room_m = spot && is_footing(*spot, floor) ? room_at(world, spawner, spot->position) : best_room_m;
    if (room_m <= best_room_m) continue;
    best.position = spot->position;
    best_room_m = room_m;
  }
  return best;
}

void run_spawners(World& world) {
  for (std::size_t i = 0, count = world.all<Spawner>().size(); i < count; ++i) {
    Spawner* spawner = &world.all<Spawner>()[i];
    const SpawnerDef& def = *spawner->def;
    std::erase_if(spawner->living, [&](Entity child) { return !world.exists(child) || is_dead(world, child); });
    if (!spawner->enabled || (!def.after.empty() && !is_objective_done(world, def.after))) continue;
    // The wait for a replacement begins when there is room for one.
    if (spawner->wait_ticks > 0 && std::ssize(spawner->living) < def.max_alive) --spawner->wait_ticks;
    while (spawner->is_due()) {
      const Entity child = spawn_prefab(world, def.prefab, pick_spot(world, *spawner));
      if (!child) return;
      spawner = &world.all<Spawner>()[i];  // The pool may have moved.
      spawner->living.push_back(child);
      ++spawner->spawned;
      if (def.every_s) spawner->wait_ticks = std::max<std::int64_t>(world::to_ticks(*def.every_s), 1);
    }
  }
}

}  // namespace

void register_spawners(world::Registry& registry) {
  registry.add_component<Spawner>();
  registry.add_system(world::Phase::Interaction, "spawners", run_spawners);
}

}  // namespace gambol::combat
