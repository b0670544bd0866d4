#include "gambol/tilt/tiltable.hpp"

#include <cmath>

#include "gambol/world/body.hpp"
#include "gambol/world/linker.hpp"
#include "parts.hpp"

namespace gambol::tilt {
namespace {

using world::tick_s;

constexpr float steepest_ground_y = 0.7f;  // Of a normal. Anything steeper is a wall.
constexpr float righting_grip = 0.5f;      // The share of the spin that it lacks, which one tick's torque makes up.
constexpr float max_righting_rad_per_s = 6.0f;  // Any faster, and it kicks itself into the air.
constexpr float settling_per_s = 14.0f;         // The speed that it seeks for each metre from its cell's centre.
constexpr float max_settling_mps = 3.0f;
constexpr float settling_mps2 = 45.0f;  // Enough to stop it within half a cell.
constexpr float look_ahead_s = 0.06f;   // One that is nearly in the next cell, and moving, carries on to it.
constexpr int longest_queue = 16;
// Within these it is left alone, and so can fall asleep.
constexpr float settled_m = 0.006f;
constexpr float settled_mps = 0.1f;
constexpr float upright_rad = 0.008f;

/// Works out one tick's change to the motion of one tiltable.
class Forces {
 public:
  Forces(const world::World& world, const Tiltable& tiltable, const world::Body& body)
      : world_(world),
        tiltable_(tiltable),
        def_(*tiltable.def),
        body_(body),
        half_size_m_(world.get<world::Model>(body.entity)->def->bounds.size() / 2.0f),
        motion_(world.physics().motion(body.ids[0])) {}

  physics::BodyMotion apply() {
    const auto& slope = world_.service<Slope>();
    const float share = tiltable_.enabled ? 1.0f : 0.0f;
    if (def_.drag_mps2 > 0.0f) drag();
    if (def_.grid_m > 0.0f) {
      follow_grid(slope.grid_direction * share);
    } else {
      push(slope.direction * share);
    }
    if (def_.righting_per_s > 0.0f) right();
    return motion_;
  }

 private:
  const Vec3& center() const { return body_.center.position; }
  physics::Filter solid() const { return {physics::layer_bit(physics::Layer::Bodies), body_.entity}; }

  /// What lies under a point at the height of its centre, up to `depth_m` below its underside.
  std::optional<physics::Hit> ground_under(const Vec3& point, float depth_m) const {
    return world_.physics().cast_ray(point, point - y_axis * (half_size_m_.y + depth_m), solid());
  }

  void push(const Vec3& direction) {
    if (direction == Vec3{0.0f}) return;
    const Vec3 level_mps = horizontal(motion_.velocity_mps);
    const Vec3 pushed_mps = clamp_length(level_mps + direction * (def_.acceleration_mps2 * tick_s),
                                         std::max(def_.max_speed_mps, glm::length(level_mps)));
    motion_.velocity_mps += pushed_mps - level_mps;
  }

  void drag() {
    const float speed_mps = glm::length(horizontal(motion_.velocity_mps));
    if (speed_mps < 1e-3f || !ground_under(center(), half_size_m_.y / 2)) return;
    const float kept = std::max(1.0f - def_.drag_mps2 * tick_s / speed_mps, 0.0f);
    motion_.velocity_mps *= kept;
    motion_.spin_rad_per_s *= kept;
  }

  void follow_grid(Vec3 direction) {
    // Over a gap it stops and drops straight in. At speed it would skim across, or wedge itself in the mouth.
    if (is_over_gap()) {
      // It noses down at a brink, so it is the underside that must be centred, or its heel would stay on the rim.
      const Vec3 way = nearest_cell(center()) - body_.center.to_world(-y_axis * half_size_m_.y);
      for (const int axis : {0, 2}) settle(motion_.velocity_mps[axis], way[axis]);
      return;
    }
    if (direction != Vec3{0.0f} && is_queueing(direction, longest_queue)) direction = Vec3{0.0f};
    push(direction);
    const auto ground = ground_under(center(), def_.grid_m / 2);
    if (ground && world_.get<world::Platform>(ground->owner) != nullptr) return;
    const Vec3 way = resting_place() - center();
    for (const int axis : {0, 2}) {
      if (direction[axis] == 0.0f) settle(motion_.velocity_mps[axis], way[axis]);
    }
  }

  bool is_over_gap() const {
    return !ground_under(center(), def_.grid_m / 2) && !ground_under(nearest_cell(center()), def_.grid_m / 2);
  }

  /// Whether it is in line behind one that is dropping into a gap. Pushing on would pin that against the far rim.
  bool is_queueing(const Vec3& direction, int longest) const {
    const Vec3 from = center() - y_axis * (0.7f * half_size_m_.y);
    const auto ahead = world_.physics().cast_ray(from, from + direction * def_.grid_m, solid());
    const Tiltable* next = ahead ? world_.get<Tiltable>(ahead->owner) : nullptr;
    if (next == nullptr || next->def->grid_m == 0.0f || longest == 0) return false;
    const Forces on_next{world_, *next, *world_.get<world::Body>(next->entity)};
    return on_next.is_over_gap() || on_next.is_queueing(direction, longest - 1);
  }

  Vec3 nearest_cell(const Vec3& point) const {
    const Vec3 home = world_.info(body_.entity).home.to_world(body_.def->colliders[0].offset.position);
    const Vec3 cell = home + glm::round((point - home) / def_.grid_m) * def_.grid_m;
    return {cell.x, point.y, cell.z};
  }

  /// The cell that it is arriving in, or else the other that it overlaps, so that two never fight over one.
  Vec3 resting_place() const {
    const Vec3 cell = nearest_cell(center() + horizontal(motion_.velocity_mps) * look_ahead_s);
    const Vec3 off = center() - cell;
    const int axis = std::abs(off.x) > std::abs(off.z) ? 0 : 2;
    if (std::abs(off[axis]) < def_.grid_m / 4 ||
        world_.physics().overlap_sphere(cell, def_.grid_m / 10, solid()).empty())
      return cell;
    Vec3 other = cell;
    other[axis] += glm::sign(off[axis]) * def_.grid_m;
    return other;
  }

  static void settle(float& velocity_mps, float gap_m) {
    if (std::abs(gap_m) < settled_m && std::abs(velocity_mps) < settled_mps) return;
    const float wanted_mps = glm::clamp(gap_m * settling_per_s, -max_settling_mps, max_settling_mps);
    velocity_mps = move_towards(velocity_mps, wanted_mps, settling_mps2 * tick_s);
  }

  /// Averaged over its corners, so that it turns smoothly at the foot of a ramp. Loose things give no slope.
  Vec3 ground_normal() const {
    const float reach_m = 0.8f * std::min(half_size_m_.x, half_size_m_.z);
    Vec3 sum{0.0f};
    for (const Vec3& corner : {x_axis + z_axis, x_axis - z_axis, z_axis - x_axis, -x_axis - z_axis}) {
      const auto ground = ground_under(center() + corner * reach_m, 1.5f * reach_m);
      if (!ground || ground->normal.y < steepest_ground_y) continue;
      const auto* owner = world_.get<world::Body>(ground->owner);
      sum += owner != nullptr && owner->def->motion != physics::Motion::Free ? ground->normal : y_axis;
    }
    return direction_or(sum, y_axis);
  }

  /// The turn that would lay it flat on the ground: an axis, as long as the angle.
  Vec3 turn_to_rest() const {
    const auto shortest_turn = [](const Vec3& from, const Vec3& to) {
      const Vec3 across = glm::cross(from, to);
      return axis_rotation(direction_or(across, x_axis), exact::atan2(glm::length(across), glm::dot(from, to)));
    };
    const Quat& rotation = body_.center.rotation;
    // A lock on turning is not enough: rocking one way and then another adds up to a turn.
    Quat turn = body_.def->keeps_heading ? shortest_turn(y_axis, ground_normal()) *
                                               yaw_rotation(tiltable_.heading_rad) * glm::conjugate(rotation)
                                         : shortest_turn(rotation * y_axis, ground_normal());
    if (turn.w < 0.0f) turn = -turn;
    const Vec3 axis{turn.x, turn.y, turn.z};
    return direction_or(axis, Vec3{0.0f}) * (2.0f * exact::atan2(glm::length(axis), turn.w));
  }

  void right() {
    const Vec3 turn_rad = turn_to_rest();
    Vec3& spin = motion_.spin_rad_per_s;
    if (glm::length(turn_rad) < upright_rad) {
      if (body_.def->keeps_heading) spin.y = 0.0f;  // No contact can stop that.
      return;
    }
    Vec3 change = (clamp_length(turn_rad * def_.righting_per_s, max_righting_rad_per_s) - spin) * righting_grip;
    if (!body_.def->keeps_heading) change.y = 0.0f;
    spin += change;
  }

  const world::World& world_;
  const Tiltable& tiltable_;
  const TiltableDef& def_;
  const world::Body& body_;
  Vec3 half_size_m_;
  physics::BodyMotion motion_;
};

void move_tiltables(world::World& world) {
  const bool level = world.service<Slope>().direction == Vec3{0.0f};
  for (Tiltable& tiltable : world.all<Tiltable>()) {
    const world::Body& body = *world.get<world::Body>(tiltable.entity);
    if (!body.solid) continue;
    const physics::BodyMotion before = world.physics().motion(body.ids[0]);
    if (length_squared(before.velocity_mps) < length_squared(tiltable.last_velocity_mps))
      report_collision(world, tiltable.entity, tiltable.last_velocity_mps - before.velocity_mps);
    const physics::BodyMotion after = before.asleep && level ? before : Forces{world, tiltable, body}.apply();
    tiltable.last_velocity_mps = after.velocity_mps;
    if (after.velocity_mps != before.velocity_mps || after.spin_rad_per_s != before.spin_rad_per_s)
      world.physics().set_velocity(body.ids[0], after.velocity_mps, after.spin_rad_per_s);
  }
}

}  // namespace

void TiltableDef::visit_fields(FieldVisitor& visit) {
  visit("acceleration_mps2", acceleration_mps2, {0.0, 200.0});
  visit("max_speed_mps", max_speed_mps, {0.0, 15.0});
  visit("drag_mps2", drag_mps2, {0.0, 200.0});
  visit("righting_per_s", righting_per_s, {0.0, 30.0});
  visit("grid_m", grid_m, {0.0, 100.0});
}

void TiltableDef::link(world::Linker& linker) const {
  const world::BodyDef* body = linker.prefab().def<world::Body>();
  if (body == nullptr || body->mass_kg <= 0.0f)
    linker.incomplete("only a body with a mass can be tiltable", "add a [body] table with a mass_kg");
  if (grid_m > 0.0f && grid_m < 0.1f)
    linker.error("grid_m", "its cells are too small", "use 0.1 or more, or 0 for no grid");
}

void Tiltable::visit_fields(FieldVisitor& visit) {
  visit("enabled", enabled);
  visit("heading_rad", heading_rad, {-4.0, 4.0});
  visit("last_velocity_mps", last_velocity_mps, {-1e4, 1e4});
}

void Tiltable::on_spawn(world::World& world) {
  constexpr float quarter_turn_rad = pi / 2;
  heading_rad = yaw_of(world.transform(entity).rotation);
  if (def->grid_m > 0.0f) heading_rad = std::round(heading_rad / quarter_turn_rad) * quarter_turn_rad;
  last_velocity_mps = Vec3{0.0f};
}

void register_tiltables(world::Registry& registry) {
  registry.add_component<Tiltable>();
  registry.add_system(world::Phase::Movement, "tiltables", move_tiltables);
}

}  // namespace gambol::tilt
