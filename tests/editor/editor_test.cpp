#include "gambol/editor/editor.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "gambol/core/desktop.hpp"
#include "gambol/world/actions.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// Debian's own Python is the one that has its packages.
Output run_python(const Folder& folder, const Path& script, const std::string& arguments) {
  return folder.shell(fmt::format("PATH=/usr/bin:$PATH python3 -B {} {}", quote(source_path(script)), arguments));
}

std::string schema_faults(const Folder& game, const std::string& folders = ".") {
  const Output output = run_python(game, "tests/editor/validate.py", ". " + folders);
  EXPECT_EQ(output.status, 0) << output.err;
  return output.out;
}

TEST(Reference, IsUpToDateWithTheProgramAndTheManual) {
  const Output output =
      run_python(Folder{}, "tools/reference", "--check --program " + quote(program_path().parent_path() / "gambol"));
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST(Names, KeepToTheConventions) {
  const Output output =
      run_python(Folder{}, "tests/editor/check_names.py", quote(program_path().parent_path() / "gambol"));
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST(Schemas, AcceptEveryFileOfTheStockAndTheGames) {
  const TestGame game;
  ASSERT_EQ(game.gambol("editor .").status, 0);
  std::string folders = quote(source_path("stock")) + " " + quote(source_path("stock/template"));
  for (const char* shelf : {"games", "tests/games"}) {
    for (const auto& entry : std::filesystem::directory_iterator{source_path(shelf)}) folders += " " + quote(entry);
  }
  const Output all = game.shell(fmt::format(
      "find {} -name '*.toml' -not -path '*/stock/editor/*' -not -name '.*' | sort -u | wc -l | tr -d '\\n'", folders));
  EXPECT_EQ(schema_faults(game, folders), all.out + " files\n");
}

TEST(Schemas, RefuseTypicalMistakes) {
  const Files mistakes{
      {"game.toml", "[hud.life]\nkind = 'bar'\ngap_pt = 3"},
      {"prefabs/misspelt_component.toml", "movr = true"},
      {"prefabs/misspelt_key.toml", "mover.heigth_m = 2"},
      {"prefabs/table_of_the_game.toml", "music.fade_s = 1"},
      {"prefabs/text_for_a_number.toml", "body.mass_kg = '20'"},
      {"prefabs/out_of_range.toml", "body.mass_kg = -1"},
      {"prefabs/fraction.toml", "model.steps = 2.5"},
      {"prefabs/short_vector.toml", "model.offset_m = [1, 2]"},
      {"prefabs/no_such_choice.toml", "switch.logic = 'xor'"},
      {"prefabs/color_by_name.toml", "light.color = 'red'"},
      {"prefabs/color_to_255.toml", "light.color = [255, 0, 0]"},
      {"prefabs/no_such_kind.toml", "actions.zap.kind = 'abilty'"},
      {"prefabs/key_of_another_kind.toml", "actions.zap = { kind = 'wait', cooldown_s = 1 }"},
      {"prefabs/key_of_another_name.toml", "actions.wait.cooldown_s = 1"},
      {"prefabs/deep_in_a_step.toml", "actions.both = { kind = 'parallel', steps = [{ nme = 'wait' }] }"},
      {"prefabs/deep_in_a_brain.toml", "brain.states.idle.arcs.chase.after = 1"},
      {"levels/shorthand_of_another_kind.toml", "[[marker]]\nsize_m = 1"},
      {"levels/in_a_lone_entry.toml", "[box]\npositon = [0, 0, 0]"},
      {"levels/in_a_component.toml", "[[prop]]\nswitch.inputs = 3"},
      {"graphs/misspelt.toml", "layers.base.states.idle.loops = true"},
      {"brains/no_such_move.toml", "states.idle.move = 'dance'"},
      {"effects/misspelt.toml", "particles.smoke.per_second = 3"},
      {"statuses/no_such_stacking.toml", "stacking = 'pile'"},
      {"text/number.toml", "menu.title = 3"}};
  const TestGame game;
  ASSERT_EQ(game.gambol("editor .").status, 0);
  game.write(mistakes);
  game.write({{"prefabs/newer_than_the_schema.toml", "inherits = 'misspelt_key'\nmodel.steps = 2.0"}});
  const std::string faults = schema_faults(game);
  for (const auto& [file, text] : mistakes) EXPECT_THAT(faults, HasSubstr(file + ": "));
  EXPECT_THAT(faults, Not(HasSubstr("newer_than_the_schema")));
}

TEST(EditorSetUp, ComesWithANewGameAndHoldsNoPathOfThisMachine) {
  const Folder folder;
  ASSERT_EQ(folder.gambol("new game").status, 0);
  EXPECT_EQ(folder.shell("grep -rF -e \"$PWD\" -e " + quote(runtime::content_root()) + " game").status, 1);
  const Json library = Json::parse(folder.read("game/.luarc.json"))["workspace.library"][0];
  EXPECT_THAT(folder.read(Path{"game"} / library.get<std::string>() / "calls.lua"), HasSubstr("function game.spawn("));

  const Json key = Json::parse(folder.read("game/.gambol/prefab.schema.json"))["definitions"]["mover"]["properties"];
  EXPECT_EQ(key["coyote_time_s"]["default"], 0.12);
  EXPECT_THAT(key["coyote_time_s"]["description"].get<std::string>(), HasSubstr("after a ledge"));
}

TEST(EditorSetUp, OffersAGamesNewNamesOnRefreshingAndLeavesTheUsersSettings) {
  const TestGame game{{{".luarc.json", "{ \"mine\": 1 }"}}};
  EXPECT_THAT(game.gambol("editor .").err, HasSubstr(".luarc.json"));
  game.write({{"prefabs/l'\"été\".toml", "body = false"}, {".taplo.toml", game.read(".taplo.toml") + "# Mine\n"}});
  ASSERT_EQ(game.gambol("editor .").status, 0);
  for (const char* file : {".gambol/lua/game.lua", ".gambol/level.schema.json", ".gambol/catalog.json"})
    EXPECT_THAT(game.read(file), HasSubstr(R"("l'\"été\"")")) << file;
  EXPECT_EQ(game.read(".luarc.json"), "{ \"mine\": 1 }");
  EXPECT_THAT(game.read(".taplo.toml"), HasSubstr("# Mine"));
}

TEST(EditorSetUp, GivesABrokenGameItsSchemas) {
  const TestGame game{{{"prefabs/slip.toml", "\nmovr = true"}}};
  const Output output = game.gambol("editor .");
  EXPECT_EQ(output.status, 0);
  EXPECT_THAT(output.err, HasSubstr("slip.toml:2"));
  EXPECT_THAT(schema_faults(game), HasSubstr("slip.toml: "));
}

TEST(EditorSetUp, WritesNothingThroughALinkThatLeavesTheGame) {
  const Folder elsewhere;
  const TestGame game;
  std::filesystem::create_directory_symlink(elsewhere.path(), game.path() / ".gambol");
  const Output output = game.gambol("editor .");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.err, HasSubstr("leaves the game's folder"));
  EXPECT_TRUE(std::filesystem::is_empty(elsewhere.path()));
}

struct JetpackDef {
  struct Nozzle {
    float thrust_n = 40.0f;
    std::vector<Nozzle> branches;

    void visit_fields(FieldVisitor& visit) {  // NOLINT(misc-no-recursion)
      visit("thrust_n", thrust_n, positive);
      visit("branches", branches);
    }
  };
  std::vector<Nozzle> nozzles;

  void visit_fields(FieldVisitor& visit) { visit("nozzles", nozzles); }
};

struct Jetpack : world::Component<JetpackDef> {
  static constexpr std::string_view name = "jetpack";
  float fuel_s = 3.0f;

  void visit_fields(FieldVisitor& visit) { visit("fuel_s", fuel_s); }
};

struct NamedLikeAFile : world::Component<JetpackDef> {
  static constexpr std::string_view name = "status";
};

struct Hover : world::Action {
  static constexpr std::string_view kind = "hover";
  struct Settings {
    float height_m = 2.0f;
    void visit_fields(FieldVisitor& visit) { visit("height_m", height_m); }
  };

  explicit Hover(const Settings& /*settings*/) {}
  void on_update(world::ActionContext& /*context*/) override {}
  bool is_done() const override { return true; }
};

TEST(EditorSetUp, CoversAUsersOwnComponentsActionsAndCalls) {
  world::Registry registry = runtime::standard_registry();
  registry.add_component<Jetpack>();
  registry.add_component<NamedLikeAFile>();
  registry.add_action<Hover>();
  registry.add_call({"refuel", world::Call::Effect::Changes, [](world::World&, world::Arguments&) { return Value{}; }});
  const TestGame game{{{"prefabs/flier.toml", "jetpack.nozzles = [{ thrust_n = 9 }]\nactions.hover.height_m = 3"},
                       {"prefabs/namesake.toml", "status.nozzles = []"},
                       {"statuses/slow.toml", "duration_s = 2"}}};
  Diagnostics diagnostics;
  ASSERT_TRUE(editor::set_up(game.path(), diagnostics, registry, {{"jetpack.fuel_s", "What is left."}}));
  EXPECT_THAT(diagnostics.warnings(), IsEmpty());

  EXPECT_EQ(schema_faults(game), "5 files\n");
  game.write({{"prefabs/dud.toml", "jetpack.nozzles = [{ thrust_n = 0 }]"}});
  EXPECT_THAT(schema_faults(game), HasSubstr("jetpack.nozzles.0.thrust_n"));
  EXPECT_THAT(game.read(".gambol/lua/game.lua"),
              AllOf(HasSubstr("---@field fuel_s number # What is left."), HasSubstr("---@field refuel fun(")));
}

}  // namespace
}  // namespace gambol::test
