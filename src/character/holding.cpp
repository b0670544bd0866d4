#include "holding.hpp"

#include "gambol/character/sockets.hpp"

namespace gambol::character {
namespace {

constexpr float easy_stretch = 0.88f;  // Leaves room for the thing to move before the trunk can follow.
constexpr float most_strain = 1.4f;

/// In the world. A humanoid's socket is read from this tick's pose, in which all but the arms are done.
std::optional<Transform> frame_of(world::World& world, const Hold& hold) {
  if (!hold.thing) return Transform{};
  if (!world.alive(hold.thing)) return std::nullopt;
  if (hold.socket.empty()) return world.transform(hold.thing);
  const ProceduralBody* body = humanoid_body(world, hold.thing);
  const auto last_tick = socket_transform(world, hold.thing, hold.socket);
  if (body == nullptr || !last_tick) return last_tick;
  const SocketDef& socket = world.get<Sockets>(hold.thing)->def->sockets.at(hold.socket);
  return character_space(world, hold.thing)
      .to_world(pose_of(world, *body).transform(socket.joint).to_world(socket.on_joint));
}

}  // namespace

anim::LimbGoal goal_for_socket(const LimbContext& context, const Transform& socket, float curl) {
  Transform wrist = socket;
  if (const auto* sockets = context.world.get<Sockets>(context.body.entity))
    wrist =
        socket.to_world(sockets->def->sockets.find(hand_socket(context.side))->second.on_joint.to_local(Transform{}));
  const Quat& frame = context.body.def->rig->arms[static_cast<std::size_t>(context.side)].hand_frame;
  const Vec3 elbow{0.55f * anim::outward(context.side), -1.0f, -0.3f};
  return {1.0f, wrist.position, glm::normalize(wrist.rotation * glm::conjugate(frame)), 1.0f, elbow, curl};
}

void Holding::on_update(LimbContext& context) {
  const auto frame = frame_of(context.world, hold);
  in_contact = false;
  if (!frame) return;
  const Transform socket = frame->to_world(hold.place);
  if (hold.watched) context.body.glance = socket.position;
  const anim::LimbGoal& goal = limb(context).goal =
      goal_for_socket(context, context.body.motion.placement.to_local(socket), hold.curl);

  stretch =
      glm::distance(goal.position, shoulder_of(context.world, context.body, context.side)) / arm(context).length_m;
  // It straightens up again only when there is plenty of slack, or it would rock.
  const float excess = stretch > easy_stretch ? stretch - easy_stretch : std::min(stretch - 0.82f, 0.0f);
  strain_ = glm::clamp(strain_ + glm::clamp(excess * 8.0f, -0.8f, 1.6f) * world::tick_s, 0.0f, most_strain);
  if (hold.leans) bend_towards(context, goal.position);
  in_contact = limb(context).settled() && (stretch < 0.995f || !context.body.def->rig->has_elbows());
}

/// People bow to a table, and squat only for what is below their knees.
void Holding::bend_towards(const LimbContext& context, const Vec3& wrist) const {
  const anim::Rig& rig = *context.body.def->rig;
  const Vec3 towards = direction_or(horizontal(wrist - context.body.hips.posture.offset_m), z_axis);
  const float on_feet = 1.0f - context.body.seated.share;
  const float leg_m = rig.legs[0].length_m;
  const float below =
      glm::clamp((arm(context).shoulder.y - 1.2f * arm(context).length_m - wrist.y) / (0.55f * leg_m), 0.0f, 1.1f);
  const float knees = wrist.y < rig.legs[0].hip.y ? 0.07f * strain_ : 0.0f;
  anim::Posture help = anim::Posture::crouch(rig, on_feet * (below * std::min(2 * strain_, 1.0f) + knees));
  // For what is as high as its shoulders, it shifts its weight more than it bows.
  const float high = on_feet * glm::smoothstep(rig.legs[0].hip.y, arm(context).shoulder.y, wrist.y);
  const float ahead = std::max(towards.z, 0.0f) * strain_ * (1.0f - 0.7f * high);
  help += {towards * (0.1f * leg_m * strain_ * on_feet), 0.32f * ahead, 0.26f * ahead,
           strain_ * glm::clamp(0.4f * yaw_of(towards) - 0.3f * anim::outward(context.side), -0.7f, 0.7f)};
  context.body.reach_postures[index(context)] = help;
}

void Holding::visit_fields(FieldVisitor& visit) {
  visit("hold", hold);
  visit("stretch", stretch, non_negative);
  visit("in_contact", in_contact);
  visit("strain", strain_, {0.0, 2.0});
}

void Hold::visit_fields(FieldVisitor& visit) {
  visit("thing", thing);
  visit("socket", socket);
  visit("place", place, world::level_extent);
  visit("curl", curl, zero_to_one);
  visit("watched", watched);
  visit("leans", leans);
  visit("ease_s", ease_s, {0.0, 60.0});
}

Hold Hold::opened(anim::Side side, float share) const {
  Hold open = *this;
  open.place.position = place.to_world(Vec3{0.045f * anim::outward(side), 0.01f, -0.06f} * share);
  open.curl = glm::mix(curl, 0.08f, std::min(2.5f * share, 1.0f));
  return open;
}

}  // namespace gambol::character
