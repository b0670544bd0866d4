#include "gambol/anim/pose_jobs.hpp"
#include "gambol/world/model.hpp"
#include "support/body_file.hpp"

namespace gambol::test {
namespace {

using namespace anim;

const Quat z_up = axis_rotation(x_axis, pi / 2);

const world::ModelDef& model_of(const runtime::Game& game, const std::string& prefab) {
  return *game.def->prefabs.at(prefab)->def<world::Model>();
}

int node_of(const BodyFile& body, Role role) { return body.roles[static_cast<std::size_t>(role)]; }

/// A game with the prefab `body`, whose model is body.glb.
Files with_body(const BodyFile& body, const std::string& model_keys, Files files = {}) {
  files["body.glb"] = body.file.bytes();
  files["prefabs/body.toml"] = "[model]\nfile = 'body.glb'\n" + model_keys;
  return files;
}

/// Every joint in character space, at a time in a clip.
std::vector<Transform> posed_by(const world::ModelDef& model, const std::string& clip, float time_s) {
  const world::ModelAsset& asset = *model.asset;
  const auto index = std::ranges::find(asset.curves, clip, &ClipCurves::name) - asset.curves.begin();
  LocalPose local = asset.skeleton.rest_pose();
  sample_clips(std::array{ClipSample{&asset.clips.at(index), time_s}}, local);
  const PoseEditor pose{asset.skeleton, local, ScaledTransform::from_matrix(model.to_entity)};
  std::vector<Transform> joints(asset.skeleton.size());
  for (int joint = 0; joint < std::ssize(joints); ++joint) joints[joint] = pose.transform(joint);
  return joints;
}

class NamedRig : public ::testing::TestWithParam<NamingScheme> {};

TEST_P(NamedRig, IsFoundAndMeasuredWhateverItsAxesScaleAndRestPose) {
  const std::vector<std::pair<BodyOptions, std::string>> cases{
      {{}, ""},
      {{.turn = z_up, .units_a_metre = 100.0f, .arm_droop_rad = 0.8f}, "up = '+z'\nscale = 0.01"},
      {{.turn = z_up}, ""},  // Left lying down.
      {{.turn = yaw_rotation(pi), .rests_askew = true}, "yaw_deg = 180\noffset_m = [0, 0.5, 0]"}};
  for (const auto& [options, keys] : cases) {
    SCOPED_TRACE(keys);
    const BodyFile body{GetParam(), options};
    const runtime::Game game = TestGame{with_body(body, keys)}.open();
    const world::ModelDef& model = model_of(game, "body");
    ASSERT_TRUE(model.rig);
    Rig rig = *model.rig;
    const auto node = [&](int joint) { return joint == no_joint ? -1 : model.asset->nodes[joint].source_index; };
    for (std::size_t role = 0; role < role_count; ++role)
      ASSERT_EQ(node(rig.roles.joints[role]), body.roles[role]) << enum_names(Role{})[role];

    const PoseEditor pose{model.asset->skeleton, rig.standing, rig.model};
    EXPECT_NEAR(rig.height_m, 1.65f, 1e-3f);
    EXPECT_CLOSE(pose.position(rig.roles[Role::Hips]), y_axis * 0.9f, 1e-3f);
    EXPECT_CLOSE(pose.rotation(rig.roles[Role::Head]) * rig.head_forward, z_axis, 1e-3f);
    for (const int side : {0, 1}) {
      const float left = side == 0 ? 1.0f : -1.0f;
      const Rig::Leg& leg = rig.legs[side];
      EXPECT_NEAR(leg.length_m, 0.8f, 1e-3f);
      EXPECT_CLOSE(leg.ankle, Vec3(0.1f * left, 0.1f, 0.0f), 1e-3f);
      EXPECT_CLOSE(Vec3(leg.heel_m, leg.ball_m, leg.toe_m), Vec3(0.05f, 0.12f, 0.18f), 1e-3f);
      EXPECT_CLOSE(pose.rotation(leg.chain.root) * leg.chain.rest_bend, z_axis, 1e-3f);

      const Rig::Arm& arm = rig.arms[side];
      const Quat droop = axis_rotation(z_axis, -left * options.arm_droop_rad);
      const Quat hand = pose.rotation(arm.chain.tip) * glm::conjugate(arm.hand_frame);
      EXPECT_NEAR(arm.length_m, 0.55f, 1e-3f);
      EXPECT_CLOSE(hand * z_axis, droop * x_axis * left, 1e-3f);
      EXPECT_CLOSE(hand * y_axis, droop * y_axis, 1e-3f);
      ASSERT_EQ(arm.fingers.size(), 4U);
      for (int i = 0; i < 4; ++i) {
        const Rig::Arm::Finger& finger = arm.fingers[i];
        EXPECT_EQ(node(finger.joints.at(0)), body.knuckles[side][i]);
        EXPECT_EQ(std::pair(finger.is_thumb, finger.is_index), std::pair(i == 0, i == 1));
        const Vec3 closing = glm::cross(pose.rotation(finger.joints.at(2)) * finger.curl_axes.at(2), hand * z_axis);
        EXPECT_GT(glm::dot(closing, hand * -y_axis), 0.7f);
      }
    }
  }
}

TEST_P(NamedRig, GivesAClipWithNoMeshToABodyOfAnotherBuild) {
  BodyFile dancer{GetParam(), {.turn = z_up, .units_a_metre = 100.0f, .has_mesh = false}};
  dancer.add_move(0, node_of(dancer, Role::Hips), {0.0f, -0.4f, 1.0f});
  dancer.add_turn(0, node_of(dancer, Role::LeftThigh), axis_rotation(x_axis, -pi / 3));
  dancer.add_turn(0, node_of(dancer, Role::LeftShin), axis_rotation(x_axis, 2 * pi / 3));
  dancer.add_turn(0, node_of(dancer, Role::LeftForearm), yaw_rotation(-pi / 2));
  dancer.add_turn(0, node_of(dancer, Role::Head), yaw_rotation(0.5f));
  dancer.add_turn(0, dancer.knuckles[1][1], axis_rotation(z_axis, pi / 2));
  const BodyFile child{naming_schemes[GetParam().title == "Rigify" ? 0 : 2],
                       {.arm_droop_rad = 0.8f, .leg_m = 0.4f, .rests_askew = true}};
  const runtime::Game game =
      TestGame{with_body(child, "clips = ['clips/dance.glb']", {{"clips/dance.glb", dancer.file.bytes()}})}.open();
  const world::ModelDef& model = model_of(game, "body");
  const Rig& rig = *model.rig;
  const std::vector<Transform> joints = posed_by(model, "dance", 1.0f);
  const auto bone = [&](int from, int to) { return joints[to].position - joints[from].position; };

  EXPECT_CLOSE(joints[rig.roles[Role::LeftFoot]].position, Vec3(0.1f, 0.1f, 0.5f), 2e-3f);
  EXPECT_CLOSE(joints[rig.roles[Role::LeftShin]].position, Vec3(0.1f, 0.2f, 0.673f), 2e-3f);
  const TwoBoneChain& arm = rig.arms[0].chain;
  EXPECT_CLOSE(bone(arm.root, arm.middle), x_axis * 0.3f, 2e-3f);
  EXPECT_CLOSE(bone(arm.middle, arm.tip), z_axis * 0.25f, 2e-3f);
  EXPECT_NEAR(std::abs(glm::dot(joints[arm.tip].rotation, rig.arms[0].hand_frame)), 1.0f, 1e-4f);
  EXPECT_NEAR(yaw_of(joints[rig.roles[Role::Head]].rotation * rig.head_forward), 0.5f, 2e-3f);
  const auto& fingers = rig.arms[1].fingers;
  EXPECT_CLOSE(bone(fingers[1].joints[0], fingers[1].joints[2]), -y_axis * 0.06f, 2e-3f);
  EXPECT_CLOSE(bone(fingers[2].joints[0], fingers[2].joints[2]), -x_axis * 0.06f, 2e-3f);
}

INSTANTIATE_TEST_SUITE_P(, NamedRig, ::testing::ValuesIn(naming_schemes),
                         [](const auto& test) { return test.param.title; });

TEST(ModelClips, FromTheSameSkeletonMoveEvenJointsWithNoRole) {
  BodyFile source{naming_schemes[1], {.has_mesh = false}};
  const int control = node_of(source, Role::LeftToe) + 1;
  source.add_move(0, control, z_axis);
  const runtime::Game game =
      TestGame{with_body(BodyFile{naming_schemes[1]}, "clips = ['kick.glb']", {{"kick.glb", source.file.bytes()}})}
          .open();
  const world::ModelDef& model = model_of(game, "body");
  EXPECT_CLOSE(posed_by(model, "kick", 1.0f).at(model.asset->skeleton.find("ik_foot_l")).position,
               Vec3(0.1f, 0.1f, 1.0f), 1e-3f);
}

TEST(ModelClips, ReplaceTheirNamesakesAndAreSharedByPrefabsThatInheritThem) {
  const runtime::Game game = TestGame{{{"prefabs/own.toml", "model.file = 'models/child.glb'"},
                                       {"prefabs/taught.toml", "inherits = 'own'\nmodel.clips = ['models/heavy.glb']"},
                                       {"prefabs/tall.toml", "inherits = 'taught'\nmodel.scale = 2"}}}
                                 .open();
  const world::ModelDef& own = model_of(game, "own");
  const world::ModelDef& taught = model_of(game, "taught");
  EXPECT_EQ(taught.asset, model_of(game, "tall").asset);
  EXPECT_NE(taught.asset, own.asset);
  EXPECT_EQ(taught.asset->clips.size(), own.asset->clips.size());
  // The names are the same, but the child must not take on the other's bones.
  const int head = own.rig->roles[Role::Head];
  EXPECT_CLOSE(posed_by(taught, "idle", 0.0f)[head].position, posed_by(own, "idle", 0.0f)[head].position, 0.03f);
}

TEST(ModelClips, ThatCannotBeUsedAreErrors) {
  GltfFile door{R"({"nodes": [{"name": "door"}]})"};
  door.add_channel(0, 0, "translation", {0.0f}, {0.0f, 0.0f, 0.0f});
  const auto errors = [&](const std::string& file) {
    return TestGame{with_body(BodyFile{naming_schemes[0]}, "clips = ['" + file + "']", {{"door.glb", door.bytes()}})}
        .errors();
  };
  EXPECT_THAT(errors("door.glb"), ElementsAre(AllOf(HasSubstr("body.toml:3"), HasSubstr("it is not a humanoid"))));
  EXPECT_THAT(errors("models/crate.glb"), ElementsAre(HasSubstr("it has no clips")));
  EXPECT_THAT(errors("doro.glb"), ElementsAre(HasSubstr("did you mean 'door.glb'?")));
}

TEST(ModelRoles, OverrideWhatIsFoundInTheRigAndTheTrace) {
  const TestGame game{{{"prefabs/player.toml", "inherits = 'player'\n[model.roles]\nleft_shin = ''\nleft_toe = ''"}}};
  const runtime::Game opened = game.open();
  EXPECT_FALSE(model_of(opened, "player").rig->has_knees());
  EXPECT_TRUE(model_of(opened, "player").rig->has_elbows());
  EXPECT_TRUE(model_of(opened, "character").rig->has_knees());
  ASSERT_EQ(game.gambol("run . --ticks 1 --trace trace").status, 0);
  const Json joints = game.read_json_lines("trace").back()["player"]["joints"];
  EXPECT_TRUE(joints.contains("right_toe") && !joints.contains("left_toe"));
}

TEST(ModelRoles, MakeAHumanoidOfAModelInWhichNoneIsFound) {
  GltfFile totem{R"({"nodes": [{"name": "a", "children": [1, 2, 3, 4, 5]},
      {"name": "b", "mesh": 0, "translation": [0, 2, 0]}, {"name": "c", "translation": [-1, 1, 0]},
      {"name": "d", "translation": [1, 1, 0]}, {"name": "e", "translation": [-1, 0, 0]},
      {"name": "f", "translation": [1, 0, 0]}]})"};
  totem.add_cube();
  const runtime::Game game = TestGame{{{"totem.glb", totem.bytes()}, {"prefabs/totem.toml", R"([model]
file = "totem.glb"
roles = { hips = "a", head = "b", left_upper_arm = "c", right_upper_arm = "d", left_thigh = "e", right_thigh = "f" })"}}}
                                 .open();
  const auto& rig = model_of(game, "totem").rig;
  ASSERT_TRUE(rig);
  EXPECT_EQ(rig->roles.forward, -z_axis);
  EXPECT_CLOSE(rig->legs[0].hip, x_axis, 1e-5f);
  EXPECT_NEAR(rig->height_m, 2.5f, 1e-5f);
}

TEST(ModelRoles, ThatMakeNoBodyAreErrors) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"haed = 'head'", "hero.toml:3: there is no role 'haed'; did you mean 'head'?"},
      {"head = 'haed'", "hero.toml:3: the model has no node named 'haed'; did you mean 'head'?"},
      {"head = 7", "hero.toml:3: "},
      {"hips = ''", "hero.toml:2: a humanoid needs a joint for hips"},
      {"left_hand = 'right_hand'", "left_hand ('right_hand') is not below left_forearm ('left_forearm')"},
      {"neck = ''\nhead = 'left_hand'", "head ('left_hand') is part of left_upper_arm"}};
  for (const auto& [keys, error] : cases) {
    EXPECT_THAT(TestGame({{"prefabs/hero.toml", "inherits = 'character'\n[model.roles]\n" + keys}}).errors(),
                ElementsAre(HasSubstr(error)));
  }
}

TEST(NewCharacter, IsStoodUprightAndSlowedToSuitShortLegs) {
  const BodyFile body{naming_schemes[0], {.turn = z_up * yaw_rotation(pi / 2), .leg_m = 0.41f}};
  const Folder folder{{{"dwarf.glb", body.file.bytes()}}};
  ASSERT_EQ(folder.gambol("new g --character dwarf.glb").status, 0);
  EXPECT_THAT(folder.read("g/prefabs/player.toml"), HasSubstr("walk_speed_mps = 1.13\nsprint_speed_mps = 3.89\n"));
  Diagnostics diagnostics;
  const runtime::Game game = runtime::open_game(folder.path() / "g", diagnostics).value();
  const Bounds& bounds = model_of(game, "player").bounds;
  EXPECT_CLOSE(bounds.min, Vec3(-0.9325f, 0.0f, -0.1f), 1e-3f);
  EXPECT_CLOSE(bounds.max, Vec3(0.9325f, 1.26f, 0.18f), 1e-3f);
}

TEST(RealRigs, AllWalkOnTheGroundWithTheMannequinsClip) {
  SKIP_WITHOUT_ASSETS();
  for (const std::string name : {"kaykit_knight/Knight.glb", "gdquest_mannequiny/mannequiny-0.3.0.glb",
                                 "CesiumMan/glTF-Binary/CesiumMan.glb", "RiggedFigure/glTF-Binary/RiggedFigure.glb"}) {
    SCOPED_TRACE(name);
    const runtime::Game game =
        TestGame{{{"guest.glb", read_bytes(asset_path("characters/" + name)).value()},
                  {"prefabs/guest.toml", "[model]\nfile = 'guest.glb'\nclips = ['models/mannequin.glb']"}}}
            .open();
    const world::ModelDef& model = model_of(game, "guest");
    const Rig::Leg& leg = model.rig->legs[0];
    Bounds ankle;
    for (int tick = 0; tick < 60; ++tick)
      ankle.add(posed_by(model, "walk", static_cast<float>(tick) / 60)[leg.chain.tip].position);
    EXPECT_NEAR(ankle.min.y, leg.ankle.y, 0.03f);
    EXPECT_GT(ankle.size().z, 0.5f * leg.length_m);
  }
}

}  // namespace
}  // namespace gambol::test
