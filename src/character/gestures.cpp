#include <algorithm>

#include "arm_gesture.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/linker.hpp"
#include "gesture_arms.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using anim::Side;
using world::ActionContext;

/// The base of gestures that are aimed at something.
class AimedGesture : public ArmGesture {
 public:
  void visit_arguments(FieldVisitor& visit) override {
    mark_.visit_fields(visit);
    visit("hand", hand_);
  }

  /// A character that is standing turns to what is too far round.
  void on_update(ActionContext& context) override {
    ArmGesture::on_update(context);
    const auto point = mark_.locate(context.world);
    Mover* mover = context.world.get<Mover>(context.entity);
    if (!point || mover == nullptr || mover->direction != Vec3{0.0f}) return;
    const Transform& transform = context.world.transform(context.entity);
    const float yaw_rad = yaw_of(transform.to_local(*point));
    const float excess_rad = yaw_rad - glm::clamp(yaw_rad, -widest_rad, widest_rad);
    if (excess_rad != 0.0f) mover->facing = transform.rotation * yaw_rotation(0.5f * excess_rad) * z_axis;
  }

 protected:
  void play_for(const ActionContext& context, std::string_view arm_kind, float duration_s) {
    const Side side = hand_.value_or(better_hand(context.world, context.entity, mark_.locate(context.world)));
    play(context, side, make_aimed_arm(arm_kind, mark_, duration_s));
  }

  Mark mark_;

 private:
  static constexpr float widest_rad = 0.7f;

  std::optional<Side> hand_;
};

constexpr std::string_view wave_kind = "wave";
constexpr std::string_view point_kind = "point";

template <const std::string_view& Kind>
class TimedGesture final : public AimedGesture {
 public:
  static constexpr std::string_view kind = Kind;
  struct Settings {
    float duration_s = 1.6f;
    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, positive); }
  };
  explicit TimedGesture(const Settings& settings) : settings_(settings) {}

  void on_begin(ActionContext& context) override { play_for(context, kind, settings_.duration_s); }

 private:
  const Settings& settings_;
};

class Touch final : public AimedGesture {
 public:
  static constexpr std::string_view kind = "touch";
  struct Settings {
    std::string tag = "touchable";  ///< With no target, it picks the nearest thing with this tag.
    void visit_fields(FieldVisitor& visit) { visit("tag", tag); }
  };
  explicit Touch(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (auto reason = ArmGesture::refusal(context)) return reason;
    const Mark mark = choose(context);
    const auto point = mark.locate(context.world);
    if (!point) return "there is nothing to touch";
    if (!in_reach(context, *point)) return "it is out of reach";
    if (is_behind_wall(context.world, *humanoid_body(context.world, context.entity), *point, mark.target))
      return "something is in the way";
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override {
    mark_ = choose(context);
    play_for(context, "touch", 1.5f);
  }
  void on_update(ActionContext& context) override {
    if (Mover* mover = context.world.get<Mover>(context.entity)) mover->direction = Vec3{0.0f};
    AimedGesture::on_update(context);
  }

 private:
  static bool in_reach(const ActionContext& context, const Vec3& point) {
    return is_within_reach(*humanoid_body(context.world, context.entity)->def->rig,
                           character_space(context.world, context.entity).to_local(point));
  }

  Mark choose(const ActionContext& context) const {
    if (mark_.target || mark_.position) return mark_;
    return {nearest_to(context.world, context.entity, 3.0f,
                       [&](Entity entity) { return context.world.has_tag(entity, settings_.tag); })};
  }

  const Settings& settings_;
};

class Holster final : public ArmGesture {
 public:
  static constexpr std::string_view kind = "holster";
  struct Settings {
    Side hand = Side::Right;
    std::string socket = "hip";
    void visit_fields(FieldVisitor& visit) {
      visit("hand", hand);
      visit("socket", socket);
    }
    void link(world::Linker& linker) const {
      const SocketsDef* known = linker.prefab().def<Sockets>();
      if (known == nullptr || !has_procedural_body(linker.prefab()) || known->sockets.contains(socket)) return;
      linker.error("socket", "no socket named '" + socket + "'",
                   suggest_name(socket, keys_of(known->sockets), "add it to [sockets]"));
    }
  };
  explicit Holster(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (auto reason = ArmGesture::refusal(context)) return reason;
    if (!socket_transform(context.world, context.entity, settings_.socket))
      return "it has no socket named '" + settings_.socket + "'";
    const bool held = static_cast<bool>(item_in(context.world, context.entity, hand_socket(settings_.hand)));
    if (held == static_cast<bool>(item_in(context.world, context.entity, settings_.socket)))
      return held ? "the holster is full" : "it has nothing to put away or draw";
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override {
    play(context, settings_.hand, make_holstering_arm(settings_.socket));
  }

 private:
  const Settings& settings_;
};

}  // namespace

void register_gestures(world::Registry& registry) {
  registry.add_action<TimedGesture<wave_kind>>();
  registry.add_action<TimedGesture<point_kind>>();
  registry.add_action<Touch>();
  registry.add_action<Holster>();
}

}  // namespace gambol::character
