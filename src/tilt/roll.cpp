#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/mover.hpp"
#include "gambol/tilt/tilt.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/controls.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"

namespace gambol::tilt {
namespace {

using character::Mover;
using world::tick_s;

/// The balls that are drawn in place of those who are curled up.
struct Shells final : world::Service {
  static constexpr std::string_view name = "shells";

  struct Worn {
    Entity wearer;
    Entity shell;

    void visit_fields(FieldVisitor& visit) {
      visit("wearer", wearer);
      visit("shell", shell);
    }
  };

  explicit Shells(world::World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override { visit("worn", worn); }

  std::vector<Worn> worn;
};

Result<> check_shell(const world::GameDef& game, const std::string& name) {
  const auto found = game.prefabs.find(name);
  if (found == game.prefabs.end()) {
    return fail({}, fmt::format("no prefab named '{}'", name),
                suggest_name(name, game.prefab_names(), fmt::format("add prefabs/{}.toml", name)));
  }
  const world::Prefab& shell = *found->second;
  if (!shell.incomplete && shell.def<world::Model>() != nullptr && shell.def<world::Body>() == nullptr &&
      shell.def<Mover>() == nullptr)
    return {};
  return fail({}, "a shell needs a model, and must not be solid",
              fmt::format("give prefab '{}' a [model], and no [body] or [mover]", name));
}

void show_model(world::World& world, Entity entity, bool visible) {
  if (auto* model = world.get<world::Model>(entity)) model->visible = visible && model->def->visible;
}

void put_on_shell(world::World& world, Entity wearer, const world::Prefab& prefab) {
  const Entity shell = world.spawn(prefab, Transform{world.transform(wearer)});
  world.set_tag(shell, world::traveller_tag, wearer == world.player() || world.has_tag(wearer, world::traveller_tag));
  world.service<Shells>().worn.push_back({wearer, shell});
  show_model(world, wearer, false);
}

void take_off_shell(world::World& world, Entity wearer) {
  std::vector<Shells::Worn>& all = world.service<Shells>().worn;
  const auto worn = std::ranges::find(all, wearer, &Shells::Worn::wearer);
  if (worn == all.end()) return;
  const Entity shell = worn->shell;
  all.erase(worn);
  show_model(world, wearer, true);
  if (world.alive(shell)) world.destroy(shell);
}

/// Each turns about its middle, as fast as a ball of its size would.
void turn_shells(world::World& world) {
  for (const auto& [wearer, shell] : world.service<Shells>().worn) {
    const Mover* mover = world.get<Mover>(wearer);
    const world::Model* model = world.get<world::Model>(shell);
    if (mover == nullptr || model == nullptr) continue;
    const float radius_m = std::max(model->def->bounds.size().y / 2, 0.01f);
    const Vec3 turn_rad = glm::cross(y_axis, mover->velocity_mps) * (tick_s / radius_m);
    const Quat rotation = glm::normalize(axis_rotation(direction_or(turn_rad, x_axis), glm::length(turn_rad)) *
                                         world.transform(shell).rotation);
    const world::Model* own = world.get<world::Model>(wearer);
    const float height_m = radius_m / mover->ground_normal.y + (own != nullptr ? own->lift_m : 0.0f);
    const Vec3 middle = world.transform(wearer).position + y_axis * height_m;
    world.set_transform(shell, {middle - rotation * model->def->bounds.center(), rotation});
  }
}

/// Curls up into a ball, which keeps its speed, gathers more downhill, and flies off the ends of ramps. It stays a
/// mover and not a rigid body, so that plates, triggers and cameras go on working as they do on foot.
class Roll final : public world::Action {
 public:
  static constexpr std::string_view kind = "roll";
  struct Settings {
    std::string shell = "roll_shell";
    float speed_mps = 5.5f;
    float acceleration_mps2 = 9.0f;
    float drag_mps2 = 2.0f;
    float bounce = 0.3f;

    void visit_fields(FieldVisitor& visit) {
      visit("shell", shell);
      visit("speed_mps", speed_mps, {0.0, 40.0});
      visit("acceleration_mps2", acceleration_mps2, {0.0, 200.0});
      visit("drag_mps2", drag_mps2, {0.0, 200.0});
      visit("bounce", bounce, zero_to_one);
    }
    void link(world::Linker& linker) const {
      if (shell.empty()) return;
      linker.check_when_loaded("shell", [name = shell](const world::GameDef& game) { return check_shell(game, name); });
    }
  };
  explicit Roll(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const world::ActionContext& context) const override {
    const Mover* mover = context.world.get<Mover>(context.entity);
    return mover != nullptr && !mover->hanging ? std::nullopt : std::optional<std::string>{"it is not on its feet"};
  }

  void on_begin(world::ActionContext& context) override { on_resume(context); }
  void on_resume(world::ActionContext& context) override {
    teleports_ = -1;
    if (!settings_.shell.empty())
      put_on_shell(context.world, context.entity, *context.world.game().prefabs.at(settings_.shell));
  }

  void on_update(world::ActionContext& context) override {
    world::World& world = context.world;
    Mover* mover = world.get<Mover>(context.entity);
    // In a scene the player could neither steer nor stop.
    done_ = mover == nullptr || mover->hanging || (context.entity == world.player() && world::in_scene(world));
    if (done_) return;
    mover->wanted_stance = std::max(mover->wanted_stance, character::Stance::Crouch);

    Vec3 velocity_mps = horizontal(mover->velocity_mps);
    if (std::exchange(teleports_, world.info(context.entity).teleports) == world.info(context.entity).teleports) {
      const Vec3 lost_mps = last_velocity_mps_ - velocity_mps;
      if (report_collision(world, context.entity, lost_mps)) velocity_mps -= lost_mps * settings_.bounce;
      leave_crest(*mover, velocity_mps);
    }
    last_velocity_mps_ = accelerated(world, *mover, velocity_mps);
    climb_mps_ = climb_of(*mover, last_velocity_mps_);
    propel(world, *mover, last_velocity_mps_);
  }

  void on_suspend(world::ActionContext& context) override {
    if (Mover* mover = context.world.get<Mover>(context.entity)) mover->wanted_stance = character::Stance::Stand;
    take_off_shell(context.world, context.entity);
  }
  void on_end(world::ActionContext& context, world::EndReason /*reason*/) override { on_suspend(context); }
  bool is_done() const override { return done_; }

  void visit_state(FieldVisitor& visit) override {
    constexpr Range speed{-1000.0, 1000.0};
    visit("last_velocity_mps", last_velocity_mps_, speed);
    visit("climb_mps", climb_mps_, speed);
    visit("teleports", teleports_);
    visit("done", done_);
  }

 private:
  static float climb_of(const Mover& mover, const Vec3& velocity_mps) {
    return mover.grounded ? -glm::dot(mover.ground_normal, velocity_mps) / mover.ground_normal.y : 0.0f;
  }

  /// A mover clings to the ground, and has no upward speed when that ends. A ball goes on the way that it was going.
  void leave_crest(Mover& mover, const Vec3& velocity_mps) const {
    constexpr float least_hop_mps = 1.0f;
    if (climb_mps_ < least_hop_mps || glm::dot(velocity_mps, last_velocity_mps_) <= 0.0f ||
        climb_mps_ - climb_of(mover, velocity_mps) < least_hop_mps)
      return;
    mover.velocity_mps.y = climb_mps_ * std::min(glm::length(velocity_mps) / glm::length(last_velocity_mps_), 1.0f);
    mover.grounded = false;
  }

  Vec3 accelerated(const world::World& world, const Mover& mover, Vec3 velocity_mps) const {
    constexpr float rolling_share = 5.0f / 7.0f;  // Of a slope's pull on a solid ball. The rest goes to spin it.
    constexpr float air_control = 0.25f;
    const Vec3 urge = steering_of(world, mover) + tilt_of(world);
    if (mover.grounded) {
      const Vec3 downhill = horizontal(mover.ground_normal) * mover.ground_normal.y;
      velocity_mps += downhill * (world.game().gravity_mps2 * rolling_share * tick_s);
      if (urge == Vec3{0.0f} || glm::length(velocity_mps) > settings_.speed_mps)
        velocity_mps = move_towards(velocity_mps, Vec3{0.0f}, settings_.drag_mps2 * tick_s);
    }
    const float step_mps = settings_.acceleration_mps2 * (mover.grounded ? 1.0f : air_control) * tick_s;
    return clamp_length(velocity_mps + urge * step_mps, std::max(settings_.speed_mps, glm::length(velocity_mps)));
  }

  const Settings& settings_;
  Vec3 last_velocity_mps_{0.0f};
  float climb_mps_ = 0.0f;
  std::int64_t teleports_ = -1;  // A teleport stops it, and is no collision.
  bool done_ = false;
};

}  // namespace

void register_roll(world::Registry& registry) {
  registry.add_service<Shells>();
  registry.add_action<Roll>();
  registry.add_system(world::Phase::Animation, "shells", turn_shells);
}

}  // namespace gambol::tilt
