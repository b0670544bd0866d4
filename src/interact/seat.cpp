#include "gambol/interact/seat.hpp"

#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/actions.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

using character::Mover;
using world::ActionContext;
using world::World;

/// From the middle of the seat to the feet.
float leg_room_m(const anim::Rig& rig) { return 0.66f * rig.legs[0].length_m; }

Vec3 way_faced(const World& world, Entity seat) {
  return direction_or(horizontal(world.transform(seat).rotation * z_axis), z_axis);
}

void leave_seat(World& world, Seat& seat) {
  if (auto* body = world.get<character::ProceduralBody>(seat.sitter)) body->seated = {};
  world.emit({"stood", Value::table({{"entity", seat.sitter}, {"target", seat.entity}})});
  seat.sitter = {};
  seat.share = 0.0f;
}

void hold_sitter(World& world, Seat& seat) {
  character::ProceduralBody* body = character::humanoid_body(world, seat.sitter);
  if (body == nullptr) return leave_seat(world, seat);
  const anim::Rig& rig = *body->def->rig;
  const Vec3 cushion = world.transform(seat.sitter).to_local(world.transform(seat.entity).to_world(seat.def->offset_m));
  if (glm::length(horizontal(cushion)) > 1.6f * leg_room_m(rig))
    return leave_seat(world, seat);  // Teleported, or shoved.

  Mover& mover = *world.get<Mover>(seat.sitter);
  seat.rising = seat.rising || length_squared(mover.direction) > 0.01f || mover.jump;
  mover.direction = Vec3{0.0f};
  mover.jump = false;
  mover.facing = way_faced(world, seat.entity);

  const float before = std::exchange(
      seat.share, move_towards(seat.share, seat.rising ? 0.0f : 1.0f, world::tick_s / seat.def->duration_s));
  const Vec3 hip{0.0f, rig.legs[0].hip.y, rig.legs[0].hip.z};
  body->seated = {cushion + y_axis * (0.045f * rig.height_m) - hip, seat.share};
  if (seat.share == 1.0f && before < 1.0f)
    world.emit({"sat", Value::table({{"entity", seat.sitter}, {"target", seat.entity}})});
  if (seat.share == 0.0f) leave_seat(world, seat);
}

void hold_sitters(World& world) {
  for (Seat& seat : world.all<Seat>()) {
    if (seat.sitter) hold_sitter(world, seat);
  }
}

/// One who left the room while seated is on their feet in the next.
void stand_travellers(World& world, const world::Event& event) {
  if (event.type != "room_entered") return;
  for (character::ProceduralBody& body : world.all<character::ProceduralBody>()) {
    if (!seat_of(world, body.entity)) body.seated = {};
  }
}

class Sit final : public world::Action {
 public:
  static constexpr std::string_view kind = "sit";
  using Settings = NoSettings;
  explicit Sit(const Settings& /*settings*/) {}

  void visit_arguments(FieldVisitor& visit) override { visit("target", target_); }
  void visit_state(FieldVisitor& visit) override {
    visit("arrived", arrived_);
    visit("lowering", lowering_);
    visit("done", done_);
    visit("seated", seated_);
  }

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (character::humanoid_body(context.world, context.entity) == nullptr) return "it has no humanoid body";
    const Seat* seat = context.world.get<Seat>(choose(context));
    if (seat == nullptr) return "there is nowhere to sit";
    if (seat->sitter && seat->sitter != context.entity) return "the seat is taken";
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override { target_ = choose(context); }
  void on_update(ActionContext& context) override {
    Seat* seat = context.world.get<Seat>(target_);
    const bool mine = seat != nullptr && seat->sitter == context.entity;
    seated_ = mine && seat->share == 1.0f;
    done_ = seat == nullptr || seated_ || (!mine && (seat->sitter || lowering_));
    if (done_) return;
    Mover& mover = *context.world.get<Mover>(context.entity);
    if (!mine && !arrived_) return walk(context, *seat);
    mover.direction = Vec3{0.0f};
    mover.facing = way_faced(context.world, target_);
    if (glm::dot(mover.facing, context.world.transform(context.entity).rotation * z_axis) < 0.97f) return;
    seat->sitter = context.entity;
    seat->rising = false;
    lowering_ = true;
  }
  bool is_done() const override { return done_; }
  bool has_failed() const override { return !seated_; }

 private:
  /// With no target, the nearest that is free.
  Entity choose(const ActionContext& context) const {
    Entity nearest = target_;
    float least_m = target_ ? 0.0f : std::numeric_limits<float>::max();
    for (const Seat& seat : context.world.all<Seat>()) {
      if (!context.world.alive(seat.entity) || (seat.sitter && seat.sitter != context.entity)) continue;
      const float distance_m = glm::distance(context.world.transform(seat.entity).position,
                                             context.world.transform(context.entity).position);
      if (distance_m >= least_m) continue;
      nearest = seat.entity;
      least_m = distance_m;
    }
    return nearest;
  }

  void walk(ActionContext& context, const Seat& seat) {
    const anim::Rig& rig = *character::humanoid_body(context.world, context.entity)->def->rig;
    const Vec3 feet = context.world.transform(target_).to_world(horizontal(seat.def->offset_m)) +
                      way_faced(context.world, target_) * leg_room_m(rig);
    const route::Progress progress =
        route::steer_to(context.world, context.entity, {.position = feet, .within_m = 0.04f});
    if (progress == route::Progress::Moving) return;
    arrived_ = glm::distance(feet, context.world.transform(context.entity).position) < 0.2f;
    done_ = !arrived_;
  }

  Entity target_;
  bool arrived_ = false;
  bool lowering_ = false;
  bool done_ = false;
  bool seated_ = false;
};

class Stand final : public world::Action {
 public:
  static constexpr std::string_view kind = "stand";
  using Settings = NoSettings;
  explicit Stand(const Settings& /*settings*/) {}

  void visit_state(FieldVisitor& visit) override { visit("up", up_); }
  void on_update(ActionContext& context) override {
    Seat* seat = context.world.get<Seat>(seat_of(context.world, context.entity));
    up_ = seat == nullptr;
    if (!up_) seat->rising = true;
  }
  bool is_done() const override { return up_; }

 private:
  bool up_ = false;
};

Value call_seat_of(World& world, world::Arguments& arguments) {
  const Entity seat = seat_of(world, arguments.entity("sitter"));
  return seat ? Value{seat} : Value{};
}

}  // namespace

void SeatDef::visit_fields(FieldVisitor& visit) {
  visit("offset_m", offset_m, {-100.0, 100.0});
  visit("duration_s", duration_s, {0.05, 60.0});
}

void Seat::visit_fields(FieldVisitor& visit) {
  visit("sitter", sitter);
  visit("share", share, zero_to_one);
  visit("rising", rising);
}

void Seat::on_destroy(World& world) const {
  if (auto* body = world.get<character::ProceduralBody>(sitter)) body->seated = {};
}

Entity seat_of(const World& world, Entity sitter) {
  for (const Seat& seat : world.all<Seat>()) {
    if (sitter && seat.sitter == sitter && world.alive(seat.entity)) return seat.entity;
  }
  return {};
}

void register_seats(world::Registry& registry) {
  registry.add_component<Seat>();
  registry.add_system(world::Phase::Actions, "seats", hold_sitters);  // After all that steers.
  registry.add_listener(stand_travellers);
  registry.add_action<Sit>();
  registry.add_action<Stand>();
  registry.add_call({"seat_of", world::Call::Effect::Looks, call_seat_of});
}

}  // namespace gambol::interact
