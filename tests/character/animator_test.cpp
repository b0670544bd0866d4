#include "gambol/character/animator.hpp"

#include "support/gltf_file.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// A cube whose clip `lunge` carries its hips 1.5 m ahead, under an armature in centimetres with +Z down.
std::string lunging_cube() {
  GltfFile file{R"({"scenes": [{"nodes": [0]}], "nodes": [
    {"name": "Armature", "scale": [0.01, 0.01, 0.01], "rotation": [0.70710678, 0, 0, 0.70710678], "children": [1]},
    {"name": "hips", "translation": [0, 0, -100]}]})"};
  file.json["nodes"][1]["mesh"] = file.add_cube();
  file.add_channel(0, 1, "translation", {0.0f, 1.0f}, {0, 0, -100, 0, 150, -100});
  file.json["animations"][0]["name"] = "lunge";
  return file.bytes();
}

Files lunger(const std::string& more, const std::string& level = "") {
  return TestGame::with_level(
      level, {{"cube.glb", lunging_cube()},
              {"prefabs/lunger.toml", "model.file = 'cube.glb'\nanimator.graph = 'lunge.toml'\n" + more},
              {"lunge.toml", R"([layers.base]
    start = "still"
    states.still.arcs.lunge = { message = "lunge", fade_s = 0 }
    states.lunge = { clip = "lunge", loop = false, root_motion = true })"}});
}

const std::string lunge_from_the_side = R"(local it
  setup(function() it = game.spawn("lunger", vec(3, 0, 0)) it:animate("lunge") end)
  expect_near(it:joint_position("hips"), vec(3, 1, 0), 1e-4)
  wait(1.5)
  expect_near(it:joint_position("hips"), it.position + vec(0, 1, 0), 1e-3)
)";

TEST(Animator, RootMotionIsInMetresWhateverTheArmaturesScale) {
  EXPECT_EQ(TestGame{lunger("")}.play(lunge_from_the_side + "expect_near(it.position, vec(3, 0, 1.5), 1e-3)"), "");
}

TEST(Animator, RootMotionDrivesAMoverAndWallsStillStopIt) {
  EXPECT_EQ(TestGame{lunger("mover.acceleration_mps2 = 1000")}.play(lunge_from_the_side +
                                                                    "expect_near(it.position.z, 1.5, 0.01)"),
            "");
  const TestGame walled{lunger("mover = true", "[[box]]\nposition = [3, 0, 1.5]\nsize_m = [2, 2, 1]")};
  EXPECT_EQ(walled.play(lunge_from_the_side + "expect_near(it.position.z, 0.7, 0.03)"), "");
}

TEST(Animator, TheStockGraphFollowsTheMover) {
  const TestGame game{
      {{"prefabs/player.toml", "inherits = 'player'\nactions.crouch = { control = 'crouch', mode = 'hold' }"}}};
  EXPECT_EQ(game.play(R"(
    local function reaches(state) wait_until(function() return game.player:animation_state() == state end, state, 1) end
    press("jump") reaches("jump") reaches("fall") reaches("stand")
    hold("crouch") reaches("crouch") wait(0.5)
    expect_below(game.player:joint_position("head").y, 1.2)
    release("crouch") reaches("stand"))"),
            "");
}

TEST(Animator, CallsNameWhatTheGraphLacks) {
  const TestGame game;
  EXPECT_THAT(game.play("setup(function() game.player:set_parameter('speed_mp', 1) end)"),
              HasSubstr("did you mean 'speed_mps'?"));
  EXPECT_THAT(game.play("setup(function() game.player:animate('dance') end)"), HasSubstr("no message named 'dance'"));
  EXPECT_THAT(game.play("game.player:animation_state('bas')"), HasSubstr("did you mean 'base'?"));
  EXPECT_THAT(game.play("game.player:joint_position('left_hnad')"), HasSubstr("did you mean 'left_hand'?"));
}

TEST(Animator, CheckFindsUnknownClipsUnreachableStatesAndCircles) {
  const TestGame game{
      {{"graphs/character.toml", "inherits = 'graphs/character.toml'\nlayers.base.states.nap.clip = 'idle'"}}};
  EXPECT_THAT(game.errors(), IsEmpty());
  EXPECT_THAT(game.warnings(), ElementsAre(HasSubstr("graphs/character.toml:2: state 'nap' cannot be reached")));

  game.write({{"prefabs/a.toml", "inherits = 'character'\n[animator.clips]\nwalk = 'runn'\nwlak = 'run'"}});
  EXPECT_THAT(game.errors(),
              ElementsAre("prefabs/a.toml:3: no clip named 'runn'; did you mean 'run'?",
                          HasSubstr("a.toml:4: the graph plays no clip named 'wlak'; did you mean 'walk'?")));

  const TestGame circle{
      {{"graphs/character.toml", "inherits = 'b.toml'"}, {"b.toml", "inherits = 'graphs/character.toml'"}}};
  EXPECT_THAT(circle.errors(), ElementsAre(HasSubstr("ends up inheriting from itself")));
}

TEST(Animator, AFaultInWhatIsInheritedFromTheStockIsLaidAtTheUsersPrefab) {
  for (const char* change : {"model = false", "body = true"}) {
    const TestGame game{{{"prefabs/player.toml", std::string{"inherits = 'player'\n"} + change}}};
    EXPECT_THAT(game.errors(), ElementsAre(::testing::StartsWith("prefabs/player.toml:")));
  }
}

TEST(Animator, GraphvizDrawsTheExportedGraphWhateverItsNames) {
  const TestGame game{{{"graphs/character.toml", R"(inherits = 'graphs/character.toml'
    layers.base.states.'say "hi" \'.arcs.stand.at_end = true
    layers.base.arcs.greet = { to = 'say "hi" \', message = 'greet' })"}}};
  const Output output = game.shell("gambol graph . | dot -Tsvg");
  EXPECT_EQ(output.err, "");
  EXPECT_THAT(output.out, AllOf(HasSubstr(">say &quot;hi&quot; \\<"), HasSubstr(">not crouching<")));
  EXPECT_THAT(game.gambol("graph . crate").err, HasSubstr("'crate' has no animation graph"));
}

TEST(Sockets, AnItemFollowsTheHandThroughDoorsAndSavesAndIsSolidAgainWhenDropped) {
  const TestGame game{
      {{"game.toml", "start_room = 'main'\nscript = 'game.lua'"},
       {"levels/other.toml", flat_level},
       {"prefabs/ball.toml",
        "model = { shape = 'sphere', size_m = 0.2 }\nbody = { mass_kg = 1, collision = 'sphere' }"},
       {"game.lua", "return { on_tick = function() if game.pressed('interact') then game.detach('ball') end end }"}}};
  EXPECT_EQ(game.play(R"(
    local function expect_held() expect_below(game.position_of("ball"):distance(game.player:joint_position("left_hand")), 0.15) end
    setup(function() game.spawn("ball", vec(5, 0, 5), { name = "ball" }):attach(game.player, "left_hand") game.travel("other") end)
    wait(1) expect_equal(game.room, "other") expect_held()
    walk_to(vec(2, 0, 2)) expect_held()
    save_game() load_game() wait(0.5) expect_held()
    press("interact") wait(1.5)
    expect_equal(game.player:item_in("left_hand"), nil)
    expect_near(game.position_of("ball").y, 0.05, 0.16)
    expect(not game.has_tag("ball", "traveller")))"),
            "");
}

TEST(Sockets, AreCheckedWhereTheyAreWrittenAndWhereTheyAreUsed) {
  const TestGame game{{{"prefabs/a.toml", "inherits = 'character'\n[sockets]\nhat = { joint = 'haed' }\ntail = {}"}}};
  EXPECT_THAT(game.errors(),
              ElementsAre(HasSubstr("a.toml:3: the model has no joint or role named 'haed'; did you mean 'head'?"),
                          HasSubstr("a.toml:4: socket 'tail' is on no joint")));
  EXPECT_THAT(TestGame{}.play("setup(function() game.spawn('crate', vec(3, 0, 0)):attach('player', 'hipp') end)"),
              HasSubstr("did you mean 'hip'?"));
  EXPECT_THAT(TestGame{}.play("setup(function() game.player:attach('player') end)"), HasSubstr("cannot be held"));
}

}  // namespace
}  // namespace gambol::test
