#pragma once

#include "gambol/combat/hits.hpp"
#include "gambol/world/world.hpp"

/// What the parts of this mechanic ask of each other.
namespace gambol::combat {

using world::tick_s;
using world::World;

inline constexpr Range seconds_range{0.0, 1e6};
inline constexpr Range distance_range{0.0, 1e4};
inline constexpr Range speed_range{0.1, 500.0};
inline constexpr Range count_range{0.0, 1e15};

/// Sends the events for what has happened to an entity's sheet, and acts on it. `cause` gets the credit for a death.
void tell_changes(World& world, Entity entity, const Origin& cause = {});
/// What a status does once in each period.
void pulse(World& world, Entity bearer, const stats::Status& status);

/// Tells a `hit_sensitive` target of a hit that has landed.
void sense_hit(World& world, Entity target, const stats::Damage& damage, bool harmful);
/// Whether it is a free body with no stats, such as a crate. A hit can only push one.
bool is_loose_body(const World& world, Entity entity);
/// Pushes the closest loose body that `entity` faces and can reach, if there is one.
void push_body_ahead(World& world, Entity entity, float reach_m, float speed_mps);
void push_away(World& world, Entity target, const Vec3& from, float speed_mps);

/// All that follows a death at once. It spawns and destroys nothing.
void mark_dead(World& world, Entity entity, const Origin& cause);
/// It comes back whole, where it began.
void respawn(World& world, Entity entity);
/// From 1 down to 0, as one who is dead is about to be removed.
float presence_of(const World& world, Entity entity);
/// False if it cannot gain any.
bool give_experience(World& world, Entity entity, std::int64_t points);
void add_birth_statuses(World& world, Entity entity);

/// Its middle is at `from`.
void launch(World& world, const Origin& origin, const std::string& prefab, const Vec3& from, const Vec3& ahead,
            Entity target);
void check_projectile(world::Linker& linker, std::string_view key, const std::string& prefab);

/// These do nothing if the entity has no graph, or its graph has no use for the name.
void send_to_graph(World& world, Entity entity, std::string_view message);
bool set_graph_flag(World& world, Entity entity, std::string_view parameter, bool on);

/// The flinch, the flash and the number of a hit.
void show_damage(World& world, Entity target, const stats::Explanation& damage, bool periodic);
void show_restored(World& world, Entity target, std::string_view pool, float amount);
/// Text that rises from above an entity.
void show_over(World& world, Entity entity, const std::string& key, const Value& values);

// In the order in which their components are added, and their systems run.
void register_rules(world::Registry& registry);
void register_probes(world::Registry& registry);
void register_stats(world::Registry& registry);
void register_fighters(world::Registry& registry);
void register_abilities(world::Registry& registry);
void register_projectiles(world::Registry& registry);
void register_areas(world::Registry& registry);
void register_hit_sensitivity(world::Registry& registry);
void register_collectibles(world::Registry& registry);
void register_death(world::Registry& registry);
void register_experience(world::Registry& registry);
void register_spawners(world::Registry& registry);
void register_objectives(world::Registry& registry);
void register_restraints(world::Registry& registry);
void register_targeting(world::Registry& registry);
void register_looks(world::Registry& registry);
void register_combat_calls(world::Registry& registry);

}  // namespace gambol::combat
