#include "gambol/ai/companion.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/interact/plate.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/zones.hpp"
#include "moves.hpp"
#include "pilot.hpp"
#include "regions.hpp"

/// How each kind of move is made with the controls.
namespace gambol::solver {
namespace {

constexpr float longest_errand_s = 120.0f;

class Performance {
 public:
  Performance(const Atlas& atlas, Pilot& pilot, world::World& world, const Move& move)
      : atlas_(atlas),
        floors_(atlas.layout(world).floors),
        pilot_(pilot),
        world_(world),
        move_(move),
        companion_(companion_of(world)) {}

  bool run() {
    switch (move_.kind) {
      case Move::Kind::Leave: return leave();
      case Move::Kind::Use: return use();
      case Move::Kind::Walk: return go();
      case Move::Kind::Send:
      case Move::Kind::SendToDo: return send();
      case Move::Kind::Shoot: return shoot();
      case Move::Kind::Call: return call();
      case Move::Kind::Lead: return lead();
      case Move::Kind::Tilt: return tilt();
      case Move::Kind::Steer: return steer();
      case Move::Kind::Ram: return ram();
      case Move::Kind::Cross:
      case Move::Kind::Bolt: return cross();
      case Move::Kind::PutDown: return put_down();
      case Move::Kind::Wait: return wait();
      case Move::Kind::Talk: return talk();
      case Move::Kind::Reset: return reset();
    }
    return false;
  }

 private:
  using Pace = Pilot::Pace;
  using Gait = Move::Gait;

  const Vec3& position(Entity entity) const { return world_.transform(entity).position; }
  const character::Mover& mover() const { return *world_.get<character::Mover>(world_.player()); }
  Vec3 way_to(const Vec3& place) const { return direction_or(horizontal(place - pilot_.position()), z_axis); }
  const ai::Companion* companion() const { return world_.get<ai::Companion>(companion_); }
  bool is_followed() const {
    return companion() != nullptr && !companion()->orders.empty() &&
           companion()->orders.front().kind == ai::OrderKind::Follow;
  }

  /// Whether it follows is not among the facts, so each move settles that from what is: it comes along, unless it is
  /// holding something down or is somewhere else.
  void see_to_companion(bool needed = false) const {
    if (!companion_) return;
    const Regions regions{floors_, world_};
    const bool comes =
        needed || (!post_of(world_, companion_) && regions.at(position(companion_)) == regions.at(pilot_.position()));
    if (comes != is_followed()) pilot_.tap(comes ? "call" : "cancel_orders");
  }

  bool travel(float within_m) const {
    if (move_.gait != Gait::Roll) return pilot_.walk({move_.to, within_m}, Pace::Sprint);
    pilot_.begin("roll");
    const bool arrived = pilot_.walk({move_.to, 0.4f}, Pace::Roll);
    pilot_.end("roll");
    return arrived;
  }

  bool go() const {
    see_to_companion();
    return travel(0.15f);
  }

  /// A doorway waits for the companion.
  bool pass_doorway() const {
    int idle_ticks = 0;
    const auto is_over = [&] {
      const auto* other = world_.get<character::Mover>(companion_);
      idle_ticks = other != nullptr && glm::length(other->velocity_mps) > 0.1f ? 0 : idle_ticks + 1;
      return pilot_.has_left_room() || idle_ticks > world::ticks_per_second;
    };
    pilot_.wait_until(is_over, longest_errand_s);
    return pilot_.has_left_room();
  }

  bool leave() const {
    see_to_companion(companion_ && !companion()->def->can_be_left);
    const auto* doorway = world_.get<world::Doorway>(move_.target);
    const int area = floors_.area_at(pilot_.position());
    // One that was arrived in has to be stepped out of first.
    if (doorway != nullptr && !doorway->armed && area >= 0) {
      const Vec3 out = floors_.areas()[area].spot.value_or(move_.to) - position(move_.target);
      pilot_.wait_until([&] { return doorway->armed; }, 3.0f,
                        direction_or(horizontal(out), world_.transform(world_.player()).rotation * z_axis));
    }
    return travel(0.1f) && pass_doorway();
  }

  bool use() const {
    const bool is_friend = move_.target == companion_;
    if (is_friend && is_followed()) pilot_.tap("cancel_orders");
    if (!is_friend) see_to_companion();
    if (!world_.alive(move_.target)) return false;
    const auto is_prompted = [&] { return interact::best_to_use(world_, world_.player()) == move_.target; };
    // The action walks the last of the way by itself, but only from where that is short.
    const auto is_ready = [&] { return glm::distance(pilot_.position(), move_.to) < 1.0f && is_prompted(); };
    if (!is_prompted() && !pilot_.walk({move_.to, 0.1f}, Pace::Sprint, is_ready)) return false;
    if (!world_.alive(move_.target) || !pilot_.wait_until(is_prompted, 0.5f, 0.3f * way_to(position(move_.target))))
      return false;
    pilot_.begin("use");
    pilot_.wait_until([&] { return !pilot_.is_doing("use"); }, longest_errand_s);
    return pilot_.has_heard("interacted", move_.target);
  }

  /// As the action `send` sees: past characters.
  bool can_point_at(const Vec3& point) const {
    Vec3 from = horizontal(pilot_.position()) + y_axis * world_.view().pivot.y;
    const Binding* send = atlas_.binding(world_, "send");
    const double range_m = (send != nullptr ? send->keys["range_m"].number() : std::nullopt).value_or(40.0);
    if (glm::distance(from, point) > 0.9 * range_m) return false;
    physics::Filter filter{physics::layer_bit(physics::Layer::Sight), world_.player()};
    for (int passed = 0; passed < 3; ++passed) {
      const auto hit = world_.physics().cast_ray(from, move_towards(point, from, 0.1f), filter);
      if (!hit || hit->owner == move_.target) return true;
      if (world_.get<character::Mover>(hit->owner) == nullptr) break;
      from = hit->position;
      filter.ignore = hit->owner;
    }
    return false;
  }

  void come_within(const Vec3& point, float distance_m) const {
    int seen_ticks = 0;
    const auto sees_well = [&] {
      seen_ticks = can_point_at(point) ? seen_ticks + 1 : 0;
      return seen_ticks > 12 && glm::distance(point, pilot_.position()) < distance_m;
    };
    pilot_.walk({point, 1.5f}, Pace::Sprint, sees_well);
    pilot_.wait_until([&] { return glm::length(mover().velocity_mps) < 0.1f; }, 1.0f);
  }

  /// A shot may stray, or the gun be empty and have to reload.
  bool shoot() const {
    const Vec3 point = character::focus_of(world_, move_.target);
    if (!can_point_at(point) && !post_of(world_, world_.player()))
      come_within(point, std::numeric_limits<float>::max());
    if (!can_point_at(point)) return false;
    const auto has_hit = [&] { return pilot_.has_heard("shot_hit", move_.target); };
    pilot_.begin("aim");
    for (int shot = 0; shot < 4 && !has_hit(); ++shot) {
      pilot_.aim(point);
      pilot_.tap("fire");
      pilot_.wait_until(has_hit, 1.0f);
    }
    pilot_.end("aim");
    return has_hit();
  }

  /// From afar if it can. A first glimpse is often from a doorway, though, where the player is in the way.
  bool send() const {
    const bool is_plate = world_.get<interact::Plate>(move_.target) != nullptr;
    const bool usable =
        move_.kind == Move::Kind::SendToDo || world_.get<interact::Interactable>(move_.target) != nullptr;
    const Vec3 point =
        usable ? character::focus_of(world_, move_.target) : move_.to + y_axis * (is_plate ? 0.1f : 0.0f);
    const bool may_walk = !post_of(world_, world_.player());
    if (!can_point_at(point)) {
      if (!may_walk) return false;
      come_within(point, std::numeric_limits<float>::max());
    }
    const bool was_posted = companion_ && post_of(world_, companion_);
    if (point_at(point, usable, is_plate)) return true;
    // One who has left a plate has most likely been stopped by its gate.
    if (!may_walk || was_posted || !pilot_.can_play() || pilot_.has_left_room()) return false;
    come_within(point, 2.5f);
    return point_at(point, usable, is_plate);
  }

  bool point_at(const Vec3& point, bool usable, bool is_plate) const {
    pilot_.aim(point);
    pilot_.tap("send");
    if (!pilot_.has_heard("ordered", usable || is_plate ? move_.target : Entity{})) return false;
    pilot_.wait_until([&] { return companion() == nullptr || companion()->orders.empty(); }, longest_errand_s);
    if (usable) return pilot_.has_heard(move_.kind == Move::Kind::SendToDo ? "order_done" : "interacted", move_.target);
    return world_.alive(companion_) && glm::distance(position(companion_), move_.to) < 1.0f;
  }

  bool wait_for_companion() const {
    const auto is_near = [&] {
      return companion() != nullptr &&
             glm::distance(position(companion_), pilot_.position()) < companion()->def->follow_m + 0.7f;
    };
    pilot_.wait_until([&] { return companion() == nullptr || is_near() || companion()->gave_up; }, longest_errand_s);
    return is_near();
  }

  bool call() const {
    pilot_.tap("call");
    wait_for_companion();
    return true;  // Even if it only steps off a plate.
  }

  bool take_hand() const {
    const auto is_joined = [&] { return companion() != nullptr && companion()->hand_in_hand; };
    if (!pilot_.is_doing("hold_hands")) pilot_.begin("hold_hands");
    return pilot_.wait_until(is_joined, 7.0f);
  }

  bool lead() const {
    see_to_companion(true);
    if (!wait_for_companion()) return false;
    // A corner can part them.
    const auto has_let_go = [&] { return !pilot_.is_doing("hold_hands"); };
    bool arrived = false;
    for (int attempt = 0; attempt < 4 && !arrived && take_hand(); ++attempt)
      arrived = pilot_.walk({move_.to, 0.3f}, Pace::Walk, has_let_go) && (!has_let_go() || pilot_.has_left_room());
    if (!arrived || (move_.target && !pass_doorway())) return false;
    pilot_.wait_until([&] { return world_.fade() == 0.0f; }, 2.0f);
    pilot_.end("hold_hands");
    return true;
  }

  bool tilt() const {
    const bool rolls = move_.gait == Gait::Roll;
    pilot_.walk({move_.from, 0.15f}, Pace::Sprint);
    if (rolls) pilot_.begin("roll");
    pilot_.begin("tilt");
    int still_ticks = 0;
    const auto is_over = [&] {
      const bool moves = !pilot_.are_crates_still() || glm::length(horizontal(mover().velocity_mps)) > 0.5f;
      still_ticks = moves ? 0 : still_ticks + 1;
      // One who rolls may be waiting for a gate.
      return still_ticks > (rolls ? 90 : 10) || pilot_.has_left_room() || pilot_.was_put_back();
    };
    pilot_.wait_until(is_over, 15.0f, move_.to);
    pilot_.end("tilt");
    if (rolls) pilot_.end("roll");
    return true;
  }

  bool steer() const {
    constexpr float speed_mps = 1.8f;
    pilot_.walk({move_.from, 0.15f}, Pace::Sprint);
    const auto ball = [&] { return world_.get<world::Body>(move_.target); };
    const std::vector<Vec3> lane =
        ball() != nullptr ? floors_.lane(ball()->center.position, move_.to) : std::vector<Vec3>{};
    if (lane.empty()) return false;
    pilot_.begin("tilt");
    std::size_t next = 0;
    Vec3 lean{0.0f};  // What it takes to hold it on a slope.
    for (int ticks = 0; ticks < 120 && pilot_.can_play() && !pilot_.has_heard("fell") && ball() != nullptr; ++ticks) {
      const Vec3 gap = horizontal(lane[next] - ball()->center.position);
      const Vec3 lack_mps = clamp_length(gap * 3.0f, speed_mps) - horizontal(ball()->motion.velocity_mps);
      if (next + 1 < lane.size() && glm::length(gap) < 0.6f) {
        ++next;
        ticks = 0;
      } else if (glm::length(gap) < 0.15f && glm::length(lack_mps) < 0.5f) {
        pilot_.end("tilt");
        return true;
      }
      lean = clamp_length(lean + lack_mps * world::tick_s, 0.8f);
      pilot_.tick(lean + lack_mps);
    }
    return false;
  }

  bool ram() const {
    see_to_companion();
    if (!pilot_.walk({move_.from, 0.1f}, Pace::Sprint)) return false;
    pilot_.wait_until([] { return false; }, 0.1f, 0.3f * way_to(move_.to));
    pilot_.begin("dash");
    const bool hit =
        pilot_.wait_until([&] { return pilot_.has_heard("rammed", move_.target); }, 1.0f, way_to(move_.to));
    pilot_.end("dash");
    return hit;
  }

  /// At an edge, or before something in the way.
  bool should_jump(const Vec3& way) const {
    const physics::CapsuleSettings& capsule = mover().def->capsule;
    const physics::Filter solids = physics::blocking_characters(world_.player());
    const Vec3 knee = pilot_.position() + y_axis * capsule.step_height_m;
    const Vec3 ahead = knee + horizontal(mover().velocity_mps) * (mover().def->jump_windup_s + world::tick_s);
    return !mover().grounded || world_.physics().cast_ray(knee, ahead + way * (capsule.radius_m + 0.4f), solids) ||
           !world_.physics().cast_ray(ahead, ahead - y_axis * (2.0f * capsule.step_height_m), solids);
  }

  std::vector<std::string_view> actions_of_gait() const {
    if (move_.gait == Gait::RollAndDash) return {"roll", "dash"};
    if (move_.gait == Gait::Roll) return {"roll"};
    if (move_.gait == Gait::Crouch) return {"crouch"};
    if (move_.gait == Gait::Crawl) return {"crawl"};
    return {};
  }

  bool cross() const {
    see_to_companion();
    if (!pilot_.walk({move_.from, 0.15f}, Pace::Sprint)) return false;
    const Vec3 line = direction_or(horizontal(move_.to - move_.from), z_axis);
    const Binding* mantle = atlas_.binding(world_, "mantle");
    const input::ControlBits jump = world_.game().controls.bit("jump") | (mantle != nullptr ? mantle->control : 0);
    pilot_.wait_until([] { return false; }, 0.25f, 0.1f * line);
    const std::vector<std::string_view> actions = actions_of_gait();
    for (const std::string_view kind : actions) pilot_.begin(kind);
    pilot_.hold(world_.game().controls.bit("sprint"), move_.gait == Gait::Jump);

    const bool rolls = move_.gait >= Gait::Roll;
    Vec3 last_place = pilot_.position();
    for (int ticks = 1; ticks < world::to_ticks(30.0f) && pilot_.can_play() && !pilot_.was_put_back(); ++ticks) {
      if (glm::dot(move_.to - pilot_.position(), line) < 0.2f || pilot_.has_left_room()) break;
      if (ticks % 45 == 0 && glm::distance(std::exchange(last_place, pilot_.position()), pilot_.position()) < 0.1f)
        break;
      pilot_.hold(jump, move_.gait == Gait::Jump && should_jump(line));
      pilot_.tick(rolls ? pilot_.stick_for(way_to(move_.to), 20.0f, Pace::Roll) : way_to(move_.to));
    }
    for (const std::string_view kind : actions) pilot_.end(kind);
    pilot_.settle();
    const int area = floors_.area_at(pilot_.position());
    return move_.kind == Move::Kind::Bolt ? area != floors_.area_at(move_.from) : area == floors_.area_at(move_.to);
  }

  bool put_down() const {
    see_to_companion();
    if (!pilot_.walk({move_.to, mover().def->capsule.radius_m + 0.2f}, Pace::Sprint)) return false;
    pilot_.begin("drop");
    pilot_.wait_until([&] { return !pilot_.is_doing("drop"); }, 10.0f);
    return pilot_.has_heard("dropped");
  }

  bool wait() const {
    pilot_.wait_until([&] { return pilot_.has_heard("switched") || pilot_.has_left_room(); }, move_.seconds);
    return true;
  }

  bool talk() const {
    see_to_companion();
    if (!world_.alive(move_.target) || !pilot_.walk({position(move_.target), 1.5f}, Pace::Sprint)) return false;
    const input::ControlBits control = world_.game().controls.bit(
        text_of(definition_of(world_.game(), *world_.game().rules, "story")["talk_control"]));
    pilot_.tap(control);
    pilot_.wait_until([&] { return pilot_.has_left_room(); }, 20.0f);
    return true;
  }

  bool reset() const {
    pilot_.begin("reset_room");
    return pilot_.wait_until([&] { return pilot_.has_heard("room_reset"); }, 61.0f);
  }

  const Atlas& atlas_;
  const Floors& floors_;
  Pilot& pilot_;
  world::World& world_;
  const Move& move_;
  Entity companion_;
};

}  // namespace

Ending play(const Atlas& atlas, runtime::Session& session, const Move& move) {
  world::World& world = session.world();
  Pilot pilot{atlas, session};
  const bool done = Performance{atlas, pilot, world, move}.run();
  if (done || pilot.has_left_room()) pilot.settle();
  if (world.outcome() == world::Outcome::Won) return Ending::Done;
  if (!pilot.can_play() || (move.kind == Move::Kind::Cross && pilot.was_put_back())) return Ending::Fatal;
  return done || pilot.has_left_room() ? Ending::Done : Ending::Failed;
}

}  // namespace gambol::solver
