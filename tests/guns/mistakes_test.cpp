#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

TEST(GunMistakes, AreReportedWithTheirLineAndAFix) {
  const std::vector<std::array<std::string, 3>> mistakes{
      {"revolver", "weapon.ammo = \"bulets\"", "no pool named 'bulets'; did you mean 'bullets'?"},
      {"revolver", "weapon.rounds = 7", "its magazine holds only 6 rounds"},
      {"revolver", "weapon.falloff_m = [9, 3]", "put the nearer first"},
      {"revolver", "weapon.icon = \"shel\"", "did you mean 'shell'?"},
      {"revolver", "weapon.hit.add_statuses = [\"stuned\"]", "did you mean 'stunned'?"},
      {"gunner", "shooter.weapons = [\"revolvr\"]", "did you mean 'revolver'?"},
      {"gunner", "shooter.flashlight = \"revolver\"", "'revolver' is not a flashlight"},
      {"flashlight", "flashlight.focused.cone_deg = 90", "wider than its light's"},
      {"flashlight", "cone_sensor.sets = []", "from 1 to 60 sets"},
      {"flashlight", "cone_sensor.sets = [{ middle = false }]", "has no rays"},
      {"stalker", "hit_zones.head.joint = \"haed\"", "did you mean 'head'?"},
      {"stalker", "light_sensitive.shield = \"shelded\"", "did you mean 'shielded'?"},
      {"stalker", "light_sensitive.effect = \"fire\"", "nothing would ever stop the effect 'fire'"}};
  for (const auto& [base, line, message] : mistakes) {
    const TestGame game{{{"prefabs/thing.toml", fmt::format("inherits = '{}'\n{}", base, line)}}};
    EXPECT_THAT(game.errors(), ElementsAre(AllOf(HasSubstr("prefabs/thing.toml:2: "), HasSubstr(message)))) << line;
  }
}

TEST(GunMistakes, NameWhatAPrefabLacksWhereItIsUsed) {
  const std::vector<std::array<std::string, 3>> mistakes{
      {"gunner", "animator.graph = \"graphs/character.toml\"", "needs the layer 'aiming'"},
      {"character", "shooter = true", "a shooter needs a fighter"},
      {"fighter", "actions.fire = true", "only a shooter has such actions"},
      {"flashlight", "cone_sensor = false", "needs a light and a cone sensor"},
      {"pickup", "light_sensitive = true", "no ray of light could meet it"},
      {"enemy", "senses.use_cone = true", "add a [cone_sensor] table"}};
  for (const auto& [base, line, message] : mistakes) {
    const TestGame game{TestGame::with_level("[[prop]]\nprefab = \"thing\"\n",
                                             {{"prefabs/thing.toml", fmt::format("inherits = '{}'\n{}", base, line)}})};
    EXPECT_THAT(game.errors(), ElementsAre(HasSubstr(message))) << line;
  }
}

TEST(GunMistakes, StopAScriptThatGivesTheWrongThing) {
  EXPECT_THAT(TestGame{}.play("setup(function() game.give_weapon('player', 'revolver') end)"),
              HasSubstr("only a shooter can carry weapons"));
  const TestGame game{{{"prefabs/player.toml", "inherits = \"gunner\""}}};
  EXPECT_THAT(game.play("setup(function() game.give_weapon('player', 'crate') end)"),
              HasSubstr("'crate' is no weapon or flashlight"));
}

TEST(GunMistakes, AreNotMadeByAGameWithNoCombatUntilItUsesAStockPrefabThatNeedsIt) {
  const Files files{{"game.toml", "combat = false"}};
  EXPECT_THAT(TestGame{files}.errors(), IsEmpty());
  EXPECT_THAT(TestGame{TestGame::with_level("[[prop]]\nprefab = \"stalker\"\n", files)}.errors(),
              ::testing::Contains(HasSubstr("no status named 'shielded'")));
}

TEST(Weapon, CanBeSingledOutByAStatus) {
  const TestGame game{{{"statuses/tough.toml", "modifiers.damage_taken = { multiply = 0.5, only = [\"shotgun\"] }"}}};
  EXPECT_THAT(game.errors(), IsEmpty());
}

}  // namespace
}  // namespace gambol::test
