#include <algorithm>

#include "gambol/interact/switch.hpp"
#include "rules.hpp"

/// Switches that are worked by shots, blows and spells.
namespace gambol::combat {
namespace {

struct HitSensitiveDef {
  std::vector<std::string> only;  ///< Abilities or tags. With none, any hit that does harm counts.

  void visit_fields(FieldVisitor& visit) { visit("only", only); }
  void link(world::Linker& linker) const {
    if (linker.prefab().def<Stats>() == nullptr || linker.prefab().def<interact::Switch>() == nullptr)
      linker.incomplete("it needs stats to be hit, and a switch to work", "inherit from the prefab 'bullseye'");
    for (const std::string& word : only) check_name(linker, "only", &CombatDef::find_damage_word, word);
  }
};

/// Each hit feeds its entity's switch for one tick.
struct HitSensitive : world::Component<HitSensitiveDef> {
  static constexpr std::string_view name = "hit_sensitive";

  bool struck = false;

  void visit_fields(FieldVisitor& visit) { visit("struck", struck); }
};

void feed_struck_switches(World& world) {
  for (HitSensitive& own : world.all<HitSensitive>()) {
    if (auto* wired = world.get<interact::Switch>(own.entity)) wired->sensed = std::exchange(own.struck, false);
  }
}

}  // namespace

void sense_hit(World& world, Entity target, const stats::Damage& damage, bool harmful) {
  auto* own = world.get<HitSensitive>(target);
  if (own == nullptr) return;
  const auto is_named = [&](const std::string& word) {
    return word == damage.ability || std::ranges::count(damage.tags, word) > 0;
  };
  own->struck = own->struck || (own->def->only.empty() ? harmful : std::ranges::any_of(own->def->only, is_named));
}

void register_hit_sensitivity(world::Registry& registry) {
  registry.add_component<HitSensitive>();
  registry.add_system(world::Phase::Physics, "hit_sensitivity", feed_struck_switches);
}

}  // namespace gambol::combat
