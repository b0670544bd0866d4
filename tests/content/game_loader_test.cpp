#include "gambol/character/mover.hpp"
#include "gambol/world/model.hpp"
#include "support/gltf_file.hpp"

namespace gambol::test {
namespace {

/// A glTF level of unit cubes, over a floor.
std::string level_of(const std::string& nodes) {
  GltfFile file{R"({"nodes": [{"name": "Floor", "mesh": 0, "translation": [0, -0.5, 0], "scale": [50, 1, 50]}, )" +
                nodes + "]}"};
  file.add_cube();
  return file.bytes();
}

TEST(Check, ReportsEveryErrorAtOnceWithItsLineAndAFix) {
  const TestGame game{TestGame::with_level(
      "[[prop]]\nprefab = 'crat'\n[[marker]]\ndoorway = { room = 'mian' }",
      {{"game.toml", "titel = 'x'\n[controls.bindings]\njump = ['spcae']"},
       {"prefabs/imp.toml",
        "inherits = 'character'\n[mover]\nheight = 2\nwalk_speed_mps = 'fast'\n[model]\nfile = 'models/slin.glb'"},
       {"prefabs/broken.toml", "\n[model"}})};
  EXPECT_THAT(
      game.errors(),
      ::testing::UnorderedElementsAre(
          "game.toml:1: unknown key 'titel'; did you mean 'title'?",
          AllOf(HasSubstr("game.toml:3: "), HasSubstr("did you mean 'space'?")),
          "prefabs/imp.toml:3: unknown key 'height' in mover; did you mean 'height_m'?",
          HasSubstr("prefabs/imp.toml:4: mover.walk_speed_mps must be a number"),
          "prefabs/imp.toml:6: there is no file 'models/slin.glb'; did you mean 'models/slim.glb'?",
          HasSubstr("prefabs/broken.toml:2: "), "levels/main.toml:8: no prefab named 'crat'; did you mean 'crate'?",
          AllOf(HasSubstr("levels/main.toml:10: "), HasSubstr("did you mean 'main'?"))));
}

TEST(Check, NamesACircleOfInheritanceAMissingSpawnAndAPathThatLeavesTheGame) {
  EXPECT_THAT((TestGame{{{"prefabs/a.toml", "inherits = 'b'"}, {"prefabs/b.toml", "inherits = 'a'"}}}.errors()),
              ::testing::Contains(HasSubstr("inheriting from itself")));
  EXPECT_THAT(TestGame(Files{{"levels/main.toml", "[[box]]"}}).errors(),
              ElementsAre(AllOf(HasSubstr("levels/main.toml"), HasSubstr("spawn"))));
  EXPECT_THAT(TestGame(Files{{"prefabs/a.toml", "model.file = '../x.glb'"}}).errors(),
              ElementsAre(HasSubstr("not inside the game's folder")));
}

TEST(Prefabs, InheritKeyByKeyAndCanDropAComponent) {
  const TestGame game{
      {{"prefabs/base.toml", "inherits = 'character'\ntags = ['a']\nmover = { walk_speed_mps = 3, jump_height_m = 2 }"},
       {"prefabs/heir.toml", "inherits = 'base'\ntags = ['b']\nmover.jump_height_m = 4"},
       {"prefabs/statue.toml", "inherits = 'heir'\nmover = false"}}};
  const auto def = game.open().def;
  const character::MoverDef* mover = def->prefabs.at("heir")->def<character::Mover>();
  EXPECT_EQ(mover->walk_speed_mps, 3.0f);
  EXPECT_EQ(mover->jump_height_m, 4.0f);
  EXPECT_THAT(def->prefabs.at("heir")->tags, ElementsAre("a", "b"));
  EXPECT_EQ(def->prefabs.at("statue")->def<character::Mover>(), nullptr);
}

TEST(Prefabs, InheritFromSeveralAndTakeWhatTheyShareOnce) {
  const TestGame game{{{"prefabs/base.toml", "inherits = 'character'\nmover.jump_height_m = 2"},
                       {"prefabs/look.toml", "inherits = 'base'\nmover = { jump_height_m = 3, walk_speed_mps = 3 }"},
                       {"prefabs/rules.toml", "inherits = 'base'\nmover.walk_speed_mps = 4"},
                       {"prefabs/both.toml", "inherits = ['look', 'rules']"}}};
  const auto def = game.open().def;
  const character::MoverDef* mover = def->prefabs.at("both")->def<character::Mover>();
  EXPECT_EQ(mover->jump_height_m, 3.0f);
  EXPECT_EQ(mover->walk_speed_mps, 4.0f);
}

TEST(Prefabs, CanHidePartsOfTheirModel) {
  const std::string model = level_of(R"({"name": "Sword", "mesh": 0})");
  const TestGame game{{{"m.glb", model}, {"prefabs/a.toml", "model = { file = 'm.glb', hide = ['Sword'] }"}}};
  EXPECT_EQ(game.open().def->prefabs.at("a")->def<world::Model>()->parts.size(), 1U);
  game.write({{"prefabs/a.toml", "model = { file = 'm.glb', hide = ['Swrod'] }"}});
  EXPECT_THAT(game.errors(), ElementsAre(HasSubstr("did you mean 'Sword'?")));
}

TEST(Files, SavedOnWindowsPlayLikeCleanOnes) {
  const auto hash_with = [](const std::string& prefab, const std::string& script) {
    auto session = TestGame{{{"prefabs/player.toml", prefab}, {"scripts/é p.lua", script}}}.begin();
    step(session, 30, {.move = {0, 1}});
    return session.world().hash();
  };
  EXPECT_EQ(
      hash_with("inherits = 'player'\nmover.walk_speed_mps = 5.0\nscript.file = 'scripts/é p.lua'\n", "return {\n}"),
      hash_with("\xEF\xBB\xBFinherits = 'player'\r\nmover.walk_speed_mps = 5\r\nscript.file = 'scripts\\é p.lua'",
                "\xEF\xBB\xBFreturn {\r\n}"));
}

TEST(GltfLevel, PlacesPrefabsAndTheSpawnByItsNodesAndJoinsItsToml) {
  const TestGame game{
      {{"levels/main.glb",
        level_of(R"({"name": "spawn", "translation": [1, 0, 2], "rotation": [0, 0.7071068, 0, 0.7071068]},
                           {"name": "Loot", "mesh": 0, "translation": [5, 0, 5], "extras": {"prefab": "crate", "body.mass_kg": 3}})")},
       {"levels/main.toml", "[[box]]\nname = 'extra'\nposition = [9, 0, 9]"}}};
  EXPECT_EQ(
      game.play(
          R"(wait(1) expect_near(game.player.position, vec(1, 0, 2), 1e-3) expect_near(game.player.yaw_deg, 90, 0.01)
    local loot = game.find("Loot") expect_equal(loot.prefab, "crate") expect_equal(loot.body.mass_kg, 3) expect_near(loot.position, vec(5, 0, 5), 0.02)
    expect(game.find("extra")))"),
      "");
}

TEST(GltfLevel, PicksCollisionBySuffixOrProperty) {
  const TestGame game{{{"levels/main.glb", level_of(R"({"name": "spawn"},
      {"name": "Plain", "mesh": 0, "translation": [2, 1, 5]}, {"name": "Grass-nocollision.001", "mesh": 0, "translation": [4, 1, 5]},
      {"name": "Ball", "mesh": 0, "translation": [6, 1, 5], "extras": {"collision": "sphere"}}, {"name": "Wall-invisible", "mesh": 0, "translation": [8, 1, 5]},
      {"name": "Glass-nosight", "mesh": 0, "translation": [10, 1, 5]}, {"name": "Post", "mesh": 0, "translation": [12, 1, 5], "extras": {"blocks_camera": 0}})")}}};
  EXPECT_EQ(
      game.play(
          R"(local function hits(x, layer) return game.cast_ray(vec(x + 0.45, 1.45, 0), vec(x + 0.45, 1.45, 9), { blocks = layer }) ~= nil end
    expect_equal({ hits(2, "characters"), hits(4, "characters"), hits(6, "characters"), hits(8, "characters") }, { true, false, false, true })
    expect(game.cast_ray(vec(6, 1, 0), vec(6, 1, 9)))
    expect_equal({ hits(10, "sight"), hits(10, "camera"), hits(12, "sight"), hits(12, "camera") }, { false, true, true, false }))"),
      "");
  const auto& parts = game.open().def->rooms.at("main").placements[0].prefab->def<world::Model>()->parts;
  EXPECT_EQ(std::ranges::count(parts, false, &world::ModelPart::visible), 1);
}

TEST(GltfLevel, NamesTheNodeOfAMistake) {
  const TestGame game{Files{
      {"levels/main.glb",
       level_of(
           R"({"name": "spawn"}, {"name": "Loot", "extras": {"prefab": "crat"}}, {"name": "Odd", "extras": {"colision": "box", "author": "x"}})")}}};
  EXPECT_THAT(game.errors(),
              ::testing::UnorderedElementsAre(
                  "levels/main.glb: node 'Loot': no prefab named 'crat'; did you mean 'crate'?",
                  "levels/main.glb: node 'Odd': unknown property 'colision'; did you mean 'collision'?"));
}

TEST(StockPrefab, ThatAGamesModelSpoilsIsAnErrorOnlyWhereItIsUsed) {
  const runtime::Game plain = TestGame{}.open();
  for (const auto& [name, prefab] : plain.def->prefabs)
    EXPECT_THAT(prefab->incomplete.value_or(Error{}).cause, Not(HasSubstr("does not suit")));

  const Files own_door{{"models/door.glb", read_bytes(source_path("stock/models/crate.glb")).value()}};
  EXPECT_THAT(TestGame{own_door}.errors(), IsEmpty());
  EXPECT_THAT(TestGame{TestGame::with_level("[[prop]]\nprefab = 'knob_door'", own_door)}.errors(),
              ElementsAre(AllOf(HasSubstr("levels/main.toml:"), HasSubstr("'knob_door' does not suit a file"))));
}

TEST(BlockOut, TerrainHasTheHeightsThatItIsGiven) {
  EXPECT_EQ(TestGame{TestGame::with_level(
                         "[[terrain]]\nposition = [10, 0, 0]\nsize_m = [4, 1, 4]\nheights_m = [[0, 2], [0, 2]]")}
                .play(R"(expect_near(game.cast_ray(vec(11, 9, 0), vec(11, -9, 0)).position.y, 1.5, 1e-3))"),
            "");
}

}  // namespace
}  // namespace gambol::test
