#include <algorithm>

#include "gambol/combat/names.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

struct ExperienceDef {
  std::vector<std::int64_t> levels_at;  ///< The points, in all, that bring level 2, 3 and so on.
  NameMap<float> gains;                 ///< What each level adds, by stat.
  bool refill = false;

  void visit_fields(FieldVisitor& visit) {
    visit("levels_at", levels_at, {1.0, count_range.high});
    visit("gains", gains);
    visit("refill", refill);
  }

  void link(world::Linker& linker) const {
    if (linker.prefab().def<Stats>() == nullptr)
      linker.incomplete("only what has stats can gain levels", "add a [stats] table, as with max_health = 100");
    if (std::ranges::adjacent_find(levels_at, std::greater_equal{}) != levels_at.end())
      linker.error("levels_at", "levels_at must rise", "give the points in all, as in [30, 80, 150]");
    for (const auto& [stat_name, gain] : gains) check_stat(*linker.within("gains"), stat_name, stat_name);
  }
};

struct Experience : world::Component<ExperienceDef> {
  static constexpr std::string_view name = "experience";

  std::int64_t points = 0;
  int level = 1;          ///< These two follow from the points.
  float progress = 0.0f;  ///< Towards the next level. 1 at the last.
  int true_level = 1;     ///< Not state. It tells when a script has set the level.

  void visit_fields(FieldVisitor& visit) {
    visit("points", points, count_range);
    visit("level", level, {1.0, 1e6});
    visit("progress", progress, zero_to_one);
  }

  void on_attach(World& world) {
    const auto next = std::ranges::upper_bound(def->levels_at, points);
    const std::int64_t floor = next == def->levels_at.begin() ? 0 : *std::prev(next);
    level = true_level = 1 + static_cast<int>(next - def->levels_at.begin());
    progress =
        next == def->levels_at.end() ? 1.0f : static_cast<float>(points - floor) / static_cast<float>(*next - floor);
    stats::Modifiers bonus;
    for (const auto& [stat_name, gain] : def->gains) bonus[stat_name] = stats::Modifier{.add = gain}.times(level - 1);
    world.get<Stats>(entity)->sheet.set_bonus("level", std::move(bonus));
  }

  void on_change(World& world) {
    const int before = true_level;
    const bool overwritten = level != before;
    on_attach(world);
    if (overwritten) throw world::CallError{"experience.level follows from the points", "use give_experience"};
    for (int reached = before + 1; reached <= level; ++reached)
      world.emit({"level_gained", Value::table({{"entity", entity}, {"level", reached}})});
    if (level <= before || !def->refill) return;
    for (const auto& [stat_name, base] : world.get<Stats>(entity)->def->base) {
      if (const auto pool = stats::pool_of(stat_name)) restore(world, entity, *pool, stat(world, entity, stat_name));
    }
  }
};

}  // namespace

bool give_experience(World& world, Entity entity, std::int64_t points) {
  auto* experience = world.get<Experience>(entity);
  if (experience == nullptr) return false;
  experience->points = std::min(experience->points + points, static_cast<std::int64_t>(count_range.high));
  experience->on_change(world);
  return true;
}

void register_experience(world::Registry& registry) { registry.add_component<Experience>(); }

}  // namespace gambol::combat
