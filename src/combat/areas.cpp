#include <algorithm>

#include "figure.hpp"
#include "gambol/effects/material.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/model.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr std::int64_t shockwave_fade_ticks = 15;
constexpr float over_the_grass_m = 0.3f;

struct ShockwaveDef {
  void visit_fields(FieldVisitor& /*visit*/) {}
};

/// An area that is spreading from its entity. Its model is drawn as large as it has grown.
struct Shockwave : world::Component<ShockwaveDef> {
  static constexpr std::string_view name = "shockwave";

  Origin origin;
  std::optional<Area> area;
  std::int64_t age_ticks = 0;
  std::vector<Entity> reached;

  void visit_fields(FieldVisitor& visit) {
    visit("origin", origin);
    visit("area", area);
    visit("age_ticks", age_ticks, count_range);
    visit("reached", reached);
  }
};

bool area_holds(const World& world, const Area& area, const Transform& center, float radius_m, Entity entity) {
  const Figure figure = figure_of(world, entity);
  if (figure.distance_m(center.position) > radius_m) return false;
  const Vec3 way = horizontal(figure.soles - center.position);
  if (area.cone_deg < 360.0f && way != Vec3{0.0f} &&
      glm::abs(wrap_angle(yaw_of(way) - yaw_of(center.rotation))) > to_radians(area.cone_deg) / 2)
    return false;
  if (area.through_walls) return true;
  const auto wall = cast_at_scenery(world, center.position + y_axis * over_the_grass_m, figure.middle());
  return !wall || wall->owner == entity;
}

/// Hits each who is within the radius and not yet in `reached`, and adds them to that.
void hit_within(World& world, const Origin& origin, const Area& area, const Transform& center, float radius_m,
                std::vector<Entity>& reached) {
  for (const Stats& own : world.all<Stats>()) {
    if (std::ranges::count(reached, own.entity) > 0 || !is_affected(world, origin, area.affects, own.entity) ||
        !area_holds(world, area, center, radius_m, own.entity))
      continue;
    reached.push_back(own.entity);
    apply_hit(world, origin, area.hit, own.entity, center.position);
  }
  if (area.hit.push_mps == 0.0f || area.affects == Affects::Allies) return;
  for (const world::Body& body : world.all<world::Body>()) {
    if (!is_loose_body(world, body.entity) || std::ranges::count(reached, body.entity) > 0 ||
        !area_holds(world, area, center, radius_m, body.entity))
      continue;
    reached.push_back(body.entity);
    push_away(world, body.entity, center.position, area.hit.push_mps);
  }
}

void draw_shockwave(World& world, Entity entity, float radius_m, float presence) {
  if (auto* model = world.get<world::Model>(entity))
    model->size = std::min(2 * radius_m / std::max(model->def->bounds.size().x, 1e-3f), 1000.0f);
  if (auto* material = world.get<effects::Material>(entity)) material->opacity = material->def->opacity * presence;
}

void spread_waves(World& world) {
  for (std::size_t i = 0; i < world.all<Shockwave>().size(); ++i) {
    Shockwave& shockwave = world.all<Shockwave>()[i];
    if (!shockwave.area || !world.alive(shockwave.entity)) continue;
    const std::int64_t grow_ticks = std::max<std::int64_t>(world::to_ticks(shockwave.area->grow_s), 1);
    const float left =
        1.0f - static_cast<float>(std::min(++shockwave.age_ticks, grow_ticks)) / static_cast<float>(grow_ticks);
    const float radius_m = shockwave.area->radius_m * (1.0f - left * left);  // Fast at first, as a blast is.
    const std::int64_t faded_ticks = std::max<std::int64_t>(shockwave.age_ticks - grow_ticks, 0);
    if (faded_ticks == 0)
      hit_within(world, shockwave.origin, *shockwave.area, world.transform(shockwave.entity), radius_m,
                 shockwave.reached);
    if (faded_ticks >= shockwave_fade_ticks) {
      world.destroy(shockwave.entity);
    } else {
      draw_shockwave(world, shockwave.entity, radius_m, 1.0f - static_cast<float>(faded_ticks) / shockwave_fade_ticks);
    }
  }
}

}  // namespace

void Area::visit_fields(FieldVisitor& visit) {
  hit.visit_fields(visit);
  visit("radius_m", radius_m, distance_range);
  visit("cone_deg", cone_deg, {0.0, 360.0});
  visit("affects", affects);
  visit("through_walls", through_walls);
  visit("grow_s", grow_s, seconds_range);
  visit("shockwave", shockwave);
  visit("color", color);
}

void Area::link(world::Linker& linker) const {
  hit.link(linker);
  if (grow_s > 0.0f) check_prefab(linker, "shockwave", shockwave, Shockwave::name);
}

void apply_area(World& world, const Origin& origin, const Area& area, const Transform& center, Entity touched) {
  std::vector<Entity> reached;
  if (is_affected(world, origin, area.affects, touched)) {
    reached.push_back(touched);
    apply_hit(world, origin, area.hit, touched, center.position);
  }
  if (area.grow_s == 0.0f) return hit_within(world, origin, area, center, area.radius_m, reached);

  const Entity entity = spawn_prefab(world, area.shockwave, center);
  auto* shockwave = world.get<Shockwave>(entity);
  if (shockwave == nullptr) return;
  shockwave->origin = origin;
  shockwave->area = area;
  shockwave->reached = std::move(reached);
  if (auto* model = world.get<world::Model>(entity); model != nullptr && area.color) model->color = *area.color;
  draw_shockwave(world, entity, 0.0f, 1.0f);
}

void register_areas(world::Registry& registry) {
  registry.add_component<Shockwave>();
  registry.add_system(world::Phase::Interaction, "waves", spread_waves);
}

}  // namespace gambol::combat
