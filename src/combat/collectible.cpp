#include <algorithm>

#include <fmt/format.h>

#include "figure.hpp"
#include "gambol/world/body.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr std::int64_t bob_ticks = 120;

struct CollectibleDef {
  Hit gift;
  std::vector<std::string> one_of;  ///< Prefabs. It also gives what one of these gives.
  float radius_m = 1.0f;
  std::string tag = "player";  ///< Who can collect it.
  bool only_if_needed = false;
  float spin_deg_per_s = 90.0f;
  float bob_m = 0.1f;

  void visit_fields(FieldVisitor& visit) {
    gift.visit_fields(visit);
    visit("one_of", one_of);
    visit("radius_m", radius_m, distance_range);
    visit("tag", tag);
    visit("only_if_needed", only_if_needed);
    visit("spin_deg_per_s", spin_deg_per_s, {-1e4, 1e4});
    visit("bob_m", bob_m, {0.0, 10.0});
  }
  void link(world::Linker& linker) const;
};

/// Gives something to whoever walks over it, and is gone.
struct Collectible : world::Component<CollectibleDef> {
  static constexpr std::string_view name = "collectible";
};

void CollectibleDef::link(world::Linker& linker) const {
  gift.link(linker);
  for (const std::string& choice : one_of) {
    check_prefab(linker, "one_of", choice, Collectible::name);
    linker.check_when_loaded("one_of", [choice](const world::GameDef& game) -> Result<> {
      const auto prefab = find_prefab(game, choice);
      const CollectibleDef* def = prefab ? (*prefab)->def<Collectible>() : nullptr;
      if (def == nullptr || def->one_of.empty()) return {};
      return fail({}, fmt::format("'{}' has a one_of of its own", choice), "list its choices here instead");
    });
  }
}

bool is_needed(const stats::Sheet& sheet, const CollectibleDef& def) {
  const auto has_room = [&](const auto& entry) { return sheet.held(entry.first) < sheet.capacity(entry.first); };
  const auto has_it = [&](const std::string& word) { return sheet.has_status(word); };
  return !def.one_of.empty() || !def.gift.add_statuses.empty() || std::ranges::any_of(def.gift.restore, has_room) ||
         std::ranges::any_of(def.gift.remove_statuses, has_it);
}

Entity collector_of(const World& world, const Collectible& collectible, std::span<const Entity> living) {
  const CollectibleDef& def = *collectible.def;
  for (const Entity entity : living) {
    if (!world.alive(entity) || !world.has_tag(entity, def.tag) || is_dead(world, entity) ||
        figure_of(world, entity).distance_m(world.transform(collectible.entity).position) > def.radius_m)
      continue;
    const stats::Sheet* sheet = sheet_of(world, entity);
    if (!def.only_if_needed || (sheet != nullptr && is_needed(*sheet, def))) return entity;
  }
  return {};
}

void collect(World& world, const Collectible& collectible, Entity collector) {
  const world::Prefab& own = *world.info(collectible.entity).prefab;
  const world::Prefab* chosen = &own;
  if (const auto& choices = collectible.def->one_of; !choices.empty())
    chosen = *find_prefab(world.game(), choices[world.random().integer(0, std::ssize(choices) - 1)]);
  const Vec3 position = world.transform(collectible.entity).position;
  world.emit({"collected", Value::table({{"entity", collector},
                                         {"target", collectible.entity},
                                         {"prefab", own.name},
                                         {"gave", chosen->name},
                                         {"position", position}})});
  apply_hit(world, {.ability = own.name}, collectible.def->gift, collector, position);
  if (chosen != &own)
    apply_hit(world, {.ability = chosen->name}, chosen->def<Collectible>()->gift, collector, position);
  world.destroy(collectible.entity);
}

void hover(World& world, const Collectible& collectible) {
  auto* model = world.get<world::Model>(collectible.entity);
  if (model == nullptr || world.get<world::Body>(collectible.entity) != nullptr) return;
  const std::int64_t phase = (world.tick() + 17 * world.info(collectible.entity).serial) % bob_ticks;
  model->lift_m = collectible.def->bob_m * (1.0f + exact::sin(2 * pi * static_cast<float>(phase) / bob_ticks)) / 2;
  const Transform& now = world.transform(collectible.entity);
  const Quat turn = yaw_rotation(to_radians(collectible.def->spin_deg_per_s) * tick_s);
  world.set_transform(collectible.entity, {now.position, glm::normalize(turn * now.rotation)});
}

void update_collectibles(World& world) {
  if (world.all<Collectible>().empty()) return;
  // The player needs no stats to gather coins.
  std::vector<Entity> living{world.player()};
  for (const Stats& own : world.all<Stats>()) {
    if (own.entity != world.player()) living.push_back(own.entity);
  }
  for (std::size_t i = 0, count = world.all<Collectible>().size(); i < count; ++i) {
    const Collectible collectible = world.all<Collectible>()[i];
    if (!world.alive(collectible.entity) || collectible.entity == world.player()) continue;
    hover(world, collectible);
    if (const Entity collector = collector_of(world, collectible, living)) collect(world, collectible, collector);
  }
}

}  // namespace

void add_collectible_words(const world::Prefab& prefab, std::vector<std::string>& words) {
  const CollectibleDef* def = prefab.def<Collectible>();
  if (def == nullptr) return;
  words.push_back(prefab.name);
  words.insert(words.end(), def->gift.tags.begin(), def->gift.tags.end());
}

void register_collectibles(world::Registry& registry) {
  registry.add_component<Collectible>();
  registry.add_system(world::Phase::Interaction, "collectibles", update_collectibles);
}

}  // namespace gambol::combat
