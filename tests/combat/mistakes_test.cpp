#include "support/support.hpp"

namespace gambol::test {
namespace {

const Files fighting_files{{"prefabs/player.toml",
                            "inherits = \"player\"\nstats = { max_health = 10 }\nfighter = {}\nexperience = {}\n"
                            "actions.sword = { kind = \"ability\", hit = { damage = 1, tags = [\"sharp\"] } }"},
                           {"prefabs/potion.toml", "collectible = {}"},
                           {"statuses/frozen.toml", "tags = [\"cold\"]"}};

/// What `gambol check` says of a file whose second line is this one.
std::vector<std::string> errors_with(const std::string& path, const std::string& line) {
  const TestGame game{fighting_files};
  game.write({{path, (path.starts_with("prefabs") ? "inherits = \"fighter\"\n" : "\n") + line}});
  return game.errors();
}

using Mistakes = std::vector<std::pair<std::string, std::string>>;

void expect_each_reported(const std::string& path, const Mistakes& mistakes) {
  for (const auto& [line, message] : mistakes)
    EXPECT_THAT(errors_with(path, line), ElementsAre(AllOf(HasSubstr(path + ":2: "), HasSubstr(message)))) << line;
}

TEST(CombatMistakes, AreFoundInAPrefabThatNoLevelPlaces) {
  expect_each_reported("prefabs/imp.toml",
                       {{"stats.max_helth = 5", "no stat named 'max_helth'; did you mean 'max_health'?"},
                        {"stats.mana = 5", "'mana' is a pool, not a stat; did you mean 'max_mana'?"},
                        {"stats.luck = 5", "add it to combat.stats in game.toml"},
                        {"stats.max_health = 0", "max_health cannot be 0"},
                        {"fighter.faction = \"monstr\"", "no faction named 'monstr'; did you mean 'monster'?"},
                        {"fighter.immune = [\"colt\"]", "did you mean 'cold'?"},
                        {"fighter.label = \"name.imp\"", "no text has the key 'name.imp'"},
                        {"death.drops = [{ prefab = \"potin\" }]", "no prefab named 'potin'; did you mean 'potion'?"},
                        {"experience.levels_at = [30, 20]", "levels_at must rise"},
                        {"experience.gains.sped = 1", "did you mean 'speed'?"},
                        {"collectible.one_of = [\"crate\"]", "'crate' is not a collectible"},
                        {"collectible.restore.helth = 1", "no pool named 'helth'; did you mean 'health'?"},
                        {"spawner.prefab = \"imp\"", "it would spawn itself without end"},
                        {"projectile.bursts = \"at_rest\"", "only what flies in an arc comes to rest"}});
}

TEST(CombatMistakes, AreFoundInAbilities) {
  Mistakes mistakes{{"hit.add_statuses = [\"frozn\"]", "no status named 'frozn'; did you mean 'frozen'?"},
                    {"area.damge = 3", "did you mean 'damage'?"},
                    {"cost.manna = 3", "no pool named 'manna'; did you mean 'mana'?"},
                    {"cost.mana = 3", "it has no mana to pay with; set stats.max_mana"},
                    {"projectile = \"potion\"", "'potion' is not a projectile"},
                    {"from = \"rigt_hand\"", "did you mean 'right_hand'?"},
                    {"animation = \"swing\"", "no message in its graph named 'swing'"},
                    {"strike_on = \"swing\"", "no event in its graph named 'swing'"},
                    {"range_m = 2, min_range_m = 3", "min_range_m is beyond range_m"}};
  for (auto& [line, message] : mistakes) line = "actions.claw = { kind = \"ability\", " + line.append(" }");
  expect_each_reported("prefabs/imp.toml", mistakes);
}

TEST(CombatMistakes, AreFoundInStatuses) {
  expect_each_reported("statuses/cursed.toml",
                       {{"modifiers.damage_takn.multiply = 2", "did you mean 'damage_taken'?"},
                        {"modifiers.damage_taken.only = [\"sharp\", \"swrod\"]", "did you mean 'sword'?"},
                        {"modifiers.speed.only = [\"sword\"]", "`only` picks kinds of damage"},
                        {"cancels = [\"frozn\"]", "did you mean 'frozen'?"},
                        {"stops = [\"movment\"]", "did you mean 'movement'?"},
                        {"icon = \"skul\"", "no icon named 'skul'; did you mean 'skull'?"},
                        {"effect = \"smok\"", "no effect named 'smok'; did you mean 'smoke'?"},
                        {"duration_s = 0.5\ndamage = 1", "it would end before its first period had passed"}});
}

TEST(CombatMistakes, AreFoundInTheGamesTable) {
  expect_each_reported("game.toml", {{"combat.factions.elves.enemies = [\"heros\"]", "did you mean 'hero'?"},
                                     {"combat.stats = [\"max_rage\"]", "list 'rage' in combat.pools"},
                                     {"combat.pools = [\"speed\"]", "the name 'speed' is taken"},
                                     {"combat.objectives.a.after = \"a\"", "ends up waiting for itself"},
                                     {"combat.objectives.a.room = \"mian\"", "did you mean 'main'?"},
                                     {"combat.objectives.a.at = \"spwan\"", "did you mean 'spawn'?"},
                                     {"combat.objectives.a.music = \"holow\"", "did you mean 'hollow'?"},
                                     {"combat.objectives.a.when.ability = \"swrod\"", "did you mean 'sword'?"},
                                     {"hud.bar.value = \"@player.stats.helth\"", "did you mean 'health'?"}});
  const TestGame game{fighting_files};
  game.write({{"game.toml", "combat.objectives.a.when.entity = \"potions\""}});
  EXPECT_THAT(game.warnings(), ElementsAre(HasSubstr("did you mean 'potion'?")));
}

TEST(CombatMistakes, AreFoundInScripts) {
  const TestGame game{fighting_files};
  for (const auto& [lua, message] : Mistakes{{"game.player:add_status('frozn')", "did you mean 'frozen'?"},
                                             {"game.player.stats.speed = 2", "use set_base_stat or add_status"},
                                             {"game.player.stats.health = 'lots'", "stats.health must be a number"},
                                             {"game.player.experience.level = 3", "use give_experience"},
                                             {"game.player.fighter.faction = 'heros'", "did you mean 'hero'?"},
                                             {"game.player:damage(-1)", "the least it can be is 0"},
                                             {"game.damage('spawn', 1)", "'spawn' has no stats"}})
    EXPECT_THAT(game.play("setup(function() " + lua + " end)"), HasSubstr(message));
}

TEST(Combat, WorksWithItsTableAndTheHudSwitchedOff) {
  const TestGame game{fighting_files};
  game.write({{"game.toml", "combat = false\nhud = false\neffects = false"}});
  EXPECT_EQ(game.play("setup(function() game.player:damage(10) end) wait_for('lost')"), "");
}

}  // namespace
}  // namespace gambol::test
