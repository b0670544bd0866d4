#include "gambol/ai/cone_sensor.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/effects/effects.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/probe.hpp"
#include "parts.hpp"

namespace gambol::ai {
namespace {

using world::World;

constexpr Range cone_range_m{0.01, 1e4};
constexpr Range cone_width_deg{0.0, 360.0};
constexpr std::size_t most_ray_sets = 60;
constexpr std::array<Vec3, 3> ray_set_colors{{{1.0f, 0.6f, 0.05f}, {0.05f, 0.6f, 1.0f}, {0.8f, 0.2f, 1.0f}}};

/// Calls `use` with the start and the end of each ray of a set, and what stopped it, if that is to be listed.
template <class Use>
void trace_set(const World& world, const ConeSensor& sensor, std::size_t set, const Use& use) {
  const ConeSensorDef& def = *sensor.def;
  const Transform apex = world.transform(sensor.entity).to_world(Transform{def.offset_m});
  const double spin_deg = std::fmod(static_cast<double>(world.tick()) * def.spin_deg_per_s * world::tick_s, 360.0);
  const physics::Filter filter{physics::layer_bit(physics::Layer::Sight),
                               sensor.ignore ? sensor.ignore : sensor.entity};
  for (const Vec3& ray : ray_directions(def.sets[set], sensor.cone_deg, to_radians(static_cast<float>(spin_deg)))) {
    const Vec3 end = apex.to_world(ray * sensor.range_m);
    const auto hit = world.physics().cast_ray(apex.position, end, filter);
    const bool counts = hit && world.alive(hit->owner) && (def.tag.empty() || world.has_tag(hit->owner, def.tag));
    use(apex.position, hit ? hit->position : end, counts ? hit->owner : Entity{});
  }
}

void cast_next_set(const World& world, ConeSensor& sensor) {
  sensor.lists.resize(sensor.def->sets.size());
  const std::size_t set = static_cast<std::size_t>(world.tick()) % sensor.lists.size();
  std::vector<ConeSensor::Found>& list = sensor.lists[set];
  list.clear();
  trace_set(world, sensor, set, [&](const Vec3& /*from*/, const Vec3& to, Entity found) {
    ++sensor.rays;
    if (found && std::ranges::count(list, found, &ConeSensor::Found::entity) == 0) list.push_back({found, to});
  });
}

void merge_lists(const World& world, ConeSensor& sensor) {
  sensor.hits.clear();
  for (const std::vector<ConeSensor::Found>& list : sensor.lists) {
    for (const ConeSensor::Found& found : list) {
      if (world.alive(found.entity) && std::ranges::count(sensor.hits, found.entity) == 0)
        sensor.hits.push_back(found.entity);
    }
  }
}

/// Every set at once, since one a tick would only flicker.
void sketch_rays(const World& world, const ConeSensor& sensor, world::Sketch& sketch) {
  for (std::size_t set = 0; sensor.enabled && set < sensor.def->sets.size(); ++set) {
    trace_set(world, sensor, set, [&](const Vec3& from, const Vec3& to, Entity found) {
      sketch.line(from, to, {ray_set_colors[set % ray_set_colors.size()]});
      if (found) sketch.cross(to, world::Sketch::on);
    });
  }
}

void sketch_all_rays(const World& world, world::Sketch& sketch) {
  for (const ConeSensor& sensor : world.all<ConeSensor>()) sketch_rays(world, sensor, sketch);
}

void draw_rays(World& world, const ConeSensor& sensor) {
  world::Sketch sketch;
  sketch_rays(world, sensor, sketch);
  for (const auto& [from, to, color] : sketch.lines) effects::draw_line(world, {from, to, color});
}

void update_cone_sensors(World& world) {
  for (ConeSensor& sensor : world.all<ConeSensor>()) {
    if (!world.alive(sensor.entity)) continue;
    sensor.rays = 0;
    sensor.enabled ? cast_next_set(world, sensor) : sensor.lists.clear();
    merge_lists(world, sensor);
    if (sensor.enabled && sensor.show_rays) draw_rays(world, sensor);
  }
}

}  // namespace

std::vector<Vec3> ray_directions(const RaySet& set, float cone_deg, float spin_rad) {
  std::vector<Vec3> directions;
  if (set.middle) directions.push_back(z_axis);
  const Vec3 top = axis_rotation(x_axis, -to_radians(cone_deg / 2) * set.out_share) * z_axis;
  for (int ray = 0; ray < set.ring; ++ray) {
    const float round_rad = spin_rad + 2 * pi * static_cast<float>(ray) / static_cast<float>(set.ring);
    directions.push_back(axis_rotation(z_axis, round_rad) * top);
  }
  return directions;
}

void RaySet::visit_fields(FieldVisitor& visit) {
  visit("ring", ring, {0.0, 256.0});
  visit("out_share", out_share, zero_to_one);
  visit("middle", middle);
}

void ConeSensorDef::visit_fields(FieldVisitor& visit) {
  visit("range_m", range_m, cone_range_m);
  visit("cone_deg", cone_deg, cone_width_deg);
  visit("offset_m", offset_m, world::level_extent);
  visit("sets", own_sets);
  visit("spin_deg_per_s", spin_deg_per_s, {-1e5, 1e5});
  visit("tag", tag);
  visit("enabled", enabled);
  visit("show_rays", show_rays);
}

void ConeSensorDef::link(world::Linker& linker) {
  if (own_sets) sets = *own_sets;
  if (sets.empty() || sets.size() > most_ray_sets)
    linker.error("sets", "a cone sensor takes from 1 to 60 sets of rays", "write it like [{ ring = 7 }]");
  if (std::ranges::any_of(sets, [](const RaySet& set) { return set.ring == 0 && !set.middle; }))
    linker.error("sets", "one of these sets has no rays", "give it a ring, or remove it");
}

void ConeSensor::Found::visit_fields(FieldVisitor& visit) {
  visit("entity", entity);
  visit("position", position);
}

const ConeSensor::Found* ConeSensor::find(Entity other) const {
  for (const std::vector<Found>& list : lists) {
    if (const auto found = std::ranges::find(list, other, &Found::entity); found != list.end()) return &*found;
  }
  return nullptr;
}

void ConeSensor::visit_fields(FieldVisitor& visit) {
  visit("enabled", enabled);
  visit("show_rays", show_rays);
  visit("range_m", range_m, cone_range_m);
  visit("cone_deg", cone_deg, cone_width_deg);
  visit("ignore", ignore);
  visit("lists", lists);
  visit("hits", hits);
  visit("rays", rays, non_negative);
}

void ConeSensor::on_spawn(World& /*world*/) {
  enabled = def->enabled;
  show_rays = def->show_rays;
  range_m = def->range_m;
  cone_deg = def->cone_deg;
}

void register_cone_sensors(world::Registry& registry) {
  registry.add_component<ConeSensor>();
  registry.add_extension(world::Overlay{"Sensors", sketch_all_rays});
  // Last, when whatever carries one has been posed.
  registry.add_system(world::Phase::Camera, "cone_sensors", update_cone_sensors);
}

}  // namespace gambol::ai
