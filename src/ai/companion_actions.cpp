#include "companion_aim.hpp"
#include "companion_parts.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/controls.hpp"

/// The player's ways of giving orders, and the companion's side of holding hands.
namespace gambol::ai {
namespace {

using world::ActionContext;

/// The base of actions that speak to a companion: the one that is named, or else the nearest.
class Bidding : public world::Action {
 public:
  void visit_arguments(FieldVisitor& visit) override { visit("companion", companion_); }
  std::optional<std::string> refusal(const ActionContext& context) const override {
    return companion(context) ? std::nullopt : std::optional<std::string>{"there is no companion here"};
  }
  bool is_done() const override { return true; }

 protected:
  Entity companion(const ActionContext& context) const {
    if (companion_) return context.world.get<Companion>(companion_) != nullptr ? companion_ : Entity{};
    Entity nearest;
    float least_m = std::numeric_limits<float>::max();
    for (const Companion& other : context.world.all<Companion>()) {
      if (!context.world.alive(other.entity) || other.entity == context.entity) continue;
      const float distance_m = glm::distance(context.world.transform(other.entity).position,
                                             context.world.transform(context.entity).position);
      if (distance_m >= least_m) continue;
      nearest = other.entity;
      least_m = distance_m;
    }
    return nearest;
  }

  /// The order stands even if the arm is busy, or the prefab has no such gesture.
  static void gesture(const ActionContext& context, std::string_view name, const Value& arguments) {
    world::stop_action(context.world, context.entity, "point");
    world::stop_action(context.world, context.entity, "wave");
    [[maybe_unused]] const auto started = world::start_action(context.world, context.entity, name, arguments);
  }

 private:
  Entity companion_;
};

struct QueueSettings {
  std::string queue_control;  ///< A control. While it is held, an order goes after the others.

  void visit_fields(FieldVisitor& visit) { visit("queue_control", queue_control); }
  void link(world::Linker& linker) const { world::link_control(queue_control, "queue_control", linker); }
  Queueing queueing(const world::World& world) const {
    const bool held = !queue_control.empty() && (world.commands().held & world.game().controls.bit(queue_control)) != 0;
    return held ? Queueing::Append : Queueing::Replace;
  }
};

class Send final : public Bidding {
 public:
  static constexpr std::string_view kind = "send";
  struct Settings : QueueSettings {
    float range_m = 40.0f;
    bool aims = false;  ///< Shows what it would point at until it is stopped, and only then sends.

    void visit_fields(FieldVisitor& visit) {
      QueueSettings::visit_fields(visit);
      visit("range_m", range_m, {0.1, 1000.0});
      visit("aims", aims);
    }
  };
  explicit Send(const Settings& settings) : settings_(settings) {}

  void visit_arguments(FieldVisitor& visit) override {
    Bidding::visit_arguments(visit);
    visit("target", target_);
    visit("position", position_, world::level_extent);
  }
  void visit_state(FieldVisitor& visit) override { visit("queues", queues_); }

  void on_update(ActionContext& context) override {
    queues_ = queues_ || settings_.queueing(context.world) == Queueing::Append;
    if (is_done()) return;
    const auto order = choose(context);
    if (!order) return hud::hide(context.world, hud::NoticeKind::Marker, aim_marker);
    hud::show(context.world, {.kind = hud::NoticeKind::Marker,
                              .id = aim_marker,
                              .position = place_of(context, *order),
                              .icon = icon_for(order->kind),
                              .color = Color{}});
  }
  bool is_done() const override { return !settings_.aims || target_ || position_; }

  void on_end(ActionContext& context, world::EndReason reason) override {
    hud::hide(context.world, hud::NoticeKind::Marker, aim_marker);
    const auto order = choose(context);
    if (!order || (reason != world::EndReason::Finished && reason != world::EndReason::Stopped)) return;
    if (!give_order(context.world, companion(context), *order, queues_ ? Queueing::Append : Queueing::Replace)) return;
    gesture(context, "point", Value::table({{"position", place_of(context, *order)}}));
  }

 private:
  static constexpr const char* aim_marker = "companion.aim";

  static Vec3 place_of(const ActionContext& context, const Order& order) {
    return order.position ? *order.position : character::focus_of(context.world, order.target);
  }

  std::optional<Order> choose(const ActionContext& context) const {
    if (!companion(context)) return std::nullopt;
    if (position_) return Order{.kind = OrderKind::MoveTo, .position = position_};
    if (!target_) return aimed_order(context.world, companion(context), settings_.range_m);
    if (!context.world.alive(target_)) return std::nullopt;
    return order_for(context.world, companion(context), target_);
  }

  const Settings& settings_;
  Entity target_;
  std::optional<Vec3> position_;
  bool queues_ = false;
};

class CallBack final : public Bidding {
 public:
  static constexpr std::string_view kind = "call";
  using Settings = QueueSettings;
  explicit CallBack(const Settings& settings) : settings_(settings) {}

  void on_begin(ActionContext& context) override {
    const Entity called = companion(context);
    if (!give_order(context.world, called, {OrderKind::Follow, context.entity}, settings_.queueing(context.world)))
      return;
    context.world.emit({"called", Value::table({{"entity", context.entity}, {"target", called}})});
    gesture(context, "wave", Value::table({{"target", called}}));
  }

 private:
  const Settings& settings_;
};

struct NoOrderSettings {
  void visit_fields(FieldVisitor& /*visit*/) {}
};

class CancelOrders final : public Bidding {
 public:
  static constexpr std::string_view kind = "cancel_orders";
  using Settings = NoOrderSettings;
  explicit CancelOrders(const Settings& /*settings*/) {}

  void on_begin(ActionContext& context) override { cancel_orders(context.world, companion(context)); }
};

/// Goes to the target, and is led by their `hold_hands` for as long as that lasts.
class TakeHand final : public world::Action {
 public:
  static constexpr std::string_view kind = "take_hand";
  using Settings = NoOrderSettings;
  explicit TakeHand(const Settings& /*settings*/) {}

  void visit_arguments(FieldVisitor& visit) override { visit("target", target_); }
  void visit_state(FieldVisitor& visit) override {
    visit("led", led_);
    visit("done", done_);
  }
  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (target_ && world::has_action(*context.world.info(target_).prefab, leading)) return std::nullopt;
    return "there is nobody to hold hands with";
  }

  void on_update(ActionContext& context) override {
    const bool leads = world::is_doing(context.world, target_, leading);
    done_ = !context.world.alive(target_) || (led_ && !leads);
    led_ = led_ || leads;
    if (done_ || led_) return;
    const route::Progress progress =
        route::steer_to(context.world, context.entity,
                        {.position = context.world.transform(target_).position, .within_m = 1.0f, .thing = target_});
    if (progress == route::Progress::Arrived)
      led_ =
          world::start_action(context.world, target_, leading, Value::table({{"target", context.entity}})).has_value();
    done_ = progress != route::Progress::Moving && !led_;
  }
  void on_end(ActionContext& context, world::EndReason /*reason*/) override {
    if (led_) world::stop_action(context.world, target_, leading);
  }
  bool is_done() const override { return done_; }
  bool has_failed() const override { return !led_; }

 private:
  static constexpr std::string_view leading = "hold_hands";

  Entity target_;
  bool led_ = false;
  bool done_ = false;
};

}  // namespace

void register_companion_actions(world::Registry& registry) {
  registry.add_action<Send>();
  registry.add_action<CallBack>();
  registry.add_action<CancelOrders>();
  registry.add_action<TakeHand>();
}

}  // namespace gambol::ai
