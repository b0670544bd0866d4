#include <algorithm>

#include "gambol/character/animator.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/effects/light.hpp"
#include "parts.hpp"

/// How a shooter holds its gear. The tags of the state of its layer `aiming` choose a pose, and its hands go there by
/// IK.
namespace gambol::guns {
namespace {

using anim::Side;

constexpr float usual_arm_m = 0.55f;
constexpr float hand_half_life_s = 0.04f;
constexpr float change_hands_s = 0.18f;
constexpr float widest_aim_rad = to_radians(65.0f);
constexpr float kick_lift = 6.0f;  ///< A gun jumps this many times as far as the view does.

// The left hand, as for a GunPose.
constexpr GunPose hanging_hand{{0.24f, -0.58f, 0.06f}, {75.0f, 0.0f, 0.0f}};
constexpr GunPose hand_at_belt{{0.15f, -0.44f, 0.15f}, {55.0f, -35.0f, 0.0f}};
constexpr Vec3 light_held_low_m{0.19f, -0.25f, 0.4f};
constexpr Vec3 light_held_out_m{0.1f, 0.02f, 0.54f};
constexpr Vec3 light_on_shoulder_m{0.15f, 0.075f, 0.05f};
/// These are relative to a gun's support, and the last to a flashlight, which lies aslant in a fist.
constexpr GunPose cupping_hand{Vec3{0.0f}, {8.0f, -15.0f, -15.0f}};
constexpr GunPose cradling_hand{Vec3{0.0f}, {-10.0f, -40.0f, -65.0f}};
constexpr GunPose loading_hand{{0.05f, 0.05f, 0.02f}, {10.0f, -60.0f, 30.0f}};
constexpr GunPose light_beside_gun{{0.02f, -0.025f, 0.0f}};
constexpr GunPose hand_on_light{Vec3{0.0f}, {38.0f, 0.0f, 0.0f}};

Transform place_of(const GunPose& pose, float scale = 1.0f) {
  const Vec3 turn_rad = pose.rotation_deg * to_radians(1.0f);
  return {pose.offset_m * scale,
          yaw_rotation(turn_rad.y) * axis_rotation(x_axis, turn_rad.x) * axis_rotation(z_axis, turn_rad.z)};
}

Transform between(const Transform& from, const Transform& to, float share) {
  return {glm::mix(from.position, to.position, share), nlerp(from.rotation, to.rotation, share)};
}

float eased(float share) { return glm::smoothstep(0.0f, 1.0f, share); }

void move_share(float& share, bool up, float seconds) {
  share = move_towards(share, up ? 1.0f : 0.0f, tick_s / seconds);
}

/// One shooter on one tick. Places are relative to its chest, unless they say otherwise.
class Carrier {
 public:
  Carrier(World& world, Shooter& shooter)
      : world_(world),
        shooter_(shooter),
        carriage_(shooter.carriage),
        body_(character::humanoid_body(world, shooter.entity)),
        tags_(world.get<character::Animator>(shooter.entity)->graph.state(shooter.def->layer).tags),
        chest_(chest_of(world, shooter.entity)),
        scale_(body_ != nullptr ? body_->def->rig->arms[0].length_m / usual_arm_m : 1.0f) {
    if (const Weapon* weapon = drawn_weapon(world, shooter)) gun_ = weapon->def;
  }

  /// Before the body is posed.
  void move_hands() {
    const bool holds = !is("free");
    const bool changing = static_cast<bool>(shooter_.reaching_for);
    const bool raises = gun_ != nullptr && is("aimed");
    const bool supports = holds && gun_ != nullptr && !is("loading") && !changing && (raises || gun_->two_handed);
    const bool left_is_needed = gun_ != nullptr && (is("loading") || gun_->two_handed);
    const bool shines = holds && shooter_.flashlight && !left_is_needed && is_ours(Side::Left) &&
                        !character::item_in(world_, shooter_.entity, "left_hand");
    move_share(carriage_.raised, raises, shooter_.def->raise_s);
    move_share(carriage_.supporting, supports, shooter_.def->raise_s);
    move_share(carriage_.clipped, !shines, change_hands_s);

    follow(carriage_.right_place, lowered_gun());
    const Transform gun =
        gun_ != nullptr ? between(carriage_.right_place, aimed_gun(), eased(carriage_.raised)) : carriage_.right_place;
    follow(carriage_.left_place, free_left_hand(gun, shines));
    const Transform left = gun_ != nullptr
                               ? between(carriage_.left_place, supporting_hand(gun), eased(carriage_.supporting))
                               : carriage_.left_place;
    lend(Side::Right, holds && (gun_ != nullptr || changing), gun, 0.75f);
    lend(Side::Left, holds && (shines || left_is_needed || carriage_.supporting > 0.0f), left, shines ? 0.8f : 0.6f);
    if (gun_ != nullptr) put_in_hand(gun);
  }

  /// After it has been.
  void place_gear() {
    const bool travels = shooter_.entity == world_.player() || world_.has_tag(shooter_.entity, world::traveller_tag);
    for (const Entity weapon : shooter_.weapons) {
      if (world_.get<Weapon>(weapon) == nullptr) continue;
      world_.set_tag(weapon, world::traveller_tag, travels);
      if (weapon != shooter_.weapon) world_.set_transform(weapon, holster_of(weapon));
    }
    if (world_.get<Flashlight>(shooter_.flashlight) != nullptr) {
      world_.set_tag(shooter_.flashlight, world::traveller_tag, travels);
      place_flashlight();
    }
    if (body_ != nullptr && !is("free")) turn_trunk();
  }

 private:
  bool is(std::string_view tag) const { return std::ranges::count(tags_, tag) > 0; }
  character::Hand& hand(Side side) const { return side == Side::Left ? carriage_.left : carriage_.right; }

  /// Whether nothing else, such as the reach for a door, has been laid over the arm's swing and our hold.
  bool is_ours(Side side) const {
    if (body_ == nullptr) return true;
    const bool lent = hand(side).is_busy(world_, shooter_.entity);
    return body_->arm_stacks[static_cast<std::size_t>(side)].size() <= (lent ? 2U : 1U);
  }

  void lend(Side side, bool wanted, const Transform& place, float curl) const {
    if (!wanted) return hand(side).let_go(world_, shooter_.entity);
    if (!is_ours(side) && !hand(side).is_busy(world_, shooter_.entity)) return;
    hand(side).hold(world_, shooter_.entity, side,
                    {.place = chest_.to_world(place), .curl = curl, .watched = false, .leans = false, .ease_s = 0.15f});
  }

  static void follow(Transform& place, const Transform& goal) {
    place = between(place, goal, approach_share(hand_half_life_s, tick_s));
  }

  /// The turn from a place towards the mark. It goes only so far round, and gives up on a mark that is behind.
  Quat towards_mark(const Vec3& from) const {
    const Vec3 way = chest_.to_local(shooter_.steady_point) - from;
    const float yaw_rad = yaw_of(way);
    const float heeded = 1.0f - glm::smoothstep(to_radians(100.0f), to_radians(150.0f), glm::abs(yaw_rad));
    return yaw_rotation(glm::clamp(yaw_rad, -widest_aim_rad, widest_aim_rad) * heeded - yaw_rad) * turn_to(way);
  }

  /// In the world. With no such socket, a weapon is carried at the chest.
  Transform holster_of(Entity weapon) const {
    const WeaponDef& def = *world_.get<Weapon>(weapon)->def;
    const auto socket = character::socket_transform(world_, shooter_.entity, def.holster);
    return socket.value_or(chest_).to_world(place_of(def.holstered));
  }

  Transform lowered_gun() const {
    if (world_.get<Weapon>(shooter_.reaching_for) != nullptr) return chest_.to_local(holster_of(shooter_.reaching_for));
    if (gun_ == nullptr) return place_of(WeaponDef{}.lowered, scale_);
    if (is("loading")) return place_of(gun_->loading, scale_);
    // Muzzle up while the other hand works, or a stoop would put it into the floor.
    Transform place = place_of(is("running") || !is_ours(Side::Left) ? gun_->running : gun_->lowered, scale_);
    if (body_ != nullptr) place.position.z -= body_->arms.swing * (gun_->two_handed ? 0.02f : 0.07f);
    return place;
  }

  Transform aimed_gun() {
    const Transform pose = place_of(gun_->aimed, scale_);
    const Quat facing = towards_mark(Vec3{0.0f});
    // It is drawn in before a wall, though never into the chest.
    const float reach_m = pose.position.z + gun_->muzzle_m.z;
    const auto wall = cast_shot(world_, chest_.position, chest_.to_world(facing * z_axis * reach_m), shooter_.entity);
    const float crowded_m = wall ? std::min(reach_m - wall->distance_m, 0.5f * glm::abs(pose.position.z)) : 0.0f;
    carriage_.crowded_m = move_towards(carriage_.crowded_m, std::max(crowded_m, 0.0f), 2.0f * tick_s);

    const float kick_rad = std::min(kick_lift * shooter_.recoil_rad, 0.6f) * (gun_->two_handed ? 0.5f : 1.0f);
    const Vec3 grip = facing * (pose.position + Vec3{0.0f, 0.1f * kick_rad, -0.25f * kick_rad - carriage_.crowded_m});
    // From further back, or a mark at arm's length would wrench it sideways.
    return {grip,
            towards_mark(grip - facing * z_axis * pose.position.z) * pose.rotation * axis_rotation(x_axis, -kick_rad)};
  }

  Transform supporting_hand(const Transform& gun) const {
    const Transform support = gun.to_world(Transform{gun_->support_m});
    if (gun_->two_handed) return support.to_world(place_of(cradling_hand));
    return between(support.to_world(place_of(light_beside_gun)).to_world(place_of(hand_on_light)),
                   support.to_world(place_of(cupping_hand)), carriage_.clipped);
  }

  Transform free_left_hand(const Transform& gun, bool shines) const {
    if (gun_ != nullptr && is("loading")) {
      // To the belt for a round, and back in time to press it home.
      const float share = shooter_.load_share;
      return share > 0.05f && share < 0.5f ? place_of(hand_at_belt, scale_) : gun.to_world(place_of(loading_hand));
    }
    if (!shines) return place_of(hanging_hand, scale_);
    const Vec3 place_m = (shooter_.focusing || shooter_.aiming ? light_held_out_m : light_held_low_m) * scale_;
    const Quat beam = towards_mark(place_m);
    const Vec3 shoulder{place_m.x, 0.0f, 0.0f};
    const Transform light{shoulder + nlerp(no_rotation, beam, 0.7f) * (place_m - shoulder), beam};
    return light.to_world(place_of(hand_on_light));
  }

  void put_in_hand(const Transform& place) const {
    const Entity self = shooter_.entity;
    const Entity held = character::item_in(world_, self, "right_hand");
    if (held == shooter_.weapon) return;
    if (held) {
      character::detach(world_, held);
      stow_item(held);
    }
    if (!character::attach(world_, shooter_.weapon, self, "right_hand"))
      world_.set_transform(shooter_.weapon, chest_.to_world(place));
  }

  /// A key that was in the gun's hand goes to the first free socket, and else is left where it is.
  void stow_item(Entity item) const {
    for (const char* socket : {"hip", "back", "left_hand"}) {
      if (!character::item_in(world_, shooter_.entity, socket) &&
          character::attach(world_, item, shooter_.entity, socket))
        return;
    }
  }

  void place_flashlight() const {
    const auto fist = character::socket_transform(world_, shooter_.entity, "left_hand");
    const Vec3 clip = light_on_shoulder_m * scale_;
    const Vec3 grip = fist ? glm::mix(chest_.to_local(fist->position), clip, eased(carriage_.clipped)) : clip;
    Transform place = chest_.to_world(Transform{grip, is("free") ? no_rotation : towards_mark(grip)});
    // A lens that pokes through a wall does not shine from beyond it.
    const Vec3 lens = place.to_world(world_.get<effects::Light>(shooter_.flashlight)->def->offset_m);
    const physics::Filter filter{physics::layer_bit(physics::Layer::Sight), shooter_.entity};
    if (const auto wall = world_.physics().cast_ray(chest_.position, lens, filter))
      place.position += move_towards(wall->position, chest_.position, 0.05f) - lens;
    world_.set_transform(shooter_.flashlight, {place.position, glm::normalize(place.rotation)});
  }

  /// For the next tick's pose: the trunk and the head go with the aim, and stand side-on behind a long gun.
  void turn_trunk() const {
    const float raised = eased(carriage_.raised);
    const float heed = std::max(raised, shooter_.flashlight ? 0.7f : 0.0f);
    const Vec3 way = towards_mark(Vec3{0.0f}) * z_axis;
    const float side_on = gun_ != nullptr && gun_->two_handed ? glm::mix(0.3f, 0.75f, raised) : 0.0f;
    anim::Posture posture = anim::Posture::crouch(*body_->def->rig, is("ducking") ? 0.4f : 0.08f * raised);
    posture += {.bend_rad = -0.35f * way.y * heed - 1.5f * shooter_.recoil_rad,
                .twist_rad = 0.45f * yaw_of(way) * heed - side_on * carriage_.supporting};
    if (!is_ours(Side::Left) || !is_ours(Side::Right)) return;
    body_->reach_postures[0] += posture;
    if (is("loading") && gun_ != nullptr) {
      body_->glance = world_.transform(shooter_.weapon).position;
    } else if (heed > 0.0f) {
      body_->glance = chest_.to_world(way * 10.0f);
    }
  }

  World& world_;
  Shooter& shooter_;
  Carriage& carriage_;
  character::ProceduralBody* body_;  // Null unless it is a humanoid.
  const std::vector<std::string>& tags_;
  Transform chest_;
  float scale_;
  const WeaponDef* gun_ = nullptr;
};

void move_gun_hands(World& world) {
  for (Shooter& shooter : world.all<Shooter>()) Carrier{world, shooter}.move_hands();
}

void place_carried_gear(World& world) {
  for (Shooter& shooter : world.all<Shooter>()) Carrier{world, shooter}.place_gear();
}

}  // namespace

void Carriage::visit_fields(FieldVisitor& visit) {
  visit("right", right);
  visit("left", left);
  visit("right_place", right_place, world::level_extent);
  visit("left_place", left_place, world::level_extent);
  visit("raised", raised, zero_to_one);
  visit("supporting", supporting, zero_to_one);
  visit("clipped", clipped, zero_to_one);
  visit("crowded_m", crowded_m, {0.0, 1e4});
}

void register_carriage(world::Registry& registry) {
  registry.add_system(world::Phase::Animation, "gun_hands", move_gun_hands);
  registry.add_system(world::Phase::Ik, "carried_gear", place_carried_gear);
}

}  // namespace gambol::guns
