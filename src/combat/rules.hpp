#pragma once

#include "gambol/combat/names.hpp"
#include "gambol/combat/stats.hpp"
#include "parts.hpp"

namespace gambol::combat {

/// The stats that this mechanic acts on, besides those of the library.
inline constexpr std::string_view speed_stat = "speed";
inline constexpr std::string_view size_stat = "size";
/// The stat that says how fast a pool refills.
inline std::string regeneration_of(std::string_view pool) { return std::string{pool} + "_per_s"; }

/// The keys of a status's file that mean something only in a world.
struct StatusTraits {
  float damage = 0.0f;  ///< These two are for each period.
  NameMap<float> restore;
  std::vector<Stop> stops;
  bool hides = false;
  bool good = false;
  std::string icon;
  Color color;
  float opacity = 1.0f;
  std::string effect;
  Vec3 effect_offset_m{0.0f};

  void visit_fields(FieldVisitor& visit);
};

struct FactionDef {
  std::vector<std::string> enemies;

  void visit_fields(FieldVisitor& visit) { visit("enemies", enemies); }
};

/// Counts events of a kind, and does something when there have been enough.
struct ObjectiveDef {
  struct FogChange {
    world::FogDef goal;
    float duration_s = 4.0f;

    void visit_fields(FieldVisitor& visit);
  };

  std::string event = "died";
  NameMap<Value> when;
  std::int64_t count = 1;
  std::string room;   ///< It is open only there,
  std::string after;  ///< and once this one is done.
  std::string text;

  std::string spawn;
  std::string spawn_name;
  std::string at;  ///< Where to spawn. With none, where the last event happened.
  std::optional<FogChange> fog;
  std::optional<std::string> music;
  bool wins = false;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// The `[combat]` table of game.toml, and every file in statuses/.
struct CombatDef {
  std::vector<std::string> own_stats;
  std::vector<std::string> own_pools;
  std::vector<std::string> damage_tags;  ///< Those that only scripts use.
  NameMap<FactionDef> factions{{"hero", {{"monster"}}}, {"monster", {}}};
  NameMap<ObjectiveDef> objectives;
  bool numbers = true;

  // Set by link().
  stats::StatusLibrary statuses;
  NameMap<StatusTraits> traits;
  std::vector<std::string> damage_words;  ///< Every ability, and every tag that damage can have.

  /// Those of a harmless one, if there is none of that name.
  const StatusTraits& traits_of(std::string_view status) const;
  bool are_enemies(std::string_view faction, std::string_view other) const;
  /// Every status, and every tag of one.
  std::vector<std::string> status_words() const;

  // Each says whether there is one of that name. The errors have no location.
  Result<> find_stat(std::string_view name) const;
  Result<> find_pool(std::string_view name) const;
  Result<> find_status(std::string_view name) const;
  Result<> find_status_or_tag(std::string_view word) const;
  Result<> find_damage_word(std::string_view word) const;
  Result<> find_faction(std::string_view name) const;
  Result<> find_objective(std::string_view name) const;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// A component of the entity `game`.
struct Combat : world::Component<CombatDef> {
  static constexpr std::string_view name = "combat";

  struct Progress {
    std::int64_t count = 0;
    bool done = false;

    void visit_fields(FieldVisitor& visit);
  };
  NameMap<Progress> objectives;

  void visit_fields(FieldVisitor& visit) { visit("objectives", objectives); }
  void on_attach(World& world);
};

/// The defaults, while the game is still loading or if it has switched the table off.
const CombatDef& rules_of(const world::GameDef& game);
bool is_objective_done(const World& world, std::string_view objective);

/// Fills `statuses`, `traits` and `damage_words`.
void load_statuses(CombatDef& rules, world::Linker& linker);
void visit_status_keys(FieldVisitor& visit);
/// The names and tags under which a prefab deals damage.
void add_ability_words(const world::Prefab& prefab, std::vector<std::string>& words);
void add_projectile_words(const world::Prefab& prefab, std::vector<std::string>& words);
void add_collectible_words(const world::Prefab& prefab, std::vector<std::string>& words);

// Names in definitions. See also gambol/combat/names.hpp.

/// "no `what` named...", with a suggestion, unless it is among those known. The error has no location.
Result<> find_among(std::string_view what, std::string_view name, const std::vector<std::string>& known,
                    std::string_view otherwise);
using Finder = Result<> (CombatDef::*)(std::string_view name) const;
void check_name(world::Linker& linker, std::string_view key, Finder finder, const std::string& name);
void check_text(world::Linker& linker, std::string_view key, const std::string& text, const Value& values);

}  // namespace gambol::combat
