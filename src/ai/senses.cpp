#include "gambol/ai/senses.hpp"

#include <algorithm>

#include "gambol/ai/cone_sensor.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/combat/abilities.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/core/prefetch.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/probe.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::ai {
namespace {

using world::World;

constexpr float eye_share_of_height = 0.85f;
constexpr Range sense_range_m{0.0, 1e4};

bool can_be_sensed(const World& world, Entity entity) {
  return world.alive(entity) && !combat::is_dead(world, entity) && !combat::is_hidden(world, entity);
}

bool watches_for(const World& world, const Senses& senses, Entity other) {
  if (!world.alive(other) || other == senses.entity) return false;
  return senses.def->tag.empty() ? combat::is_enemy(world, senses.entity, other)
                                 : world.has_tag(other, senses.def->tag);
}

/// It follows a crouch, so that low cover hides one who ducks.
Vec3 eyes_of(const World& world, Entity entity) {
  float height_m = 0.0f;
  if (const auto* mover = world.get<character::Mover>(entity)) {
    height_m = mover->height_m();
  } else if (const auto* model = world.get<world::Model>(entity); model != nullptr && !model->def->bounds.empty()) {
    height_m = model->def->bounds.max.y;
  }
  return world.transform(entity).position + y_axis * (height_m * eye_share_of_height);
}

/// Other characters hide nobody.
bool in_clear_line(const World& world, Entity entity, Entity other) {
  const std::optional<physics::Hit> hit = world.physics().cast_ray(
      eyes_of(world, entity), eyes_of(world, other),
      {.layers = physics::layer_bit(physics::Layer::Sight), .ignore = entity, .meets_characters = false});
  return !hit || hit->owner == other;
}

bool can_see(const World& world, const Senses& senses, Entity other) {
  const SensesDef& def = *senses.def;
  const Transform& own = world.transform(senses.entity);
  const Vec3 way = world.transform(other).position - own.position;
  const float distance_m = glm::length(way);
  if (def.use_cone && distance_m > def.near_m) return world.get<ConeSensor>(senses.entity)->find(other) != nullptr;
  if (distance_m > std::max(def.sight_m, def.near_m)) return false;
  if (distance_m > def.near_m && def.view_deg < 360.0f &&
      glm::abs(wrap_angle(yaw_of(way) - yaw_of(own.rotation))) > to_radians(def.view_deg / 2))
    return false;
  return !def.line_of_sight || in_clear_line(world, senses.entity, other);
}

bool can_hear(const World& world, const Senses& senses, Entity other) {
  if (glm::distance(world.transform(other).position, world.transform(senses.entity).position) >= senses.def->hearing_m)
    return false;
  const auto* mover = world.get<character::Mover>(other);
  const bool sprints = mover != nullptr && mover->sprint && mover->stance == character::Stance::Stand &&
                       glm::length(horizontal(mover->velocity_mps)) > mover->def->walk_speed_mps;
  return sprints || combat::is_using_ability(world, other);
}

/// Who there is to be sensed. It is listed at most once a tick for each faction and tag, so that a crowd which watches
/// for a few costs no more for being a crowd.
class Watchlists final : public world::Service {
 public:
  static constexpr std::string_view name = "watchlists";

  struct Watched {
    Entity entity;
    Vec3 position;
  };

  explicit Watchlists(World& /*world*/) {}
  void visit_fields(FieldVisitor& /*visit*/) override {}

  void begin_tick() {
    for (auto* lists : {&by_tag_, &by_faction_}) {
      for (auto& [key, list] : *lists) list.fresh = false;
    }
  }

  std::span<const Watched> of(const World& world, const Senses& senses) {
    const std::string& tag = senses.def->tag;
    List& list = tag.empty() ? by_faction_[world.get<combat::Fighter>(senses.entity)->faction] : by_tag_[tag];
    if (std::exchange(list.fresh, true)) return list.watched;
    list.watched.clear();
    const auto fetch_tags = [&](Entity other) { prefetch(world.info(other).tags.data()); };
    for_each_fetched(world.entities(), fetch_tags, [&](Entity other) {
      const bool wanted = tag.empty() ? combat::is_enemy(world, senses.entity, other) : world.has_tag(other, tag);
      if (wanted && can_be_sensed(world, other)) list.watched.push_back({other, world.transform(other).position});
    });
    return list.watched;
  }

 private:
  struct List {
    bool fresh = false;
    std::vector<Watched> watched;
  };
  NameMap<List> by_tag_, by_faction_;
};

/// It keeps to a target that it can still sense. Else it takes the nearest that it can, and of those the oldest.
void look_about(World& world, Senses& senses) {
  const auto sense = [&](Entity other) {
    const bool sees = can_see(world, senses, other);
    const bool hears = can_hear(world, senses, other);
    if (!sees && !hears) return false;
    senses.target = other;
    senses.sees = sees;
    senses.hears = hears;
    return true;
  };
  senses.sees = senses.hears = false;
  if (can_be_sensed(world, senses.target) && sense(senses.target)) return;
  const Vec3 here = world.transform(senses.entity).position;
  const float sight_m = senses.def->use_cone ? world.get<ConeSensor>(senses.entity)->range_m : senses.def->sight_m;
  float nearest_m = std::max({sight_m, senses.def->near_m, senses.def->hearing_m}) + 1.0f;
  for (const auto& [other, position] : world.service<Watchlists>().of(world, senses)) {
    const float distance_m = glm::distance(position, here);
    if (distance_m < nearest_m && other != senses.entity && sense(other)) nearest_m = distance_m;
  }
}

void update_senses(World& world) {
  world.service<Watchlists>().begin_tick();
  for (Senses& senses : world.all<Senses>()) {
    if (!world.alive(senses.entity)) continue;
    for (std::int64_t* ticks : {&senses.hurt_ticks, &senses.memory_ticks})
      *ticks = std::max<std::int64_t>(*ticks - 1, 0);
    if (!watches_for(world, senses, senses.target) || combat::is_dead(world, senses.target) ||
        combat::is_dead(world, senses.entity))
      senses.target = {};
    if (!can_be_sensed(world, senses.target)) {
      senses.sees = senses.hears = false;
      senses.memory_ticks = 0;
    }
    // Each on ticks of its own, so that a crowd's rays are spread out.
    const std::int64_t period = std::max<std::int64_t>(world::to_ticks(senses.def->look_every_s), 1);
    if ((world.tick() + world.info(senses.entity).serial) % period == 0 && !combat::is_dead(world, senses.entity))
      look_about(world, senses);
    if (senses.sees || senses.hears) senses.notice(senses.target, world.transform(senses.target).position);
  }
}

void feel_damage(World& world, const world::Event& event) {
  if (event.type != "damage") return;
  const auto* victim = event.fields["target"].as<Entity>();
  Senses* senses = victim != nullptr ? world.get<Senses>(*victim) : nullptr;
  if (senses == nullptr) return;
  senses->hurt_ticks = 2;  // One is gone before its brain next thinks.
  // A burn says nothing of where whoever lit it is now.
  const auto* source = event.fields["source"].as<Entity>();
  if (source != nullptr && event.fields["periodic"] != Value{true} && watches_for(world, *senses, *source))
    senses->notice(*source, world.transform(*source).position);
}

void draw_senses(const World& world, world::Sketch& sketch) {
  using world::Sketch;
  for (const Senses& senses : world.all<Senses>()) {
    if (combat::is_dead(world, senses.entity)) continue;
    const Transform eyes{eyes_of(world, senses.entity), yaw_rotation(yaw_of(world.transform(senses.entity).rotation))};
    const float view_rad = to_radians(senses.def->view_deg);
    sketch.arc(eyes, senses.def->sight_m, Sketch::plain, view_rad);
    for (const float side : {-0.5f, 0.5f}) {
      const Vec3 edge = eyes.to_world(yaw_rotation(side * view_rad) * z_axis * senses.def->sight_m);
      if (senses.def->view_deg < 360.0f) sketch.line(eyes.position, edge, Sketch::plain);
    }
    if (senses.sees && world.alive(senses.target)) {
      sketch.arrow(eyes.position, eyes_of(world, senses.target), Sketch::on);
    } else if (senses.memory_ticks > 0) {
      sketch.arrow(eyes.position, senses.position, Sketch::marked);
    }
  }
}

Value call_make_noise(World& world, world::Arguments& arguments) {
  const Entity source = arguments.entity("entity");
  const auto radius_m = arguments.next<float>("radius_m", sense_range_m);
  make_noise(world, source, arguments.next_or("position", world.transform(source).position, world::level_extent),
             radius_m);
  return {};
}

}  // namespace

void SensesDef::visit_fields(FieldVisitor& visit) {
  visit("tag", tag);
  visit("sight_m", sight_m, sense_range_m);
  visit("view_deg", view_deg, {0.0, 360.0});
  visit("near_m", near_m, sense_range_m);
  visit("line_of_sight", line_of_sight);
  visit("use_cone", use_cone);
  visit("hearing_m", hearing_m, sense_range_m);
  visit("memory_s", memory_s, {0.0, 1e6});
  visit("look_every_s", look_every_s, {0.0, 60.0});
}

void SensesDef::link(world::Linker& linker) const {
  if (tag.empty() && linker.prefab().def<combat::Fighter>() == nullptr)
    linker.incomplete("its senses have nobody to watch for", "give it a [fighter] with a faction, or set senses.tag");
  if (use_cone && linker.prefab().def<ConeSensor>() == nullptr)
    linker.incomplete("its senses use a cone, and it has none", "add a [cone_sensor] table");
}

void Senses::notice(Entity other, const Vec3& place) {
  if (other != target && sees) return;
  if (other != target) hears = false;
  target = other;
  position = place;
  memory_ticks = world::to_ticks(def->memory_s) + 2;
}

void Senses::visit_fields(FieldVisitor& visit) {
  visit("target", target);
  visit("position", position);
  visit("sees", sees);
  visit("hears", hears);
  visit("hurt_ticks", hurt_ticks, non_negative);
  visit("memory_ticks", memory_ticks, non_negative);
}

Entity sensed_target(const World& world, Entity entity) {
  const auto* senses = world.get<Senses>(entity);
  return senses != nullptr && world.alive(senses->target) ? senses->target : Entity{};
}

Entity findable_target(const World& world, Entity entity) {
  const Entity target = sensed_target(world, entity);
  return can_be_sensed(world, target) ? target : Entity{};
}

void make_noise(World& world, Entity source, const Vec3& place, float radius_m) {
  for (Senses& senses : world.all<Senses>()) {
    if (world.alive(senses.entity) && senses.def->hearing_m > 0.0f && watches_for(world, senses, source) &&
        glm::distance(world.transform(senses.entity).position, place) <= radius_m)
      senses.notice(source, place);
  }
}

void register_senses(world::Registry& registry) {
  registry.add_component<Senses>();
  registry.add_service<Watchlists>();
  registry.add_system(world::Phase::Scripts, "senses", update_senses);
  registry.add_listener(feel_damage);
  registry.add_extension(world::Overlay{"Sensors", draw_senses});
  registry.add_call({"make_noise", world::Call::Effect::Changes, call_make_noise});
}

}  // namespace gambol::ai
