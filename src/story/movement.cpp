#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/core/text.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"
#include "wording.hpp"

/// The commands that a character does with its body.
namespace gambol::story {
namespace {

using actions::EndReason;
using character::Mover;
using world::Prefab;

constexpr int patience_ticks = 3 * world::ticks_per_second;

/// How near is near enough: on a marker, beside a thing, and a pace from a character.
float arrival_m(const world::World& world, Entity walker, Entity place) {
  const float own_m = world.get<Mover>(walker)->def->capsule.radius_m;
  if (const auto* other = world.get<Mover>(place)) return own_m + other->def->capsule.radius_m + 0.8f;
  const auto* model = world.get<world::Model>(place);
  if (model == nullptr || world.get<world::Body>(place) == nullptr) return 0.1f;
  return own_m + glm::length(horizontal(model->def->bounds.size())) / 2 + 0.3f;
}

class Walk final : public Cue {
 public:
  explicit Walk(bool runs) : runs_(runs) {}

  void on_update(CueContext& context) override {
    world::World& world = context.world;
    const auto place = context.argument<Entity>("place");
    if (!world.alive(place)) return give_up("the place has gone");
    if (world.get<Mover>(context.entity) == nullptr) return give_up("it has no mover");
    const route::Progress progress = route::steer_to(
        world, context.entity, {world.transform(place).position, arrival_m(world, context.entity, place), runs_, place});
    if (progress == route::Progress::Arrived) return finish();
    // Where no way leads there, it first goes as near as it can.
    const bool is_moving = glm::length(horizontal(world.get<Mover>(context.entity)->velocity_mps)) > 0.2f;
    const bool gets_on = progress == route::Progress::Moving || (progress == route::Progress::Unreachable && is_moving);
    held_up_ticks_ = gets_on ? 0 : held_up_ticks_ + 1;
    if (held_up_ticks_ > patience_ticks) give_up(fmt::format("there is no way to '{}'", world.info(place).name));
  }

  void on_end(CueContext& context, EndReason /*reason*/) override {
    if (auto* mover = context.world.get<Mover>(context.entity)) mover->direction = Vec3{0.0f};
  }

  void visit_state(FieldVisitor& visit) override { visit("held_up_ticks", held_up_ticks_, non_negative); }

 private:
  bool runs_;
  int held_up_ticks_ = 0;
};

/// Towards a thing, or else by an angle.
class Turn final : public Cue {
 public:
  explicit Turn(float usual_left_deg) : usual_left_deg_(usual_left_deg) {}

  void on_begin(CueContext& context) override {
    last_yaw_rad_ = yaw_of(context.world.transform(context.entity).rotation);
    left_rad_ = glm::sign(usual_left_deg_) * to_radians(context.argument("angle", std::abs(usual_left_deg_)));
  }

  void on_update(CueContext& context) override {
    constexpr float near_enough_rad = to_radians(1.0f);
    constexpr float step_rad = 0.25f;  // A mover would snap round far faster than anyone turns on the spot.
    auto* mover = context.world.get<Mover>(context.entity);
    if (mover == nullptr) return give_up("it has no mover");
    const Transform& transform = context.world.transform(context.entity);
    const float yaw_rad = yaw_of(transform.rotation);
    const float turned_rad = wrap_angle(yaw_rad - std::exchange(last_yaw_rad_, yaw_rad));
    left_rad_ -= turned_rad;
    if (const auto thing = context.argument<Entity>("thing"); context.world.alive(thing))
      left_rad_ = yaw_of(direction_or(horizontal(transform.to_local(context.world.transform(thing).position)), z_axis));
    // Something that circles it, or that holds it still, must not keep the file waiting for ever.
    const bool gets_on = usual_left_deg_ != 0.0f && turned_rad * left_rad_ > 1e-5f;
    if (std::abs(left_rad_) < near_enough_rad || (!gets_on && ++idle_ticks_ > patience_ticks)) return finish();
    mover->facing = yaw_rotation(yaw_rad + glm::clamp(left_rad_, -step_rad, step_rad)) * z_axis;
  }

  void visit_state(FieldVisitor& visit) override {
    visit("left_rad", left_rad_);
    visit("last_yaw_rad", last_yaw_rad_);
    visit("idle_ticks", idle_ticks_, non_negative);
  }

 private:
  float usual_left_deg_;
  float left_rad_ = 0.0f;
  float last_yaw_rad_ = 0.0f;
  int idle_ticks_ = 0;
};

Value target_argument(const CueContext& context) {
  const auto thing = context.argument<Entity>("thing");
  return thing ? Value::table({{"target", thing}}) : Value::table();
}

/// Starts one of the character's own actions, and lasts as long as that does.
class Perform : public Cue {
 public:
  /// With none, the line names it.
  explicit Perform(std::string action = {}) : action_(std::move(action)) {}

  void on_begin(CueContext& context) override { start(context, target_argument(context)); }
  void on_update(CueContext& context) override {
    if (!is_under_way(context)) finish();
  }
  void on_event(CueContext& context, const world::Event& event) override {
    if (event.type != "action_ended" || event.fields["entity"] != Value{context.entity}) return;
    const bool failed = event.fields["reason"] == Value{"failed"} || event.fields["reason"] == Value{"timed_out"};
    if (failed && event.fields["action"] == Value{action(context)} && !is_under_way(context))
      give_up(fmt::format("the action '{}' failed", action(context)));
  }
  void on_end(CueContext& context, EndReason reason) override {
    if (reason == EndReason::Cancelled || reason == EndReason::Stopped)
      world::stop_action(context.world, context.entity, action(context));
  }

 protected:
  void start(CueContext& context, const Value& arguments) {
    world::stop_action(context.world, context.entity, action(context));
    if (const auto started = world::start_action(context.world, context.entity, action(context), arguments); !started)
      give_up(started.error().cause);
  }

 private:
  std::string action(const CueContext& context) const { return context.argument("action", action_); }
  bool is_under_way(const CueContext& context) const { return world::is_doing(context.world, context.entity, action(context)); }

  std::string action_;
};

/// Hands over an item that it carries, or else a new one of that prefab.
class Give final : public Perform {
 public:
  Give() : Perform("give") {}

  void on_begin(CueContext& context) override {
    world::World& world = context.world;
    const auto word = context.argument<std::string>("item");
    item_ = interact::find_item(world, context.entity, word);
    if (const auto prefab = world.game().prefabs.find(word);
        !item_ && prefab != world.game().prefabs.end() && !prefab->second->incomplete) {
      const Transform here = world.transform(context.entity);
      item_ = world.spawn(*prefab->second, here);
      if (const auto taken = interact::give_item(world, item_, context.entity); !taken) return give_up(taken.error().cause);
    }
    if (!item_) return give_up(fmt::format("it is not carrying '{}'", word));
    start(context, Value::table({{"target", context.arguments["whom"]}, {"item", item_}}));
  }

  /// What cannot be handed over is put down, since the story may depend on it.
  void on_end(CueContext& context, EndReason reason) override {
    Perform::on_end(context, reason);
    if (reason == EndReason::Failed && std::ranges::count(interact::items_of(context.world, context.entity), item_) > 0)
      interact::drop_item(context.world, item_);
  }

  void visit_state(FieldVisitor& visit) override { visit("item", item_); }

 private:
  Entity item_;
};

Result<> start_doing(CueContext& context) {
  return world::start_action(context.world, context.entity, context.argument<std::string>("action"), target_argument(context));
}

Result<> stop_doing(CueContext& context) {
  world::stop_action(context.world, context.entity, context.argument<std::string>("action"));
  return {};
}

Result<> look_at_thing(CueContext& context) {
  if (auto* body = context.world.get<character::ProceduralBody>(context.entity)) body->look_at = context.argument<Entity>("thing");
  return {};
}

/// As the graph spells it.
Result<std::string> find_message(const Prefab& prefab, const Value& arguments) {
  const auto* animator = prefab.def<character::Animator>();
  const std::vector<std::string> known = animator != nullptr && animator->graph ? animator->graph->messages : std::vector<std::string>{};
  const std::string& name = *arguments["message"].as<std::string>();
  if (const auto match = std::ranges::find(known, name, fold_name); match != known.end()) return *match;
  return fail({}, fmt::format("the graph of '{}' has no message named '{}'", prefab.name, name),
              suggest_name(name, known, "add an arc that has it as its `on`"));
}

Result<> send_to_graph(CueContext& context) {
  return find_message(*context.world.info(context.entity).prefab, context.arguments).map([&](const std::string& message) {
    context.world.get<character::Animator>(context.entity)->graph.send(message);
  });
}

Result<> check_mover(const Prefab& prefab, const Value& /*arguments*/) {
  if (prefab.def<Mover>() != nullptr) return {};
  return fail({}, fmt::format("'{}' cannot move", prefab.name), "give it a `mover`, or have it inherit \"npc\"");
}

Result<> check_has_action(const Prefab& prefab, const std::string& action) {
  if (world::has_action(prefab, action)) return {};
  return fail({}, fmt::format("'{}' has no action named '{}'", prefab.name, action), "add it to [actions] in its prefab");
}

Result<> check_named_action(const Prefab& prefab, const Value& arguments) {
  return check_has_action(prefab, *arguments["action"].as<std::string>());
}

template <const std::string_view& Action>
Result<> check_fixed_action(const Prefab& prefab, const Value& /*arguments*/) {
  return check_has_action(prefab, std::string{Action});
}

constexpr std::string_view wave_action = "wave";
constexpr std::string_view point_action = "point";
constexpr std::string_view use_action = "use";
constexpr std::string_view give_action = "give";

template <const std::string_view& Action>
Command command_for_action(std::vector<std::string> forms, std::string uses) {
  return {std::string{Action}, std::move(forms), runs_as<Perform>(std::string{Action}), std::move(uses), check_fixed_action<Action>};
}

}  // namespace

void register_movement_commands(world::Registry& registry) {
  const auto add = [&](Command command) { registry.add_extension(std::move(command)); };
  add({"walk", {"walk to {place:thing}"}, runs_as<Walk>(false), "feet", check_mover});
  add({"run", {"run to {place:thing}"}, runs_as<Walk>(true), "feet", check_mover});
  add({"turn", {"turn to|towards|toward {thing}", "face {thing}"}, runs_as<Turn>(0.0f), "feet", check_mover});
  add({"turn", {"turn left", "turn left {angle:number} degrees?"}, runs_as<Turn>(90.0f), "feet", check_mover});
  add({"turn", {"turn right", "turn right {angle:number} degrees?"}, runs_as<Turn>(-90.0f), "feet", check_mover});
  add({"turn", {"turn around|round"}, runs_as<Turn>(180.0f), "feet", check_mover});
  add({"look", {"look at {thing}", "look away"}, runs_at_once(look_at_thing)});

  add({"do", {"do|play {action}", "do|play {action} at|to|with|on {thing}"}, runs_as<Perform>(), "", check_named_action});
  add({"start_doing", {"start doing {action}", "start doing {action} at|to|with|on {thing}"}, runs_at_once(start_doing), "", check_named_action});
  add({"stop_doing", {"stop doing {action}"}, runs_at_once(stop_doing), "", check_named_action});
  add(command_for_action<wave_action>({"wave", "wave at|to {thing}"}, "wave"));
  add(command_for_action<point_action>({"point at|to {thing}"}, "point"));
  add(command_for_action<use_action>({"use {thing}", "pick up {thing}"}, "feet"));
  add({"give", {"give {item} to {whom:thing}"}, runs_as<Give>(), "feet", check_fixed_action<give_action>});
  add({"animate", {"animate {message:word}"}, runs_at_once(send_to_graph), "",
       [](const Prefab& prefab, const Value& arguments) { return find_message(prefab, arguments).map([](auto&&) {}); }});
}

}  // namespace gambol::story
