#include "gambol/character/procedural_body.hpp"

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/runtime/new_game.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/model.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using anim::Role;
using anim::Side;

Vec3 role_position(const world::World& world, Entity entity, Role role) {
  return character::joint_position(world, entity, world.get<world::Model>(entity)->def->rig->roles[role]);
}

/// Judges one foot by where its ankle is over the level, and by nothing that the solver says.
class FootJudge {
 public:
  FootJudge(const world::World& world, Side side)
      : world_(world), role_(anim::on_side(Role::LeftFoot, side)), standing_m_(height_m()) {}

  void watch() {
    const float above_m = height_m() - standing_m_;
    const Vec3 ankle = horizontal(role_position(world_, world_.player(), role_));
    const bool down = above_m < 0.01f;
    if (down && !down_at_) {
      down_at_ = ankle;
      if (steps++ > 0) least_lift_m = std::min(least_lift_m, lift_m_);
    }
    if (!down) down_at_.reset();
    lift_m_ = down ? 0.0f : std::max(lift_m_, above_m);
    if (down) worst_slide_m = std::max(worst_slide_m, glm::distance(ankle, *down_at_));
    worst_sink_m = std::max(worst_sink_m, -above_m);
    ticks_down += down ? 1 : 0;
  }

  int steps = 0;
  int ticks_down = 0;
  float worst_slide_m = 0.0f;
  float worst_sink_m = 0.0f;
  float least_lift_m = 1.0f;

 private:
  /// Square to the ground, since a foot lies along a slope.
  float height_m() const {
    const Vec3 ankle = role_position(world_, world_.player(), role_);
    const auto hit =
        world_.physics().cast_ray(ankle + y_axis, ankle - y_axis * 2.0f, {.ignore = world_.player()}).value();
    return glm::dot(ankle - hit.position, hit.normal);
  }

  const world::World& world_;
  Role role_;
  float standing_m_;
  std::optional<Vec3> down_at_;
  float lift_m_ = 0.0f;
};

/// Each is 10 m long, and goes up and then down.
const NameMap<std::string> courses{{"flat", ""},
                                   {"stairs", R"([[stairs]]
      position = [0, 0, 2.5]
      size_m = [4, 1.8, 3]
      [[stairs]]
      position = [0, 0, 6.5]
      yaw_deg = 180
      size_m = [4, 1.8, 3]
      [[box]]
      position = [0, 0, 4.5]
      size_m = [4, 1.8, 1])"},
                                   {"slope", R"([[ramp]]
      position = [0, 0, 2.5]
      size_m = [4, 1.732, 3]
      [[ramp]]
      position = [0, 0, 6.5]
      yaw_deg = 180
      size_m = [4, 1.732, 3]
      [[box]]
      position = [0, 0, 4.5]
      size_m = [4, 1.732, 1])"}};

/// A model, and whether its clips play.
class AnyHumanoid : public ::testing::TestWithParam<std::tuple<std::string, bool>> {
 protected:
  void SetUp() override {
    const auto& [model, use_clips] = GetParam();
    const bool ours = model.find('/') == std::string::npos;
    if (!ours) SKIP_WITHOUT_ASSETS();
    std::vector<std::string> notes;
    ASSERT_TRUE(runtime::make_game(folder_.path() / "g",
                                   {ours ? source_path("stock/models/" + model) : asset_path("characters/" + model)},
                                   notes));
    folder_.write({{"g/prefabs/player.toml",
                    folder_.read("g/prefabs/player.toml") + fmt::format("[animator]\nuse_clips = {}\n", use_clips)}});
  }

  runtime::Session begin(const std::string& level) const {
    folder_.write({{"g/levels/main.toml", flat_level + level}});
    Diagnostics diagnostics;
    runtime::Session session{runtime::open_game(folder_.path() / "g", diagnostics).value(), 1};
    step(session, 60);
    return session;
  }

  static void walk_a_course(const std::string& name, runtime::Session session) {
    SCOPED_TRACE(name);
    const world::World& world = session.world();
    std::array judges{FootJudge{world, Side::Left}, FootJudge{world, Side::Right}};
    int ticks = 0;
    for (; world.transform(world.player()).position.z < 10.0f && ticks < 1000; ++ticks) {
      session.step({.move = {0.0f, 1.0f}});
      for (FootJudge& judge : judges) judge.watch();
    }
    EXPECT_LT(ticks, 1000);
    for (const FootJudge& judge : judges) {
      EXPECT_GE(judge.steps, 7);
      EXPECT_LT(judge.worst_slide_m, 0.01f);
      EXPECT_LT(judge.worst_sink_m, 0.02f);
      EXPECT_GE(judge.least_lift_m, 0.03f);
      EXPECT_GE(2 * judge.ticks_down, ticks);
    }
  }

  static void touch(runtime::Session& session, Side side, const Vec3& target) {
    SCOPED_TRACE(Value{target}.describe());
    world::World& world = session.world();
    const auto started = world::start_action(world, world.player(), "touch",
                                             Value::table({{"position", target}, {"hand", to_value(side)}}));
    ASSERT_TRUE(started) << started.error().cause;
    float miss_m = 1.0f;
    while (world::is_doing(world, world.player(), "touch")) {
      miss_m = glm::distance(role_position(world, world.player(), anim::on_side(Role::LeftHand, side)), target);
      step(session, 1);
    }
    EXPECT_LT(miss_m, 0.01f);
    step(session, 40);
  }

 private:
  Folder folder_;
};

TEST_P(AnyHumanoid, PlantsItsFeetOnTheFlatOnStairsAndOnASlope) {
  for (const auto& [name, level] : courses) walk_a_course(name, begin(level));
}

TEST_P(AnyHumanoid, TouchesWhatIsInReachAndRefusesWhatIsNot) {
  runtime::Session session = begin("");
  world::World& world = session.world();
  const anim::Rig& rig = *world.get<world::Model>(world.player())->def->rig;
  for (const Side side : anim::both_sides) {
    const anim::Rig::Arm& arm = rig.arms[static_cast<std::size_t>(side)];
    for (const Vec3& reach : {Vec3{0, 0, 0.8f},
                              {0, 0.6f, 0.5f},
                              {0.6f, -0.3f, 0.4f},
                              {-0.3f, -0.2f, 0.7f},
                              {0, -0.2f, 1.1f},
                              {0, -1.1f, 0.6f}})
      touch(session, side,
            world.transform(world.player())
                .to_world(arm.shoulder + reach * Vec3{anim::outward(side), 1, 1} * arm.length_m));
  }
  EXPECT_EQ(
      world::start_action(world, world.player(), "touch", Value::table({{"position", Vec3{0, 1, 3}}})).error().cause,
      "it is out of reach");
}

TEST_P(AnyHumanoid, HoldsTheHandOfSomeoneOfAnotherHeightUntilPulledApart) {
  const bool is_child = std::get<0>(GetParam()) == "child.glb";
  runtime::Session session = begin(fmt::format(R"([[prop]]
    name = "friend"
    prefab = "character"
    position = [-1.5, 0, 0]
    model.file = "models/{}.glb")",
                                               is_child ? "heavy" : "child"));
  world::World& world = session.world();
  const Entity other = world.find("friend");
  ASSERT_TRUE(world::start_action(world, world.player(), "hold_hands"));
  step(session, 120);
  for (int tick = 0; tick < 400; ++tick) {
    const float turn_rad = 0.9f * exact::sin(static_cast<float>(std::max(tick - 120, 0)) / 60);
    session.step({.move = {exact::sin(turn_rad), exact::cos(turn_rad)}});
    ASSERT_LT(glm::distance(role_position(world, world.player(), Role::RightHand),
                            role_position(world, other, Role::LeftHand)),
              0.02f)
        << tick;
  }
  EXPECT_GT(world.transform(other).position.z, 4.0f);
  step(session, 90, {.move = {0.0f, 1.0f}, .held = world.game().controls.bit("sprint")});
  EXPECT_FALSE(world::is_doing(world, world.player(), "hold_hands"));
}

INSTANTIATE_TEST_SUITE_P(, AnyHumanoid,
                         ::testing::Combine(::testing::Values("mannequin.glb", "slim.glb", "heavy.glb", "child.glb",
                                                              "kaykit_knight/Knight.glb",
                                                              "quaternius_ual/AnimationLibrary_Godot_Standard.gltf",
                                                              "gdquest_mannequiny/mannequiny-0.3.0.glb",
                                                              "CesiumMan/glTF-Binary/CesiumMan.glb",
                                                              "RiggedFigure/glTF-Binary/RiggedFigure.glb"),
                                            ::testing::Bool()),
                         [](const auto& test) {
                           const std::string& model = std::get<0>(test.param);
                           return model.substr(0, model.find_first_of("./")) +
                                  (std::get<1>(test.param) ? "_with_clips" : "_without_clips");
                         });

TEST(ProceduralBody, TurnsOnTheSpotByTakingSteps) {
  const TestGame game{{{"game.toml", "script = 'game.lua'"},
                       {"game.lua",
                        "return { on_tick = function() game.player.mover.facing = vec(math.sin(game.time_s), 0, "
                        "math.cos(game.time_s)) end }"}}};
  runtime::Session session = game.begin();
  FootJudge judge{session.world(), Side::Left};
  for (int tick = 0; tick < 190; ++tick) {
    step(session, 1);
    judge.watch();
  }
  EXPECT_GE(judge.steps, 3);
  EXPECT_LT(judge.worst_slide_m, 0.01f);
  EXPECT_LT(role_position(session.world(), session.world().player(), Role::LeftFoot).x, -0.03f);
}

TEST(ProceduralBody, StandsStillOnATurntable) {
  const TestGame game{
      TestGame::with_level("[[cylinder]]\nposition = [2, 0, 0]\nsize_m = [6, 0.2, 6]\nplatform.spin_deg_per_s = 60")};
  EXPECT_EQ(game.play(R"(wait(1)
    local steps = #events("footstep")
    wait(4)
    expect_equal(#events("footstep"), steps)
    expect_below(game.player:joint_position("left_foot"):distance(game.player.position), 0.25))"),
            "");
}

TEST(ProceduralBody, ARunLeavesTheGroundAndAWalkDoesNot) {
  EXPECT_EQ(TestGame{}.play(R"(
    local function highest_lower_foot()
      wait(1)
      local highest = 0
      for _ = 1, 60 do
        wait_ticks(1)
        highest = math.max(highest, math.min(game.player:joint_position("left_foot").y, game.player:joint_position("right_foot").y))
      end
      return highest
    end
    move(0, 1) expect_below(highest_lower_foot(), 0.105)
    hold("sprint") expect_above(highest_lower_foot(), 0.2)
    local steps = events("footstep", { entity = "player" })
    expect(steps[#steps].foot ~= steps[#steps - 1].foot))"),
            "");
}

TEST(ProceduralBody, NeverStepsIntoAWallOrUpOntoOne) {
  for (const char* height : {"0.9", "3"}) {
    const TestGame game{
        TestGame::with_level(fmt::format("[[box]]\nposition = [0, 0, 7]\nsize_m = [4, {}, 4]", height))};
    EXPECT_EQ(game.play(R"(move(0, 1) hold("sprint")
      for _ = 1, 120 do
        wait_ticks(1)
        for _, foot in ipairs({ "left_foot", "right_foot" }) do
          expect_below(game.player:joint_position(foot).z, 4.9)
          expect_below(game.player:joint_position(foot).y, 0.6)
        end
      end)"),
              "");
  }
}

TEST(ProceduralBody, AJumpDipsBeforeAndAfter) {
  const TestGame game{{{"prefabs/player.toml", "inherits = 'player'\nanimator.use_clips = false"}}};
  EXPECT_EQ(game.play(R"(
    wait(0.5)
    local standing = game.player:joint_position("hips").y
    local function dip() return standing - game.player:joint_position("hips").y end
    press("jump") wait_ticks(2) expect(game.player.mover.grounded) expect_above(dip(), 0.05)
    wait_for("landed") wait(0.12) expect_above(dip(), 0.1)
    wait(1) expect_near(dip(), 0, 0.01))"),
            "");
}

TEST(ProceduralBody, EachPartWorksWithTheOthersSwitchedOff) {
  const auto travel_m = [](const std::string& part, Role role) {
    const TestGame game{
        {{"prefabs/player.toml", fmt::format("inherits = 'player'\nanimator.use_clips = false\nprocedural_body = {{ "
                                             "hips = {}, legs = {}, arms = {} }}",
                                             part == "hips", part == "legs", part == "arms")}}};
    runtime::Session session = game.begin();
    const world::World& world = session.world();
    Bounds visited;
    for (int tick = 0; tick < 120; ++tick) {
      session.step({.move = {0.0f, 1.0f}});
      visited.add(world.transform(world.player()).to_local(role_position(world, world.player(), role)));
    }
    return glm::length(visited.size());
  };
  for (const auto& [part, role] : {std::pair{"hips", Role::Hips}, {"legs", Role::LeftFoot}, {"arms", Role::LeftHand}}) {
    EXPECT_GT(travel_m(part, role), 0.05f) << part;
    EXPECT_LT(travel_m("none", role), 1e-3f) << part;
  }
}

TEST(ProceduralBody, ARigWithNoKneesSaysSoAndStillWalksAndWaves) {
  SKIP_WITHOUT_ASSETS();
  const Folder folder{{{"stiff.lua", R"(setup(function() game.player:start_action("wave") end)
    walk_to(vec(0, 0, 2)) expect_above(#events("footstep"), 2) wait(2) expect_event("action_ended", { reason = "finished" }))"}}};
  const Output output =
      folder.shell("gambol new g --character " + quote(asset_path("characters/kenney_soldier/character-soldier.glb")) +
                   " && mv stiff.lua g/playtests && gambol test g");
  EXPECT_EQ(output.status, 0) << output.err;
  EXPECT_THAT(output.err, HasSubstr("has no knees or elbows"));
}

}  // namespace
}  // namespace gambol::test
