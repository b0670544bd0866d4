#include <cmath>

#include "gambol/character/camera_rigs.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/tilt/tilt.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/controls.hpp"
#include "parts.hpp"

namespace gambol::tilt {
namespace {

/// It keeps to its axis until the other is clearly the nearer, so that a diagonal does not make crates zigzag.
Vec3 nearest_grid_direction(const Vec3& direction, const Vec3& before) {
  constexpr float least_tilt = 0.4f;
  constexpr float loyalty = 1.3f;
  if (glm::length(direction) < least_tilt) return Vec3{0.0f};
  const float across = std::abs(direction.x) * (before.x != 0.0f ? loyalty : 1.0f);
  const float along = std::abs(direction.z) * (before.z != 0.0f ? loyalty : 1.0f);
  return across > along ? Vec3{glm::sign(direction.x), 0.0f, 0.0f} : Vec3{0.0f, 0.0f, glm::sign(direction.z)};
}

void lean_cameras(world::World& world, float zoom, const Vec3& lean) {
  for (character::FollowCamera& camera : world.all<character::FollowCamera>()) {
    camera.state.zoom = zoom;
    camera.state.lean = lean;
  }
}

/// Tilt mode: the character's steering tilts the world, and it does not walk.
class Tilting final : public world::Action {
 public:
  static constexpr std::string_view kind = "tilt";
  struct Settings {
    float zoom = 1.6f;

    void visit_fields(FieldVisitor& visit) { visit("zoom", zoom, {0.05, 20.0}); }
  };
  explicit Tilting(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const world::ActionContext& context) const override {
    if (context.world.get<character::Mover>(context.entity) == nullptr) return "it has no mover to steer with";
    if (context.world.alive(context.world.service<Slope>().tilter)) return "the world is being tilted already";
    return std::nullopt;
  }

  void on_begin(world::ActionContext& context) override { on_resume(context); }
  void on_resume(world::ActionContext& context) override { context.world.service<Slope>().tilter = context.entity; }

  void on_update(world::ActionContext& context) override {
    world::World& world = context.world;
    auto* mover = world.get<character::Mover>(context.entity);
    // The player could not switch it off in a scene, and a room that is left would keep its cameras leaning.
    done_ = mover == nullptr || world.fade() > 0.9f || (context.entity == world.player() && world::in_scene(world));
    if (done_) return;
    set_tilt(world, std::exchange(mover->direction, Vec3{0.0f}));
    mover->jump = false;
    lean_cameras(world, settings_.zoom, tilt_of(world));
  }

  void on_suspend(world::ActionContext& context) override {
    if (context.world.service<Slope>().tilter != context.entity) return;
    context.world.service<Slope>().tilter = {};
    set_tilt(context.world, Vec3{0.0f});
    lean_cameras(context.world, 1.0f, Vec3{0.0f});
  }
  void on_end(world::ActionContext& context, world::EndReason /*reason*/) override { on_suspend(context); }
  bool is_done() const override { return done_; }
  void visit_state(FieldVisitor& visit) override { visit("done", done_); }

 private:
  const Settings& settings_;
  bool done_ = false;
};

Value call_set_tilt(world::World& world, world::Arguments& arguments) {
  set_tilt(world, arguments.next<Vec3>("direction", world::level_extent));
  return {};
}

Value call_tilt(world::World& world, world::Arguments& /*arguments*/) { return tilt_of(world); }

}  // namespace

void Slope::visit_fields(FieldVisitor& visit) {
  constexpr Range unit{-1.001, 1.001};
  visit("direction", direction, unit);
  visit("grid_direction", grid_direction, unit);
  visit("tilter", tilter);
}

void set_tilt(world::World& world, const Vec3& direction) {
  auto& slope = world.service<Slope>();
  slope.direction = clamp_length(horizontal(direction), 1.0f);
  const Vec3 before =
      std::exchange(slope.grid_direction, nearest_grid_direction(slope.direction, slope.grid_direction));
  if (slope.grid_direction != before && slope.grid_direction != Vec3{0.0f})
    world.emit({"tilted", Value::table({{"direction", slope.grid_direction}})});
}

Vec3 tilt_of(const world::World& world) { return world.service<Slope>().direction; }

void register_tilting(world::Registry& registry) {
  registry.add_service<Slope>();
  registry.add_action<Tilting>();
  registry.add_call({"set_tilt", world::Call::Effect::Changes, call_set_tilt});
  registry.add_call({"tilt", world::Call::Effect::Looks, call_tilt});
}

}  // namespace gambol::tilt
