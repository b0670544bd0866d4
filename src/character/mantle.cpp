#include "clamber.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::ActionContext;

/// Pulls the character up onto a ledge in front of it.
class Mantle final : public Climbing {
 public:
  static constexpr std::string_view kind = "mantle";
  struct Settings {
    float max_height_m = 1.7f;  ///< Above the soles, wherever they are in a jump.
    float reach_m = 0.35f;      ///< Ahead of the capsule.

    void visit_fields(FieldVisitor& visit) {
      visit("max_height_m", max_height_m, {0.1, 20.0});
      visit("reach_m", reach_m, {0.05, 5.0});
    }
  };
  explicit Mantle(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (auto reason = cannot_climb(context)) return reason;
    const auto ledge = find_ledge(context);
    return ledge ? std::nullopt : std::optional<std::string>{ledge.error()};
  }

  void on_begin(ActionContext& context) override {
    const Ledge ledge = find_ledge(context).value();
    take_hold(context, ledge.owner, ledge.edge);
    const float radius_m = context.world.get<Mover>(context.entity)->def->capsule.radius_m;
    path_ = {ledge.edge.to_local(context.world.transform(context.entity).position), radius_m};
    path_.start.z = -radius_m - 0.02f;
  }

  void on_update(ActionContext& context) override {
    if (!still_holding(context)) return;
    progress_ = std::min(progress_ + world::tick_s / std::max(path_.duration_s(), 0.3f), 1.0f);
    hang(context, path_.position(progress_), [&](const anim::Rig& rig) { return path_.holds(rig, progress_); });
    if (progress_ == 1.0f) finish();
  }

  void visit_state(FieldVisitor& visit) override {
    Climbing::visit_state(visit);
    visit("path", path_);
    visit("progress", progress_, zero_to_one);
  }

 private:
  struct Ledge {
    Entity owner;
    Transform edge;
  };

  tl::expected<Ledge, std::string> find_ledge(const ActionContext& context) const {
    const physics::Scene& scene = context.world.physics();
    const physics::Filter filter = physics::blocking_characters(context.entity);
    const physics::CapsuleSettings& capsule = context.world.get<Mover>(context.entity)->def->capsule;
    const Transform& own = context.world.transform(context.entity);
    const Vec3 ahead = own.rotation * z_axis * (capsule.radius_m + settings_.reach_m);
    const auto at_height = [&](const Vec3& point, float height_m) {
      return Vec3{point.x, own.position.y + height_m, point.z};
    };

    // Just past the reach, so that it is on the top and not on its lip.
    const Vec3 probe = own.position + ahead + own.rotation * z_axis * 0.05f;
    const auto top = scene.cast_ray(at_height(probe, settings_.max_height_m),
                                    at_height(probe, capsule.step_height_m + 0.02f), filter);
    if (!top || top->normal.y < 0.8f || context.world.get<Mover>(top->owner) != nullptr)
      return tl::unexpected<std::string>{"there is no ledge in reach"};
    const Vec3 under_lip = at_height(own.position, top->position.y - own.position.y - 0.04f);
    const auto wall = scene.cast_ray(under_lip, under_lip + ahead, filter);
    if (!wall || glm::dot(wall->normal, own.rotation * z_axis) > -0.6f)
      return tl::unexpected<std::string>{"there is no ledge in reach"};

    const Transform edge{{wall->position.x, top->position.y, wall->position.z}, yaw_rotation(yaw_of(-wall->normal))};
    const float ball_m = 0.9f * capsule.radius_m;
    const auto blocked = [&](const Vec3& from, const Vec3& to) {
      return scene.cast_sphere(from, to, ball_m, filter).has_value();
    };
    const Vec3 head = edge.to_world({0.0f, capsule.height_m - capsule.radius_m, capsule.radius_m});
    const Vec3 over_start{own.position.x, head.y, own.position.z};
    if (blocked(at_height(own.position, capsule.upper_center_m()), over_start) || blocked(over_start, head) ||
        blocked(head, edge.to_world({0.0f, capsule.lower_center_m(), capsule.radius_m}))) {
      return tl::unexpected<std::string>{"there is no room on top"};
    }
    return Ledge{top->owner, edge};
  }

  const Settings& settings_;
  Clamber path_;
  float progress_ = 0.0f;
};

}  // namespace

void register_mantle(world::Registry& registry) { registry.add_action<Mantle>(); }

}  // namespace gambol::character
