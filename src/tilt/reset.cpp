#include "gambol/tilt/tilt.hpp"
#include "gambol/tilt/tiltable.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/body.hpp"
#include "parts.hpp"

namespace gambol::tilt {
namespace {

/// The world puts what has fallen back where it started. If something else is there by now, it goes on top.
void stack_the_returned(world::World& world, const world::Event& event) {
  constexpr int tallest_stack = 16;
  const Entity* entity = event.type == "fell" ? event.fields["entity"].as<Entity>() : nullptr;
  if (entity == nullptr || world.get<Tiltable>(*entity) == nullptr) return;
  const Vec3 size_m = world.get<world::Model>(*entity)->def->bounds.size();
  const float radius_m = 0.45f * std::min({size_m.x, size_m.y, size_m.z});
  const Vec3 center = world.get<world::Body>(*entity)->center.position;
  for (int above = 0; above < tallest_stack; ++above) {
    const Vec3 rise = y_axis * (1.02f * size_m.y * static_cast<float>(above));
    if (!world.physics()
             .overlap_sphere(center + rise, radius_m, {physics::layer_bit(physics::Layer::Bodies), *entity})
             .empty())
      continue;
    const Transform placed = world.transform(*entity);
    return world.teleport(*entity, {placed.position + rise, placed.rotation});
  }
}

/// Takes a moment, so that a control which must be held is not set off by a slip.
class ResetRoom final : public world::Action {
 public:
  static constexpr std::string_view kind = "reset_room";
  struct Settings {
    float duration_s = 0.5f;

    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, {0.0, 60.0}); }
  };
  explicit ResetRoom(const Settings& settings) : settings_(settings) {}

  void on_update(world::ActionContext& context) override {
    ++ticks_;
    if (is_done()) reset_room(context.world);
  }
  bool is_done() const override { return ticks_ >= world::to_ticks(settings_.duration_s); }
  void visit_state(FieldVisitor& visit) override { visit("ticks", ticks_, {0.0, 1e6}); }

 private:
  const Settings& settings_;
  std::int64_t ticks_ = 0;
};

Value call_reset_room(world::World& world, world::Arguments& /*arguments*/) {
  reset_room(world);
  return {};
}

}  // namespace

void reset_room(world::World& world) {
  const auto send_home = [&](Entity entity) {
    if (world.alive(entity)) world.teleport(entity, Transform{world.info(entity).home});
  };
  for (const Tiltable& tiltable : world.all<Tiltable>()) send_home(tiltable.entity);
  send_home(world.player());
  world.emit({"room_reset", Value::table({{"room", world.room().name}})});
}

void register_reset(world::Registry& registry) {
  registry.add_listener(stack_the_returned);
  registry.add_action<ResetRoom>();
  registry.add_call({"reset_room", world::Call::Effect::Changes, call_reset_room});
}

}  // namespace gambol::tilt
