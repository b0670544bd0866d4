#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/core/text.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/model.hpp"
#include "parts.hpp"
#include "perform.hpp"
#include "wording.hpp"

/// The commands that a character does with its body.
namespace gambol::story {
namespace {

using actions::EndReason;
using character::Mover;
using world::Prefab;

constexpr int patience_ticks = 3 * world::ticks_per_second;

/// How near is near enough: a pace from a character, beside a thing, and on a marker unless someone else is.
float arrival_m(const world::World& world, Entity walker, Entity place) {
  const float own_m = world.get<Mover>(walker)->def->capsule.radius_m;
  if (const auto* other = world.get<Mover>(place)) return own_m + other->def->capsule.radius_m + 0.8f;
  if (const auto* model = world.get<world::Model>(place); model != nullptr && world.get<world::Body>(place) != nullptr)
    return own_m + glm::length(horizontal(model->def->bounds.size())) / 2 + 0.3f;
  for (const Mover& other : world.all<Mover>()) {
    const float apart_m = own_m + other.def->capsule.radius_m;
    const float off_m = glm::distance(world.transform(other.entity).position, world.transform(place).position);
    if (other.entity != walker && other.solid && off_m < apart_m) return apart_m + 0.25f;
  }
  return 0.1f;
}

class Walk final : public Cue {
 public:
  explicit Walk(bool runs) : runs_(runs) {}

  void on_update(CueContext& context) override {
    world::World& world = context.world;
    const auto place = context.argument<Entity>("place");
    if (!world.alive(place)) return give_up("the place has gone");
    if (world.get<Mover>(context.entity) == nullptr) return give_up("it has no mover");
    const route::Progress progress =
        route::steer_to(world, context.entity,
                        {world.transform(place).position, arrival_m(world, context.entity, place), runs_, place});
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

Result<> start_doing(CueContext& context) {
  return world::start_action(context.world, context.entity, context.argument<std::string>("action"),
                             target_argument(context));
}

Result<> stop_doing(CueContext& context) {
  world::stop_action(context.world, context.entity, context.argument<std::string>("action"));
  return {};
}

Result<> look_at_thing(CueContext& context) {
  if (auto* body = context.world.get<character::ProceduralBody>(context.entity))
    body->look_at = context.argument<Entity>("thing");
  return {};
}

/// As the graph spells it.
Result<std::string> find_message(const Prefab& prefab, const Value& arguments) {
  const auto* animator = prefab.def<character::Animator>();
  const std::vector<std::string> known =
      animator != nullptr && animator->graph ? animator->graph->messages : std::vector<std::string>{};
  const std::string& name = *arguments["message"].as<std::string>();
  if (const auto match = std::ranges::find(known, name, fold_name); match != known.end()) return *match;
  return fail({}, fmt::format("the graph of '{}' has no message named '{}'", prefab.name, name),
              suggest_name(name, known, "add an arc that has it as its `message`"));
}

Result<> send_to_graph(CueContext& context) {
  return find_message(*context.world.info(context.entity).prefab, context.arguments)
      .map([&](const std::string& message) {
        context.world.get<character::Animator>(context.entity)->graph.send(message);
      });
}

Result<> check_mover(const Prefab& prefab, const Value& /*arguments*/) {
  if (prefab.def<Mover>() != nullptr) return {};
  return fail({}, fmt::format("'{}' cannot move", prefab.name), "give it a `mover`, or have it inherit \"npc\"");
}

Result<> check_named_action(const Prefab& prefab, const Value& arguments) {
  return check_has_action(prefab, *arguments["action"].as<std::string>());
}

constexpr std::string_view wave_action = "wave";
constexpr std::string_view point_action = "point";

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

  add({"do",
       {"do|play {action}", "do|play {action} at|to|with|on {thing}"},
       runs_as<Perform>(),
       "",
       check_named_action});
  add({"start_doing",
       {"start doing {action}", "start doing {action} at|to|with|on {thing}"},
       runs_at_once(start_doing),
       "",
       check_named_action});
  add({"stop_doing", {"stop doing {action}"}, runs_at_once(stop_doing), "", check_named_action});
  add(command_for_action<wave_action>({"wave", "wave at|to {thing}"}, "wave"));
  add(command_for_action<point_action>({"point at|to {thing}"}, "point"));
  add({"animate",
       {"animate {message:word}"},
       runs_at_once(send_to_graph),
       "",
       [](const Prefab& prefab, const Value& arguments) {
         return find_message(prefab, arguments).map([](auto&&) {});
       }});
}

}  // namespace gambol::story
