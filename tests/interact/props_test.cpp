#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/grip.hpp"
#include "gambol/character/hand.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/mechanism.hpp"
#include "gambol/interact/seat.hpp"
#include "gambol/world/actions.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using anim::Role;
using anim::Side;

constexpr float contact_m = 0.01f;

const std::string parlour_level = R"(
[[box]]
name = "table"
position = [0, 0, 3]
size_m = [1.2, 0.75, 0.8]
[[box]]
name = "shelf"
position = [3, 0, 3]
size_m = [1, 1.2, 0.4]
[[prop]]
prefab = "glass"
name = "glass"
position = [0.3, 0.75, 2.8]
[[prop]]
prefab = "chair"
name = "chair"
position = [-3, 0, 3]
yaw_deg = 180
[[prop]]
prefab = "knob_door"
name = "door"
position = [0, 0, -6]
[[box]]
position = [-1.56, 0, -6]
size_m = [2, 2.4, 0.2]
[[box]]
position = [1.56, 0, -6]
size_m = [2, 2.4, 0.2]
[[prop]]
prefab = "npc"
name = "friend"
position = [7, 0, -2]
model.file = "models/slim.glb"
)";

/// A room with one of each prop, and a friend.
class Parlour {
 public:
  Parlour() : game_(TestGame::with_level(parlour_level)), session_(game_.begin()) {}

  runtime::Session& session() { return session_; }
  world::World& world() { return session_.world(); }
  Entity player() { return world().player(); }

  /// One of 20 places round a thing, each at its own distance and facing its own way.
  void start_near(const std::string& name, int index) {
    const auto number = static_cast<float>(index);
    const Vec3 offset = yaw_rotation(0.1f + number * pi / 10) * z_axis * (1.3f + 0.08f * number);
    Vec3 place = horizontal(world().transform(world().find(name)).position) + offset;
    if (name == "door") place.z += std::copysign(0.5f, offset.z);  // Clear of the wall.
    world().teleport(player(), {place, yaw_rotation(2.4f * number)});
    step(session_, 10);
  }

  /// Steps through an action of the player's, and calls `watch` after each tick.
  void perform(const std::string& action, const std::string& target = "", const std::function<void()>& watch = {}) {
    const Value arguments = target.empty() ? Value{} : Value::table({{"target", world().find(target)}});
    const auto started = world::start_action(world(), player(), action, arguments);
    ASSERT_TRUE(started) << action << ": " << started.error().cause;
    for (int tick = 0; tick < 900 && world::is_doing(world(), player(), action); ++tick) {
      step(session_, 1);
      if (watch) watch();
    }
    ASSERT_FALSE(world::is_doing(world(), player(), action)) << action;
  }

  bool just_sent(std::string_view type) {
    return std::ranges::any_of(world().events(), [&](const world::Event& event) { return event.type == type; });
  }

  Vec3 socket(Entity entity, std::string_view name) {
    return character::socket_transform(world(), entity, name).value().position;
  }
  Vec3 joint(Role role) {
    return character::joint_position(world(), player(),
                                     character::humanoid_body(world(), player())->def->rig->roles[role]);
  }
  Vec3 palm(Side side) { return socket(player(), character::hand_socket(side)); }

  /// From the nearer hand to the surface of a grip, whose middle is at `center`.
  float gap_to_grip_m(const std::string& name, const Vec3& center) {
    constexpr float socket_off_palm_m = 0.015f;
    const float from_center_m =
        std::min(glm::distance(palm(Side::Left), center), glm::distance(palm(Side::Right), center));
    return std::abs(from_center_m + socket_off_palm_m -
                    world().get<character::Grip>(world().find(name))->def->radius_m);
  }

  /// From the nearer elbow to the line of the spine.
  float elbow_room_m() {
    const Vec3 hips = joint(Role::Hips);
    const Vec3 spine = joint(Role::Neck) - hips;
    const auto room_m = [&](Role elbow) {
      const Vec3 offset = joint(elbow) - hips;
      return glm::length(offset - spine * glm::clamp(glm::dot(offset, spine) / glm::dot(spine, spine), 0.0f, 1.0f));
    };
    return std::min(room_m(Role::LeftForearm), room_m(Role::RightForearm));
  }

 private:
  TestGame game_;
  runtime::Session session_;
};

constexpr float torso_half_width_m = 0.17f;

class FromTwentyPlaces : public ::testing::TestWithParam<int> {};

TEST_P(FromTwentyPlaces, AHandTakesAGlassWithoutMovingItAndCarriesItUpright) {
  Parlour parlour;
  world::World& world = parlour.world();
  const Entity glass = world.find("glass");
  parlour.start_near("glass", GetParam());
  const Vec3 stood = world.transform(glass).position;
  float most_gap_m = 0.0f;
  float least_room_m = 1.0f;
  float least_upright = 1.0f;
  const auto watch = [&] {
    const Transform& placed = world.transform(glass);
    if (parlour.just_sent("picked_up")) {
      EXPECT_CLOSE(placed.position, stood, contact_m);
    }
    least_room_m = std::min(least_room_m, parlour.elbow_room_m());
    least_upright = std::min(least_upright, (placed.rotation * y_axis).y);
    if (character::holder_of(world, glass))
      most_gap_m =
          std::max(most_gap_m,
                   parlour.gap_to_grip_m("glass", placed.to_world(world.get<character::Grip>(glass)->def->offset_m)));
  };
  parlour.perform("pick_up", "glass", watch);
  ASSERT_EQ(character::holder_of(world, glass), parlour.player());
  parlour.perform("set_down", "shelf", watch);

  EXPECT_FALSE(character::holder_of(world, glass));
  EXPECT_NEAR(world.transform(glass).position.y, 1.2f, 1e-4f);
  EXPECT_LT(most_gap_m, contact_m);
  EXPECT_GT(least_room_m, torso_half_width_m);
  EXPECT_GT(least_upright, std::cos(to_radians(5.0f)));
}

TEST_P(FromTwentyPlaces, AHandTurnsAKnobAndStaysOnItAsTheDoorSwings) {
  Parlour parlour;
  world::World& world = parlour.world();
  const Entity door = world.find("door");
  parlour.start_near("door", GetParam());
  Vec3 knob = world.get<character::Grip>(door)->def->offset_m;
  knob.z = std::copysign(knob.z, world.transform(door).to_local(world.transform(parlour.player()).position).z);
  float most_gap_m = 0.0f;
  float least_room_m = 1.0f;
  float most_twist_rad = 0.0f;
  float progress = 0.0f;
  parlour.perform("use", "door", [&] {
    const float twist_rad = std::abs(world.get<character::Grip>(door)->twist_rad);
    const bool twists = twist_rad > most_twist_rad;
    most_twist_rad = std::max(most_twist_rad, twist_rad);
    const bool swings = std::exchange(progress, world.get<interact::Mechanism>(door)->progress) != progress;
    if (twists || swings)
      most_gap_m = std::max(most_gap_m, parlour.gap_to_grip_m("door", world.transform(door).to_world(knob)));
    least_room_m = std::min(least_room_m, parlour.elbow_room_m());
  });
  EXPECT_EQ(progress, 1.0f);
  EXPECT_NEAR(most_twist_rad, to_radians(55.0f), 0.02f);
  EXPECT_EQ(world.get<character::Grip>(door)->twist_rad, 0.0f);
  EXPECT_LT(most_gap_m, contact_m);
  EXPECT_GT(least_room_m, torso_half_width_m);
}

TEST_P(FromTwentyPlaces, HandsStayOnShouldersThatShiftAndLetGoOfThoseThatWalkOff) {
  Parlour parlour;
  world::World& world = parlour.world();
  const Entity other = world.find("friend");
  auto& mover = *world.get<character::Mover>(other);
  parlour.start_near("friend", GetParam());
  int touched_ticks = -1;
  float most_gap_m = 0.0f;
  float least_room_m = 1.0f;
  const Vec3 stood = world.transform(other).position;
  parlour.perform("hold_shoulders", "friend", [&] {
    if (parlour.just_sent("shoulders_held") || touched_ticks >= 0) ++touched_ticks;
    if (touched_ticks < 0) return;
    const Vec3 away = glm::normalize(world.transform(other).position - world.transform(parlour.player()).position);
    mover.facing = yaw_rotation(0.25f * std::sin(0.04f * static_cast<float>(touched_ticks))) * z_axis;
    mover.direction = touched_ticks > 180                         ? away
                      : touched_ticks > 60 && touched_ticks < 120 ? x_axis * 0.1f
                                                                  : Vec3{0.0f};
    if (touched_ticks > 180) return;
    if (touched_ticks == 180) {
      EXPECT_GT(glm::distance(world.transform(other).position, stood), 0.1f);
    }
    least_room_m = std::min(least_room_m, parlour.elbow_room_m());
    for (const char* shoulder : {"left_shoulder", "right_shoulder"}) {
      const Vec3 top = parlour.socket(other, shoulder);
      most_gap_m = std::max(most_gap_m, std::min(glm::distance(parlour.palm(Side::Left), top),
                                                 glm::distance(parlour.palm(Side::Right), top)));
    }
  });
  EXPECT_THAT(touched_ticks, AllOf(::testing::Gt(180), ::testing::Lt(220)));
  EXPECT_LT(most_gap_m, contact_m);
  EXPECT_GT(least_room_m, torso_half_width_m);
}

INSTANTIATE_TEST_SUITE_P(, FromTwentyPlaces, ::testing::Range(0, 20));

TEST(Props, AGlassIsTippedWithItsRimAtTheLips) {
  Parlour parlour;
  world::World& world = parlour.world();
  EXPECT_EQ(world::start_action(world, parlour.player(), "drink").error().cause, "it has nothing to drink from");
  parlour.perform("pick_up", "glass");
  int sips = 0;
  parlour.perform("drink", "", [&] {
    if (!parlour.just_sent("drank")) return;
    ++sips;
    const Transform& glass = world.transform(world.find("glass"));
    EXPECT_LT((glass.rotation * y_axis).y, 0.65f);
    EXPECT_NEAR(glm::distance(glass.to_world(y_axis * 0.15f), parlour.socket(parlour.player(), "mouth")), 0.033f,
                contact_m);
  });
  EXPECT_EQ(sips, 1);
}

TEST(Props, ASitterHasHipsOnTheSeatAndFeetOnTheFloorUntilSteered) {
  Parlour parlour;
  world::World& world = parlour.world();
  const auto joint = [&](Role role) { return parlour.joint(role); };
  step(parlour.session(), 10);
  const float ankle_m = joint(Role::LeftFoot).y;
  parlour.perform("sit");
  step(parlour.session(), 30);
  EXPECT_EQ(interact::seat_of(world, parlour.player()), world.find("chair"));
  EXPECT_CLOSE((joint(Role::LeftThigh) + joint(Role::RightThigh)) / 2.0f, Vec3(-3.0f, 0.53f, 3.0f), 0.05f);
  EXPECT_NEAR(joint(Role::LeftFoot).y, ankle_m, 0.01f);
  EXPECT_EQ(world::start_action(world, world.find("friend"), "sit", Value::table({{"target", world.find("chair")}}))
                .error()
                .cause,
            "the seat is taken");

  step(parlour.session(), 90, {.move = {0.0f, 1.0f}});
  EXPECT_FALSE(interact::seat_of(world, parlour.player()));
  EXPECT_GT(joint(Role::Hips).y, 0.8f);
}

TEST(Props, EachGoesOnTheSameAfterASaveHalfway) {
  Parlour parlour;
  for (const auto& [action, target] : {std::pair{"pick_up", "glass"},
                                       {"drink", ""},
                                       {"sit", "chair"},
                                       {"set_down", "table"},
                                       {"use", "door"},
                                       {"hold_shoulders", "friend"}}) {
    std::optional<runtime::Session> restored;
    int ticks = 0;
    parlour.perform(action, target, [&] {
      if (restored) step(*restored, 1);
      if (++ticks % 40 != 0) return;
      if (restored) {
        EXPECT_EQ(restored->world().hash(), parlour.world().hash()) << action << " after " << ticks;
      }
      if (ticks > 600) world::stop_action(parlour.world(), parlour.player(), action);
      restored.emplace(reload(parlour.session()));
    });
    EXPECT_GT(ticks, 80) << action;
  }
}

TEST(Props, AnOfferIsTakenOrRunsOut) {
  EXPECT_EQ(TestGame{TestGame::with_level(parlour_level)}.play(R"(
    setup(function()
      game.give_item("player", "glass")
      game.start_action("player", "offer", { target = game.find("friend"), duration_s = 1 })
    end)
    wait_for("offered", { entity = "player", target = "friend", item = "glass" })
    expect(not game.why_not_use("friend", "glass"))
    wait(3)
    expect(not game.is_doing("player", "offer"))
    expect(game.why_not_use("friend", "glass"), "a glass that is no longer held out")
    expect_equal(game.items_of("player"), { game.find("glass") }))"),
            "");

  Parlour parlour;
  world::World& world = parlour.world();
  const Entity glass = world.find("glass");
  parlour.perform("pick_up", "glass");
  Vec3 was = world.transform(glass).position;
  float fastest_m = 0.0f;
  parlour.perform("offer", "friend", [&] {
    if (parlour.just_sent("offered")) {
      EXPECT_TRUE(world::start_action(world, world.find("friend"), "pick_up", Value::table({{"target", glass}})));
    }
    const Vec3 moved = world.transform(glass).position - std::exchange(was, world.transform(glass).position);
    if (world.get<interact::Item>(glass)->offered || character::holder_of(world, glass) != parlour.player())
      fastest_m = std::max(fastest_m, glm::length(moved));
  });
  EXPECT_EQ(character::holder_of(world, glass), world.find("friend"));
  EXPECT_LT(fastest_m, 0.02f) << "it must not jump from hand to hand";
}

}  // namespace
}  // namespace gambol::test
