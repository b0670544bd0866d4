#pragma once

#include <optional>

#include "gambol/stats/damage.hpp"
#include "gambol/world/linker.hpp"

/// What a blow, a blast or a potion does to whoever it reaches.
namespace gambol::combat {

/// Who is behind a hit. It stays good when they have gone.
struct Origin {
  Entity source;
  std::string faction;
  std::string ability;

  void visit_fields(FieldVisitor& visit);
};

/// `source` may be null.
Origin origin_of(const world::World& world, Entity source, std::string ability);

/// Its parts happen in the order in which they are listed.
struct Hit {
  float damage = 0.0f;
  std::vector<std::string> tags;
  std::vector<std::string> remove_statuses;  ///< Names or tags.
  std::vector<std::string> add_statuses;
  NameMap<float> restore;  ///< By pool.
  float push_mps = 0.0f;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// What has no faction is everyone's enemy here, so a blast breaks barrels and a trap spares nobody.
enum class Affects : std::uint8_t { Enemies, Allies, All };
std::span<const std::string_view> enum_names(Affects /*unused*/);

/// Whether the entity has stats, lives, and is on the right side.
bool is_affected(const world::World& world, const Origin& origin, Affects affects, Entity entity);

/// A hit on all who are near a place.
struct Area {
  Hit hit;
  float radius_m = 3.0f;
  float cone_deg = 360.0f;  ///< Seen from above.
  Affects affects = Affects::Enemies;
  bool through_walls = true;
  float grow_s = 0.0f;                  ///< Above zero it spreads for this long, and hits each as it reaches them.
  std::string shockwave = "shockwave";  ///< The prefab that shows it spreading.
  std::optional<Color> color;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// Sends `damage`, and `died` if that was fatal. Nothing if the target is dead, has no health or evades it.
std::optional<stats::Explanation> deal_damage(world::World& world, Entity source, Entity target,
                                              const stats::Damage& damage);

/// Pushes away from `from`. False if the target is dead, has no stats or evades it. It spawns and destroys nothing.
bool apply_hit(world::World& world, const Origin& origin, const Hit& hit, Entity target, const Vec3& from,
               std::vector<stats::Damage::Factor> factors = {});

/// Its cone points along the +Z of `center`. Whoever is `touched` counts as within it. It may spawn a wave.
void apply_area(world::World& world, const Origin& origin, const Area& area, const Transform& center,
                Entity touched = {});

}  // namespace gambol::combat
