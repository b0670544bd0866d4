#include <fmt/format.h>

#include "gambol/script/script.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/zones.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using ::testing::UnorderedElementsAre;

std::string gem_at(int x) { return fmt::format("[[prop]]\nprefab = 'gem'\nposition = [{}, 0, 9]\n", x); }
std::string wall_at(int x) { return fmt::format("[[box]]\nposition = [{0}, 0, -30]\nsize_m = {0}\n", x); }

/// A game that is played, saved, edited and loaded.
class EditedGame : public ::testing::Test {
 protected:
  void begin(const std::string& entries) {
    game.write(TestGame::with_level(entries));
    session.emplace(game.begin());
    step(*session, 1);
  }
  void edit(const std::string& entries, const Files& files = {}) {
    const runtime::Save save = session->save();
    game.write(TestGame::with_level(entries, files));
    auto resumed = runtime::Session::resume(game.open(), save);
    ASSERT_TRUE(resumed) << resumed.error().text();
    session.emplace(std::move(*resumed));
  }
  void go_to(const std::string& room) {
    ASSERT_TRUE(world().travel(room, "spawn"));
    while (world().room().name != room) step(*session, 1);
  }

  world::World& world() { return session->world(); }
  std::vector<float> places_of(const std::string& prefab) {
    std::vector<float> places;
    for (const Entity entity : world().entities()) {
      if (world().info(entity).prefab->name == prefab) places.push_back(world().transform(entity).position.x);
    }
    return places;
  }
  std::vector<std::string> just_spawned() {
    std::vector<std::string> names;
    for (const world::Event& event : world().events()) {
      if (event.type == "spawned") names.push_back(world().info(*event.fields["entity"].as<Entity>()).name);
    }
    return names;
  }

  TestGame game{{{"game.toml", "start_room = 'main'"}, {"levels/attic.toml", flat_level}, {"prefabs/gem.toml", ""}}};
  std::optional<runtime::Session> session;
};

TEST_F(EditedGame, GainsAPlacementWhereverItIsListedAndWhatWasTakenStaysGone) {
  begin(gem_at(1) + gem_at(2) + gem_at(3));
  world().destroy(world().find("gem#2"));
  edit(gem_at(7) + gem_at(1) + gem_at(2) + gem_at(3) + gem_at(8));
  step(*session, 1);
  EXPECT_THAT(places_of("gem"), UnorderedElementsAre(7, 1, 3, 8));
  EXPECT_THAT(just_spawned(), ElementsAre("gem#1", "gem#5"));
  EXPECT_EQ(world().transform(world().find("gem#4")).position.x, 3);

  session.emplace(reload(*session));
  EXPECT_EQ(places_of("gem").size(), 4U);
}

TEST_F(EditedGame, GainsAndMovesInARoomThatWasLeftEvenOverTwoEdits) {
  const std::string named = "[[prop]]\nprefab = 'gem'\nname = 'ruby'\n";
  begin(gem_at(1) + gem_at(2) + named);
  world().destroy(world().find("gem#1"));
  go_to("attic");
  edit(gem_at(5) + gem_at(1) + gem_at(2) + named + "position = [20, 0, 0]");
  edit(gem_at(6) + gem_at(5) + gem_at(1) + gem_at(2) + named + "position = [21, 0, 0]");
  EXPECT_THAT(places_of("gem"), IsEmpty());
  go_to("main");
  EXPECT_THAT(places_of("gem"), UnorderedElementsAre(6, 5, 2, 21));
  EXPECT_THAT(just_spawned(), ElementsAre("gem#1", "gem#2"));
}

TEST_F(EditedGame, KeepsEachUnnamedWallItsOwnShape) {
  begin(wall_at(2) + wall_at(4) + wall_at(6));
  edit(wall_at(9) + wall_at(8) + wall_at(2) + wall_at(6));
  EXPECT_THAT(places_of("box"), UnorderedElementsAre(0, 9, 8, 2, 6));
  for (const char* name : {"box#1", "box#2", "box#3", "box#4"}) {
    const Entity wall = world().find(name);
    const float x = world().transform(wall).position.x;
    const auto hit = world().physics().cast_ray({x, 20, -30}, {x, 0, -30});
    EXPECT_EQ(world().get<world::Model>(wall)->def->bounds.size().y, x);
    EXPECT_GE(hit.value().position.y, x - 0.01f);
  }
}

TEST_F(EditedGame, LosesAPlacementButNotWhatWasSpawnedOrCarriedOff) {
  const auto named = [](const char* name, int x) { return gem_at(x) + fmt::format("name = '{}'\n", name); };
  begin(named("lost", 1) + named("carried", 2));
  world().spawn(*world().game().prefabs.at("gem"), {{3, 0, 0}});
  world().teleport(world().find("carried"), {{4, 0, 0}});
  edit(named("carried", 5));
  EXPECT_THAT(places_of("gem"), UnorderedElementsAre(3, 4));
}

TEST_F(EditedGame, GainsAndLosesComponentsAndTags) {
  game.write({{"prefabs/gem.toml", "tags = ['old', 'kept', 'unset']\n[trigger]"}});
  begin(gem_at(1));
  world().set_tag(world().find("gem#1"), "unset", false);
  world().set_tag(world().find("gem#1"), "set", true);
  edit(gem_at(1),
       {{"prefabs/gem.toml", "tags = ['new', 'kept', 'unset']\ndoorway = { room = 'attic', enabled = false }"}});
  const Entity gem = world().find("gem#1");
  EXPECT_THAT(world().info(gem).tags, ElementsAre("kept", "new", "set"));
  EXPECT_EQ(world().get<world::Trigger>(gem), nullptr);
  EXPECT_FALSE(world().get<world::Doorway>(gem)->enabled);
}

TEST_F(EditedGame, GainsAKeyOfAScriptsStateButNotOneThatWasSetToNil) {
  const std::string prefab = "[script]\nfile = 'gem.lua'\n[script.state]\nworth = 5\nfresh = true\n";
  game.write({{"prefabs/gem.toml", prefab},
              {"gem.lua", "return { on_spawned = function(self) self.state.worth, self.state.fresh = 6, nil end }"}});
  begin(gem_at(1));
  edit(gem_at(1), {{"prefabs/gem.toml", prefab + "weight = 2"}});
  EXPECT_EQ(world().get<script::Script>(world().find("gem#1"))->state, Value::table({{"weight", 2}, {"worth", 6}}));
}

TEST_F(EditedGame, LosesARoomThatWasVisited) {
  begin("");
  go_to("attic");
  go_to("main");
  std::filesystem::remove(game.path() / "levels/attic.toml");
  edit("");
  step(*session, 5);
  EXPECT_FALSE(world().failure());
  EXPECT_EQ(session->save().snapshot["entities"].items().size(), world().entities().size());
}

template <bool WithFuel>
struct Lantern : world::Component<Lantern<WithFuel>> {
  static constexpr std::string_view name = "lantern";
  int lit = 0;
  int fuel = 40;

  void visit_fields(FieldVisitor& visit) {
    if (WithFuel) visit("fuel", fuel);
    visit("lit", lit);
  }
};

TEST(Save, OpensAfterAComponentGainsOrLosesAField) {
  const TestGame game{TestGame::with_level("[[marker]]\nlantern = true")};
  const auto open_with = [&]<class C>(C /*component*/) {
    world::Registry registry = runtime::standard_registry();
    registry.add_component<C>();
    Diagnostics diagnostics;
    return runtime::open_game(game.path(), diagnostics, std::move(registry)).value();
  };
  runtime::Session first{open_with(Lantern<false>{}), 1};
  first.world().all<Lantern<false>>()[0].lit = 3;
  runtime::Session second = runtime::Session::resume(open_with(Lantern<true>{}), first.save()).value();
  EXPECT_EQ(second.world().all<Lantern<true>>()[0].lit, 3);
  EXPECT_EQ(second.world().all<Lantern<true>>()[0].fuel, 40);
  runtime::Session third = runtime::Session::resume(first.game(), second.save()).value();
  EXPECT_EQ(third.world().all<Lantern<false>>()[0].lit, 3);
}

}  // namespace
}  // namespace gambol::test
