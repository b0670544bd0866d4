#include "gambol/effects/effects.hpp"

#include "gambol/effects/drawing.hpp"
#include "gambol/effects/emitter.hpp"
#include "gambol/effects/scatter.hpp"
#include "gambol/render/frame.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using ::testing::SizeIs;

/// Where every sprite of the room is, some ticks from now.
std::vector<Vec3> sprite_places(const runtime::Session& session, double ticks_ahead = 0.0) {
  const render::Frame frame = render::capture(session.world());
  effects::Drawing drawing;
  for (const render::Frame::Effect& effect : frame.emissions)
    drawing.add(*effect.def, effect.emission, frame.tick + ticks_ahead);
  std::vector<Vec3> places;
  places.reserve(drawing.sprites.size());
  for (const effects::Drawing::Sprite& sprite : drawing.sprites) places.push_back(sprite.position);
  return places;
}

std::vector<std::string> effects_playing(const runtime::Session& session) {
  std::vector<std::string> names;
  for (const render::Frame::Effect& effect : render::capture(session.world()).emissions)
    names.push_back(effect.emission.effect);
  return names;
}

const Files drip{{"effects/drip.toml", "[particles.a]\nper_s = 10\nlife_s = 1"}};
const std::string dripping = "[[prop]]\nname = 'tap'\nemitter.effect = 'drip'\n";

/// A game that runs one line of Lua on each of its first ticks.
Files running(const std::vector<std::string>& lines, Files files = drip, const std::string& settings = "") {
  std::string script = "return { on_tick = function()\n";
  for (std::size_t i = 0; i < lines.size(); ++i)
    script += "if game.tick == " + std::to_string(i + 1) + " then " + lines[i] + " end\n";
  files["game.lua"] = script + "end }";
  files["game.toml"] = "script = 'game.lua'\n" + settings;
  return files;
}

TEST(Particles, FollowGravityAndDragBetweenTicksToo) {
  const std::string thrown =
      "[particles.a]\ncount = 1\ndirection = [1, 0, 0]\nspread_deg = 0\nspeed_mps = 4\nlife_s = 2\n";
  const std::string level = "[[prop]]\nemitter.effect = 'it'";
  auto falling = TestGame{TestGame::with_level(level, {{"effects/it.toml", thrown + "gravity_mps2 = 10"}})}.begin();
  step(falling, 30);
  EXPECT_CLOSE(sprite_places(falling).at(0), Vec3(2, -1.25f, 0), 1e-4f);
  EXPECT_NEAR(sprite_places(falling, 0.5).at(0).x, 2 + 4.0 / 120, 1e-4);
  auto slowed = TestGame{TestGame::with_level(level, {{"effects/it.toml", thrown + "drag_per_s = 2"}})}.begin();
  step(slowed, 60);
  EXPECT_NEAR(sprite_places(slowed).at(0).x, 2 * (1 - std::exp(-2.0)), 1e-4);
}

TEST(Emitter, OfARoomIsInFullFlowAtOnceAndAddsNoStateWhileStill) {
  auto session = TestGame{TestGame::with_level(dripping, drip)}.begin();
  EXPECT_NEAR(sprite_places(session).size(), 10, 1);
  step(session, 200);
  EXPECT_NEAR(sprite_places(session).size(), 10, 1);
  EXPECT_THAT(session.world().all<effects::Emitter>()[0].emission->path, SizeIs(1));
}

TEST(Emitter, LeavesParticlesWhereTheyWereBornAndForgetsOlderPlaces) {
  auto session =
      TestGame{TestGame::with_level(dripping + "platform = { path_m = [[99, 0, 0]], wait_s = 0 }", drip)}.begin();
  step(session, 303);
  const std::vector<Vec3> places = sprite_places(session);
  ASSERT_THAT(places, SizeIs(10));
  for (std::size_t i = 0; i < places.size(); ++i) EXPECT_NEAR(places[i].x, 8.2 + 0.2 * static_cast<double>(i), 1e-3);
  EXPECT_LT(session.world().all<effects::Emitter>()[0].emission->path.size(), 70);
}

TEST(Emitter, LetsItsParticlesLiveOnWhenSwitchedOffOrDestroyed) {
  for (const char* ending : {"game.find('tap').emitter.on = false", "game.destroy('tap')"}) {
    auto session = TestGame{TestGame::with_level(dripping, running({ending}))}.begin();
    step(session, 33);
    EXPECT_THAT(sprite_places(session), SizeIs(5)) << ending;
    step(session, 32);
    EXPECT_THAT(effects_playing(session), IsEmpty()) << ending;
  }
}

TEST(Emitter, OfABurstSwitchesItselfOffAndCanBeSetOffAgain) {
  const TestGame game{TestGame::with_level("[[prop]]\nname = 'flint'\nemitter.effect = 'sparks'")};
  EXPECT_EQ(game.play(R"(
    local flint = game.find("flint")
    wait(2)
    expect_equal(flint.emitter.on, false))"),
            "");
  auto session = game.begin();
  step(session, 120);
  auto& emitter = session.world().all<effects::Emitter>()[0];
  emitter.on = true;
  emitter.on_change(session.world());
  EXPECT_THAT(sprite_places(session), Not(IsEmpty()));
}

TEST(Effects, PlayedOnAnEntityFollowItUntilStopped) {
  auto session = TestGame{running({"game.state.id = game.player:play_effect('drip', { offset_m = vec(0, 2, 0) })",
                                   "game.player:teleport(vec(3, 0, 0))"})}
                     .begin();
  step(session, 100);
  EXPECT_CLOSE(sprite_places(session).at(0), Vec3(3, 2, 0), 0.05f);
  effects::Effects& state = *effects::effects_of(session.world());
  EXPECT_TRUE(state.stop(session.world(), state.last_id));
  EXPECT_FALSE(state.stop(session.world(), state.last_id));
  step(session, 62);
  EXPECT_THAT(effects_playing(session), IsEmpty());
}

TEST(Effects, AndFogStayInTheirRoom) {
  Files files =
      running({"game.play_effect(vec(0, 0, 0), 'drip') game.fade_fog(0, { density_per_m = 0.5 }) game.travel('other')"},
              drip, "start_room = 'main'");
  files["levels/other.toml"] = flat_level + "[fog]\ndensity_per_m = 0.125";
  auto session = TestGame{files}.begin();
  step(session, 40);
  EXPECT_THAT(effects_playing(session), IsEmpty());
  EXPECT_EQ(render::capture(session.world()).fog->amount, 0.125f);
  ASSERT_TRUE(session.world().travel("main", "spawn"));
  step(session, 40);
  EXPECT_THAT(effects_playing(session), ElementsAre("drip"));
  EXPECT_EQ(render::capture(session.world()).fog->amount, 0.5f);
}

TEST(Effects, GoOnExactlyFromASaveAndLeaveTheWorldsChanceAlone) {
  const Files busy =
      running({"game.play_effect(vec(1, 2, 3), 'explosion', { direction = vec(1, 2, 3), scale = 2 })",
               "game.player:play_effect('wisp')", "game.fade_fog(3, { color = '#808080', density_per_m = 1 })",
               "game.flash_screen() game.fade_screen(2, 0.7, '#ffffff')"});
  auto session = TestGame{busy}.begin();
  step(session, 10, {.move = {0.3f, 1.0f}});
  auto loaded = reload(session);
  for (auto* one : {&session, &loaded}) step(*one, 10, {.move = {1.0f, 0.0f}});
  EXPECT_THAT(sprite_places(loaded), AllOf(Not(IsEmpty()), sprite_places(session)));
  EXPECT_EQ(loaded.world().hash(), session.world().hash()) << "although only one has been drawn before";

  auto plain = TestGame{}.begin();
  EXPECT_EQ(plain.world().random().bits(), session.world().random().bits());
}

TEST(Effects, AreKeptToALimitAtTheCostOfBriefOnes) {
  auto session = TestGame{running({"game.play_effect(vec(0, 0, 0), 'drip')",
                                   "for i = 1, 3000 do game.play_effect(vec(0, 0, 0), 'dust') end"})}
                     .begin();
  step(session, 2);
  EXPECT_THAT(effects_playing(session), AllOf(SizeIs(1024), ::testing::Contains("drip")));
}

TEST(Reactions, RaiseDustOnLandingUnlessTheGameDropsThat) {
  for (const bool dropped : {false, true}) {
    auto session =
        TestGame{running({"game.player:teleport(vec(4, 3, 0))"}, {}, dropped ? "effects.on.landed = false" : "")}
            .begin();
    step(session, 40);
    ASSERT_EQ(sprite_places(session).empty(), dropped);
    for (const Vec3& place : sprite_places(session)) EXPECT_CLOSE(place, Vec3(4, 0, 0), 0.8f);
  }
}

TEST(Reactions, HeedTheirConditions) {
  const auto reacts_to = [](const std::string& fields) {
    auto session = TestGame{running({"game.send('hit', { " + fields + " })"}, {},
                                    "[effects.on.hurt]\nevent = 'hit'\nat = 'target'\neffect = 'sparks'\n"
                                    "when = { target = 'player', kind = ['fire', 'acid'] }\nat_least = { amount = 5 "
                                    "}\nflash = { amount = 0.5 }")}
                       .begin();
    step(session, 1);
    const bool flashed = render::capture(session.world()).flash.amount == 0.5f;
    EXPECT_EQ(effects_playing(session).size(), flashed ? 1 : 0);
    return flashed;
  };
  EXPECT_TRUE(reacts_to("target = game.player, kind = 'fire', amount = 5"));
  EXPECT_FALSE(reacts_to("target = game.player, kind = 'fire', amount = 4.9"));
  EXPECT_FALSE(reacts_to("target = game.player, kind = 'fire'"));
  EXPECT_FALSE(reacts_to("target = game.player, kind = 'ice', amount = 5"));
  EXPECT_FALSE(reacts_to("target = game.find('spawn'), kind = 'fire', amount = 5"));
}

TEST(Scatter, GrowsOnlyOnItsGroundWhateverLiesThere) {
  const std::string level =
      "[[box]]\nname = 'bed'\nposition = [20, 0, 0]\nsize_m = [4, 1, 4]\n[[box]]\nposition = [21, 1, 0]\nsize_m = [2, "
      "1, 4]\n"
      "[[prop]]\nprefab = 'grass'\nposition = [20, 0, 0]\nscatter = { count = 800, size_m = 8, ground = ['bed'] }\n";
  std::vector<std::size_t> counts;
  for (const char* more : {"", "[[prop]]\nprefab = 'crate'\nposition = [19, 1, 0]"}) {
    const auto session = TestGame{TestGame::with_level(level + more)}.begin();
    const auto copies = session.world().all<effects::Scatter>()[0].copies(session.world());
    for (const effects::Copy& copy : *copies) {
      EXPECT_NEAR(copy.transform.position.x, 19, 1.05);
      EXPECT_NEAR(copy.transform.position.y, 1, 0.01);
    }
    counts.push_back(copies->size());
  }
  EXPECT_NEAR(counts[0], 100, 30);
  EXPECT_EQ(counts[1], counts[0]);
}

TEST(Effects, ReportEachMistakeWhereItIs) {
  const std::vector<std::pair<Files, std::string>> cases{
      {{{"effects/a.toml", "[particles.a]\ncount = 1\nlif_s = 2"}}, "effects/a.toml:3: .*did you mean 'life_s'"},
      {{{"effects/a.toml", "[particles.a]\nlife_s = 2"}}, "effects/a.toml:1: these particles are never given off"},
      {{{"effects/a.toml", "[particles.a]\ncount = 1\nlife_s = [2, 1]"}},
       "effects/a.toml:3: life_s runs from high to low"},
      {{{"effects/a.toml", "[particles.a]\nlife_s = 30\nper_s = 900"}},
       "effects/a.toml:3: there would be more than 4000"},
      {{{"effects/a.toml", "[particles]\ncount = 1"}}, "effects/a.toml:2: .*give each layer a name"},
      {{{"effects/a.toml", "[sprites.a]\ncolors = []"}}, "effects/a.toml:2: colors is empty"},
      {{{"effects/a.toml", "[sprites.a]\nsheet = 'effects/pufff.png'"}},
       "effects/a.toml:2: .*did you mean 'effects/puff.png'"},
      {{{"effects/a.toml", "[sprites.a]\nsheet = 'b.png'"}, {"b.png", "text"}},
       "effects/a.toml:2: 'b.png' is not a PNG or JPEG"},
      {{{"prefabs/a.toml", "[emitter]\neffect = 'fier'"}},
       "prefabs/a.toml:2: no effect named 'fier'; did you mean 'fire'"},
      {{{"prefabs/a.toml", "inherits = 'crate'\nmaterial.texture = '../a.png'"}},
       "prefabs/a.toml:2: .*not inside the game's folder"},
      {{{"prefabs/a.toml", "inherits = 'tree'\n[scatter]"}}, "prefabs/a.toml:2: a scatter cannot have a body"},
      {{{"game.toml", "[effects.on]\njumped = 'dusk'"}}, "game.toml:2: no effect named 'dusk'; did you mean 'dust'"},
      {{{"game.toml", "[effects.on]\njumped = 'fire'"}}, "game.toml:2: nothing would ever stop the effect 'fire'"},
      {TestGame::with_level("[[box]]\nname = 'lawn'\n[[prop]]\nprefab = 'grass'\nscatter.ground = ['lawm']"),
       "main.toml:.*did you mean 'lawn'"},
  };
  for (const auto& [files, message] : cases)
    EXPECT_THAT(TestGame{files}.errors(), ElementsAre(::testing::ContainsRegex(message)));
  const TestGame slip{{{"game.toml", "[effects.on]\njumpd = 'dust'"}}};
  EXPECT_THAT(slip.warnings(), ElementsAre(HasSubstr("did you mean 'jumped'?")));
  EXPECT_THAT(TestGame{}.play("setup(function() game.play_effect(vec(0, 0, 0), 'smok') end)"),
              HasSubstr("no effect named 'smok'; did you mean 'smoke'?"));
}

}  // namespace
}  // namespace gambol::test
