#include "gambol/character/mover.hpp"
#include "gambol/world/actions.hpp"
#include "parts.hpp"

namespace gambol::tilt {
namespace {

/// Charges ahead until it is stopped, on foot or curled up. Steering only bends its course.
class Dash final : public world::Action {
 public:
  static constexpr std::string_view kind = "dash";
  struct Settings {
    float speed_mps = 7.5f;
    float acceleration_mps2 = 30.0f;

    void visit_fields(FieldVisitor& visit) {
      visit("speed_mps", speed_mps, {0.1, 40.0});
      visit("acceleration_mps2", acceleration_mps2, {0.0, 80.0});  // A roll would take more for a collision.
    }
  };
  explicit Dash(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const world::ActionContext& context) const override {
    const auto* mover = context.world.get<character::Mover>(context.entity);
    return mover != nullptr && !mover->hanging ? std::nullopt : std::optional<std::string>{"it is not on its feet"};
  }

  void on_update(world::ActionContext& context) override {
    world::World& world = context.world;
    auto* mover = world.get<character::Mover>(context.entity);
    if (mover == nullptr || mover->hanging || world.service<Slope>().tilter == context.entity) return;
    const Vec3 heading = direction_or(steering_of(world, *mover), world.transform(context.entity).rotation * z_axis);
    const float step_mps = mover->grounded ? settings_.acceleration_mps2 * world::tick_s : 0.0f;
    const Vec3 velocity_mps = move_towards(horizontal(mover->velocity_mps), heading * settings_.speed_mps, step_mps);
    mover->sprint = true;
    propel(world, *mover, velocity_mps);
    ram(world, *mover, velocity_mps);
  }

  bool is_done() const override { return false; }
  void visit_state(FieldVisitor& visit) override { visit("rammed", rammed_); }

 private:
  /// It looks two ticks ahead, so that what gives way is gone before it would have been stopped.
  void ram(world::World& world, const character::Mover& mover, const Vec3& velocity_mps) {
    const physics::CapsuleSettings& capsule = mover.form().capsule;
    const Vec3 ahead = direction_or(velocity_mps, Vec3{0.0f});
    if (ahead == Vec3{0.0f}) return;
    const Vec3 from = world.transform(mover.entity).position + y_axis * capsule.lower_center_m();
    const Vec3 to = from + ahead * (0.3f * capsule.radius_m) + velocity_mps * (2 * world::tick_s);
    const auto hit =
        world.physics().cast_sphere(from, to, 0.9f * capsule.radius_m, physics::blocking_characters(mover.entity));
    const Entity target = hit && glm::dot(hit->normal, ahead) < -0.6f ? hit->owner : Entity{};
    if (std::exchange(rammed_, target) == target || !target) return;
    world.emit({"rammed", Value::table({{"entity", mover.entity},
                                        {"target", target},
                                        {"position", hit->position},
                                        {"speed_mps", glm::length(velocity_mps)}})});
  }

  const Settings& settings_;
  Entity rammed_;  // Leaning on it is no new blow.
};

}  // namespace

void register_dash(world::Registry& registry) { registry.add_action<Dash>(); }

}  // namespace gambol::tilt
