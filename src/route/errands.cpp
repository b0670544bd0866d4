#include "gambol/world/actions.hpp"
#include "pace.hpp"
#include "parts.hpp"
#include "planning.hpp"

namespace gambol::route {
namespace {

using world::ActionContext;

/// What the actions' keys set, and their arguments may set again.
struct Manner {
  std::optional<float> within_m;
  bool sprint = false;
  float patience_s = 1.0f;

  void visit_fields(FieldVisitor& visit) {
    visit("within_m", within_m, {0.0, world::level_extent.high});
    visit("sprint", sprint);
    visit("patience_s", patience_s, {0.0, 1e6});
  }
};

/// Steers for a target or a position, and gives up once it has been thwarted for long enough.
class Errand : public world::Action {
 public:
  explicit Errand(const Manner& settings) : manner(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (context.world.get<character::Mover>(context.entity) == nullptr) return "it has no mover";
    if (target && position) return "it has both a target and a position";
    if (target == context.entity) return "it is its own target";
    return target || position ? std::nullopt : std::optional<std::string>{"it has nowhere to go"};
  }
  bool is_done() const override { return failed_; }
  bool has_failed() const override { return failed_; }

  void visit_state(FieldVisitor& visit) override {
    visit("arrived", arrived);
    visit("thwarted_ticks", thwarted_ticks_, {0.0, 1e15});
    visit("failed", failed_);
  }

 protected:
  /// Nothing if the target has gone, and then it fails.
  std::optional<Goal> find_goal(const ActionContext& context, float beyond_touching_m) {
    world::World& world = context.world;
    const auto* mover = world.get<character::Mover>(context.entity);
    failed_ = mover == nullptr || !(position || world.alive(target.value_or(Entity{})));
    if (failed_) return std::nullopt;
    Goal goal{position ? *position : world.transform(*target).position, Goal{}.within_m, manner.sprint,
              target.value_or(Entity{})};
    if (manner.within_m) {
      goal.within_m = *manner.within_m;
    } else if (const float touching_m = touching_distance_m(world, *mover, goal.thing); touching_m > 0.0f) {
      goal.within_m = touching_m + beyond_touching_m;
    }
    return goal;
  }

  void go(const ActionContext& context, const Goal& goal, Pace pace) {
    const Progress progress = steer(context.world, context.entity, goal, pace);
    const bool thwarted = progress == Progress::Unreachable || progress == Progress::Stuck;
    thwarted_ticks_ = thwarted ? thwarted_ticks_ + 1 : 0;
    failed_ = thwarted_ticks_ > world::to_ticks(manner.patience_s);
    arrived = progress == Progress::Arrived;
    if (!failed_) return;
    Value fields = Value::table({{"entity", context.entity}, {"reason", to_value(progress)}});
    if (const Entity obstacle = obstacle_before(context.world, context.entity, goal)) fields.set("obstacle", obstacle);
    context.world.emit({"gave_up", std::move(fields)});
  }

  std::optional<Entity> target;
  std::optional<Vec3> position;
  Manner manner;
  bool arrived = false;

 private:
  std::int64_t thwarted_ticks_ = 0;
  bool failed_ = false;
};

class MoveTo final : public Errand {
 public:
  static constexpr std::string_view kind = "move_to";
  using Settings = Manner;
  using Errand::Errand;

  void on_update(ActionContext& context) override {
    const std::optional<Goal> goal = find_goal(context, 0.2f);
    if (!goal) return;
    // An arrival is announced on the tick of the last step, which is before this can know of it.
    Navigator* navigator = context.world.get<Navigator>(context.entity);
    Journey* journey = navigator != nullptr && navigator->journey ? &*navigator->journey : nullptr;
    if (std::exchange(under_way_, true) && journey != nullptr && journey->progress == Progress::Arrived) {
      arrived = true;
      return;
    }
    go(context, *goal, Pace::Full);
    if (arrived) return announce_arrival(context.world, context.entity, *goal);
    if (navigator != nullptr) navigator->journey->announces = !has_failed();
  }
  void on_suspend(ActionContext& /*context*/) override { under_way_ = false; }
  bool is_done() const override { return arrived || has_failed(); }

  void visit_arguments(FieldVisitor& visit) override {
    visit("target", target);
    visit("position", position, world::level_extent);
    manner.visit_fields(visit);
  }
  void visit_state(FieldVisitor& visit) override {
    Errand::visit_state(visit);
    visit("under_way", under_way_);
  }

 private:
  bool under_way_ = false;
};

class Follow final : public Errand {
 public:
  static constexpr std::string_view kind = "follow";
  struct Settings : Manner {
    Settings() : Manner{.sprint = true, .patience_s = 3.0f} {}
  };
  explicit Follow(const Settings& settings) : Errand(settings) {}

  void on_update(ActionContext& context) override {
    std::optional<Goal> goal = find_goal(context, 0.9f);
    if (!goal) return;
    // Once it has stopped, a small shift of the target does not set it off again.
    constexpr float leash_m = 0.4f;
    const bool was_there = arrived;
    if (was_there) goal->within_m += leash_m;
    go(context, *goal, Pace::Matched);
    if (arrived && !was_there) announce_arrival(context.world, context.entity, *goal);
  }

  void visit_arguments(FieldVisitor& visit) override {
    visit("target", target);
    manner.visit_fields(visit);
  }
};

}  // namespace

void register_errands(world::Registry& registry) {
  registry.add_action<MoveTo>();
  registry.add_action<Follow>();
}

}  // namespace gambol::route
