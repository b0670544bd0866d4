#include <algorithm>

#include "figure.hpp"
#include "gambol/world/body.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr float untargeted_throw_m = 10.0f;
constexpr float audible_bounce_mps = 1.5f;
/// The solver turns a body aside a little before it touches.
constexpr float contact_margin_m = 0.08f;

enum class Flight : std::uint8_t { Straight, Homing, Arc };
std::span<const std::string_view> enum_names(Flight /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"straight", "homing", "arc"});
  return names;
}

enum class Bursts : std::uint8_t { OnContact, AtRest };
std::span<const std::string_view> enum_names(Bursts /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"on_contact", "at_rest"});
  return names;
}

struct ProjectileDef {
  Flight flight = Flight::Straight;
  float speed_mps = 12.0f;     ///< Of an arc, over the ground.
  float min_flight_s = 0.15f;  ///< Of an arc. A longer one makes even a short throw a lob.
  float radius_m = 0.2f;       ///< A body's own, if that is larger.
  float life_s = 8.0f;
  float spin_deg_per_s = 0.0f;
  Affects affects = Affects::Enemies;  ///< Whom it does not pass through.
  std::optional<Hit> hit;              ///< On the first that it touches, if it has not bounced.
  std::optional<Area> area;            ///< As it bursts.
  Bursts bursts = Bursts::OnContact;
  float rest_speed_mps = 1.0f;

  void visit_fields(FieldVisitor& visit) {
    visit("flight", flight);
    visit("speed_mps", speed_mps, speed_range);
    visit("min_flight_s", min_flight_s, {tick_s, 60.0});
    visit("radius_m", radius_m, {0.0, 100.0});
    visit("life_s", life_s, seconds_range);
    visit("spin_deg_per_s", spin_deg_per_s, {-1e4, 1e4});
    visit("affects", affects);
    visit("hit", hit);
    visit("area", area);
    visit("bursts", bursts);
    visit("rest_speed_mps", rest_speed_mps, speed_range);
  }

  void link(world::Linker& linker) {
    const world::BodyDef* body = linker.prefab().def<world::Body>();
    if (flight == Flight::Arc && (body == nullptr || body->mass_kg == 0.0f))
      linker.incomplete("what flies in an arc needs a body with a mass",
                        "add a model, and body = { mass_kg = 1, bounce = 0.5 }");
    if (flight != Flight::Arc && body != nullptr)
      linker.error("flight", "only what flies in an arc can have a body", "set flight = \"arc\", or remove the body");
    if (flight != Flight::Arc && bursts == Bursts::AtRest)
      linker.error("bursts", "only what flies in an arc comes to rest", "set flight = \"arc\", or remove this key");
    if (const world::ModelDef* model = linker.prefab().def<world::Model>(); model != nullptr && body != nullptr)
      radius_m = std::max(radius_m, model->bounds.size().x / 2 + contact_margin_m);
    if (hit) hit->link(*linker.within("hit"));
    if (area) area->link(*linker.within("area"));
  }
};

struct Projectile : world::Component<ProjectileDef> {
  static constexpr std::string_view name = "projectile";

  Origin origin;
  Entity target;
  Vec3 position{0.0f};  ///< These two are of its middle, as the last tick left them.
  Vec3 velocity_mps{0.0f};
  std::int64_t age_ticks = 0;
  bool spent = false;  ///< It has touched something, and can no longer score a direct hit.

  void visit_fields(FieldVisitor& visit) {
    visit("origin", origin);
    visit("target", target);
    visit("position", position);
    visit("velocity_mps", velocity_mps, {-1e4, 1e4});
    visit("age_ticks", age_ticks, count_range);
    visit("spent", spent);
  }

  /// One that no ability has launched flies the way that it faces, and spares nobody.
  void on_spawn(World& world) {
    origin.ability = world.info(entity).prefab->name;
    on_teleport(world);
    set_off(world, world.transform(entity).rotation * z_axis);
  }

  void on_teleport(World& world) {
    const auto* body = world.get<world::Body>(entity);
    position = body != nullptr ? body->center.position : world.transform(entity).position;
  }

  void set_off(World& world, const Vec3& ahead) {
    const Vec3 way = world.alive(target) ? figure_of(world, target).middle() - position : ahead * untargeted_throw_m;
    velocity_mps = direction_or(way, ahead) * def->speed_mps;
    const auto* body = world.get<world::Body>(entity);
    if (body == nullptr || body->ids.empty()) return;
    const float flight_s = std::max(glm::length(horizontal(way)) / def->speed_mps, def->min_flight_s);
    // The extra tick makes up for the solver's taking all of a tick's gravity before it moves.
    velocity_mps = clamp_length(way / flight_s + y_axis * (world.game().gravity_mps2 * (flight_s + tick_s) / 2),
                                static_cast<float>(speed_range.high));
    const Vec3 across = direction_or(glm::cross(y_axis, way), x_axis);
    world.physics().set_velocity(body->ids[0], velocity_mps, across * to_radians(def->spin_deg_per_s));
  }
};

struct Touch {
  Entity entity;
  Vec3 position{0.0f};
};

std::optional<Touch> first_victim(const World& world, const Projectile& projectile, const Vec3& to) {
  std::optional<Touch> first;
  float least_share = 2.0f;
  for (const Stats& other : world.all<Stats>()) {
    if (other.entity == projectile.entity || other.entity == projectile.origin.source ||
        !is_affected(world, projectile.origin, projectile.def->affects, other.entity))
      continue;
    const auto share = figure_of(world, other.entity).meets_ball(projectile.position, to, projectile.def->radius_m);
    if (!share || *share >= least_share) continue;
    least_share = *share;
    first = Touch{other.entity, glm::mix(projectile.position, to, *share)};
  }
  return first;
}

void score_hit(World& world, Projectile& projectile, Entity victim) {
  projectile.spent = true;
  if (!projectile.def->hit) return;
  apply_hit(world, projectile.origin, *projectile.def->hit, victim,
            world.transform(victim).position - projectile.velocity_mps);
}

/// These two move it on by a tick, and say where it bursts, if it does.
std::optional<Touch> fly(World& world, Projectile& projectile) {
  const ProjectileDef& def = *projectile.def;
  if (def.flight == Flight::Homing && sheet_of(world, projectile.target) != nullptr &&
      !is_dead(world, projectile.target) && !is_hidden(world, projectile.target))
    projectile.set_off(world, direction_or(projectile.velocity_mps, z_axis));
  const Vec3 free_end = projectile.position + projectile.velocity_mps * tick_s;
  const auto wall = cast_at_scenery(world, projectile.position, free_end);
  const Vec3 end = wall ? wall->position + wall->normal * contact_margin_m : free_end;
  if (const auto victim = first_victim(world, projectile, end)) {
    score_hit(world, projectile, victim->entity);
    return victim;
  }
  if (wall && def.hit && def.hit->push_mps > 0.0f && is_loose_body(world, wall->owner))
    push_away(world, wall->owner, world.transform(wall->owner).position - projectile.velocity_mps, def.hit->push_mps);
  projectile.position = end;
  const Vec3& way = projectile.velocity_mps;
  const float roll_rad = wrap_angle(to_radians(def.spin_deg_per_s) * tick_s * static_cast<float>(projectile.age_ticks));
  world.set_transform(
      projectile.entity,
      {end, yaw_rotation(yaw_of(way)) * axis_rotation(x_axis, -exact::atan2(way.y, glm::length(horizontal(way)))) *
                axis_rotation(z_axis, roll_rad)});
  return wall ? std::optional{Touch{{}, end}} : std::nullopt;
}

std::optional<Touch> tumble(World& world, Projectile& projectile, const world::Body& body) {
  const ProjectileDef& def = *projectile.def;
  const auto victim = projectile.spent ? std::nullopt : first_victim(world, projectile, body.center.position);
  if (victim) score_hit(world, projectile, victim->entity);

  // Whatever has changed its speed, besides gravity, has touched it.
  const float fall_mps = world.game().gravity_mps2 * tick_s;
  const float jolt_mps = glm::distance(body.motion.velocity_mps, projectile.velocity_mps - y_axis * fall_mps);
  const bool touching = jolt_mps > std::max(fall_mps / 2, 0.01f);
  projectile.position = body.center.position;
  projectile.velocity_mps = body.motion.velocity_mps;
  projectile.spent = projectile.spent || touching;

  if (def.bursts == Bursts::OnContact) return victim || !touching ? victim : Touch{{}, projectile.position};
  if (jolt_mps > audible_bounce_mps) {
    world.emit({"bounced", Value::table({{"entity", projectile.entity},
                                         {"ability", projectile.origin.ability},
                                         {"position", projectile.position},
                                         {"speed_mps", jolt_mps}})});
  }
  const bool at_rest = touching && glm::length(projectile.velocity_mps) < def.rest_speed_mps;
  return at_rest ? std::optional{Touch{{}, projectile.position}} : std::nullopt;
}

void burst(World& world, const Projectile& projectile, const Touch& touch) {
  world.emit({"burst", Value::table({{"source", projectile.origin.source},
                                     {"target", touch.entity},
                                     {"ability", projectile.origin.ability},
                                     {"prefab", world.info(projectile.entity).prefab->name},
                                     {"position", touch.position}})});
  const Transform center{touch.position, yaw_rotation(yaw_of(projectile.velocity_mps))};
  if (projectile.def->area) apply_area(world, projectile.origin, *projectile.def->area, center, touch.entity);
  world.destroy(projectile.entity);
}

void move_projectiles(World& world) {
  for (std::size_t i = 0, count = world.all<Projectile>().size(); i < count; ++i) {
    Projectile& projectile = world.all<Projectile>()[i];
    if (!world.alive(projectile.entity) || projectile.entity == world.player()) continue;
    ++projectile.age_ticks;
    const auto* body = world.get<world::Body>(projectile.entity);
    auto touch = body != nullptr ? tumble(world, projectile, *body) : fly(world, projectile);
    // One that has left the level would be put back where it began.
    const bool lost = projectile.position.y < world.room().fall_limit_m;
    if (!touch && (lost || projectile.age_ticks >= world::to_ticks(projectile.def->life_s)))
      touch = Touch{{}, projectile.position};
    if (touch) burst(world, Projectile{projectile}, *touch);  // A copy, since its area may spawn.
  }
}

/// A body that began inside its thrower would bounce off them at once.
Vec3 clear_of_thrower(const World& world, Entity thrower, const Vec3& from, const Vec3& ahead, float radius_m) {
  const Figure figure = figure_of(world, thrower);
  const float room_m = figure.radius_m + radius_m + contact_margin_m;
  return from + ahead * std::max(room_m - glm::dot(from - figure.soles, ahead), 0.0f);
}

}  // namespace

void launch(World& world, const Origin& origin, const std::string& prefab, const Vec3& from, const Vec3& ahead,
            Entity target) {
  const Vec3 way =
      target
          ? direction_or(horizontal(world.transform(target).position - world.transform(origin.source).position), ahead)
          : ahead;
  const Entity entity = spawn_prefab(world, prefab, {from, yaw_rotation(yaw_of(way))});
  auto* projectile = world.get<Projectile>(entity);
  if (projectile == nullptr) return;
  if (projectile->def->flight == Flight::Arc) {
    const Vec3 middle = clear_of_thrower(world, origin.source, from, way, projectile->def->radius_m);
    world.teleport(entity, {from + middle - projectile->position, world.transform(entity).rotation});
  }
  projectile->origin = origin;
  projectile->target = target;
  projectile->set_off(world, way);
}

void check_projectile(world::Linker& linker, std::string_view key, const std::string& prefab) {
  check_prefab(linker, key, prefab, Projectile::name);
}

void add_projectile_words(const world::Prefab& prefab, std::vector<std::string>& words) {
  const ProjectileDef* def = prefab.def<Projectile>();
  if (def == nullptr) return;
  words.push_back(prefab.name);
  for (const Hit& hit : {def->hit.value_or(Hit{}), def->area.value_or(Area{}).hit})
    words.insert(words.end(), hit.tags.begin(), hit.tags.end());
}

void register_projectiles(world::Registry& registry) {
  registry.add_component<Projectile>();
  registry.add_system(world::Phase::Interaction, "projectiles", move_projectiles);
}

}  // namespace gambol::combat
