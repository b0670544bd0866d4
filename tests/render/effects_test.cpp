#include "gambol/effects/effects.hpp"

#include "gambol/core/text.hpp"
#include "render/picture.hpp"

namespace gambol::test {
namespace {

constexpr const char* solid_red = "sheet = 'white.png'\ncolors = ['#ff0000']\nglow = 1\n";

/// An entity at (0, 1, 0) that plays the effect.
Files with_effect(const std::string& effect, const std::string& more = "") {
  const render::Image sheet{2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255}};
  render::Image large{32, 32, std::vector<std::uint8_t>(std::size_t{32} * 32 * 4)};
  for (std::size_t i = 0; i < large.pixels.size(); ++i)
    large.pixels[i] = sheet.pixels[i / 4 / 32 / 16 * 8 + i / 4 % 32 / 16 * 4 + i % 4];
  return TestGame::with_level("[[prop]]\nposition = [0, 1, 0]\nemitter.effect = 'it'\n" + more,
                              {{"effects/it.toml", effect},
                               {"white.png", render::Image{1, 1, {255, 255, 255, 255}}.to_png()},
                               {"colors.png", large.to_png()}});
}

Files with_first_tick(const std::string& lua) {
  return {{"game.toml", "script = 'game.lua'"},
          {"game.lua", "return { on_tick = function() if game.tick == 1 then " + lua + " end end }"}};
}

TEST_P(PictureAt, ShowsParticlesFlyAndDie) {
  take(with_effect(
      std::string{"[particles.a]\ncount = 1\nscale = 1\ndirection = [1, 0, 0]\nspread_deg = 0\nspeed_mps = 3\n"} +
      solid_red));
  EXPECT_TRUE(is_red({0, 1, 0}));
  step(*session, 40);
  take();
  EXPECT_TRUE(is_red({2, 1, 0}));
  EXPECT_FALSE(is_red({0, 1, 0}));
  step(*session, 21);
  take();
  EXPECT_EQ(count_red(), 0);
}

TEST_F(Picture, PlaysASheetOnceOrInALoop) {
  const std::string sprite =
      "[sprites.a]\nsheet = 'colors.png'\ncolumns = 2\nrows = 2\nsizes_m = [2]\nglow = 1\nlife_s = 1\n";
  // A room's own loop has been running for a while, so this one is played afresh.
  for (const bool loop : {false, true}) {
    open(with_effect(sprite + (loop ? "loop = true" : ""), "emitter.on = false\n" + std::string{dark}));
    effects::effects_of(session->world())->play(session->world(), "it", {0, 1, 0});
    std::vector<Vec3> seen;
    for (int i = 0; i < 5; ++i) {
      step(*session, i == 0 ? 5 : 15);
      take();
      seen.push_back(glm::round(at({0, 1, 0}) / 255.0f));
    }
    EXPECT_THAT(seen, ElementsAre(x_axis, y_axis, z_axis, Vec3{1.0f}, loop ? x_axis : Vec3{0.0f}));
  }
}

TEST_F(Picture, HasATrailWhereAnEffectHasLatelyBeen) {
  take(with_effect(std::string{"[trails.a]\nlife_s = 0.5\n"} + solid_red,
                   "platform = { path_m = [[9, 0, 0]], speed_mps = 3, wait_s = 0 }"),
       50);
  EXPECT_TRUE(is_red({2.3f, 1, 0}));
  EXPECT_TRUE(is_red({1.2f, 1, 0}));
  EXPECT_FALSE(is_red({0.7f, 1, 0}));
  EXPECT_FALSE(is_red({2.8f, 1, 0}));
}

TEST_F(Picture, SortsSpritesAmongSeeThroughMeshesAndHidesThemBehindSolidOnes) {
  const auto seen_with = [&](const std::string& pane) {
    take(with_effect(std::string{"[sprites.a]\nsizes_m = [1]\n"} + solid_red,
                     "[[box]]\nsize_m = [2, 2, 0.01]\ncolor = '#00ff00'\nmaterial.unlit = true\n" + pane));
    return at({0, 1, 0});
  };
  EXPECT_LT(seen_with("position = [0, 0, 1]\nmaterial.opacity = 0.5").g, 60);
  const Vec3 through = seen_with("position = [0, 0, -1]\nmaterial.opacity = 0.5");
  EXPECT_GT(std::min(through.r, through.g), 100);
  EXPECT_LT(seen_with("position = [0, 0, -1]").r, 60);
}

TEST_F(Picture, LightsSmokeByTheRoomAndTheRoomByFire) {
  const std::string smoke = "[sprites.a]\nsheet = 'white.png'\nsizes_m = [1]\n";
  take(with_effect(smoke, dark));
  EXPECT_LT(at({0, 1, 0}).r, 5);
  take(with_effect(smoke + "[light]\ncolor = '#ff0000'\nintensity = 2", dark));
  EXPECT_TRUE(is_red({0, 1, 0}));
  EXPECT_TRUE(is_red({1.5f, 0, 0.5f}));
}

TEST_F(Picture, ShowsEveryStockEffect) {
  open({});
  for (const std::string& name : keys_of(effects::effects_of(session->world())->def->library)) {
    take_level(
        "[[prop]]\nposition = [1, 1, 0]\nplatform = { path_m = [[-9, 0, 0]], wait_s = 0, speed_mps = 5 }\n"
        "emitter = { effect = '" +
            name + "', color = '#ff0000' }",
        name == "muzzle_flash" ? 2 : 8);  // That one is over in four ticks.
    const render::Image with_it = image;
    frame.emissions.clear();
    retake();
    EXPECT_GT(changes_from(with_it), 5) << name;
  }
}

TEST_F(Picture, IsTheSameAfterALoad) {
  take(with_effect("inherits = 'effects/wisp.toml'", "platform = { path_m = [[2, 0, 0]], wait_s = 0 }"), 40);
  EXPECT_GT(statistics().sprites, 20);
  const render::Image before = image;
  runtime::Session loaded = reload(*session);
  frame = render::capture(loaded.world());
  frame.view = view;
  retake();
  EXPECT_EQ(image.pixels, before.pixels);
}

TEST_F(Picture, HasFogThatAScriptFadesIn) {
  take(with_first_tick("game.fade_fog(1, { color = '#ff0000', density_per_m = 1 })"), 1);
  const Vec3 clear = at({0.5f, 0, 0.5f});
  step(*session, 12);
  take();
  EXPECT_GT(at({0.5f, 0, 0.5f}).r - at({0.5f, 0, 0.5f}).g, clear.r - clear.g + 5);
  EXPECT_FALSE(is_red({0.5f, 0, 0.5f}));
  step(*session, 50);
  take();
  EXPECT_EQ(count_red(), side * side);
}

TEST_P(PictureAt, HasAFlashThatPasses) {
  take(with_first_tick("game.flash_screen({ color = '#ff0000', amount = 1, duration_s = 0.5 })"), 1);
  EXPECT_EQ(count_red(), side * side);
  step(*session, 30);
  take();
  EXPECT_EQ(count_red(), 0);
}

TEST_F(Picture, HasAFadeThatStays) {
  take(with_first_tick("game.fade_screen(1, 1)"), 1);
  const float clear = at({0.5f, 0, 0.5f}).g;
  step(*session, 30);
  take();
  EXPECT_NEAR(at({0.5f, 0, 0.5f}).g, clear / 2, 3);
  step(*session, 90);
  take();
  EXPECT_EQ(count([](const Vec3& color) { return color != Vec3{0.0f}; }), 0);
}

TEST_F(Picture, IsBlackBetweenRooms) {
  take_level("");
  frame.fade = 1.0f;
  retake();
  EXPECT_EQ(at({0, 1, 0}) + at({0, 3, 9}), Vec3(0));
}

}  // namespace
}  // namespace gambol::test
