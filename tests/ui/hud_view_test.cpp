#include "gambol/ui/hud_view.hpp"

#include "gambol/player/pictures.hpp"
#include "gambol/render/views.hpp"
#include "support.hpp"

namespace gambol::test {
namespace {

constexpr glm::ivec2 hud_px{640, 540};

/// A game with one thing on its HUD, a quarter of a second after a script has run.
class HudScene {
 public:
  HudScene(const std::string& hud, const std::string& lua, Files files = {})
      : session(begin(hud, lua, std::move(files))), mapper(session.world().game().controls) {
    step(session, 15);
    EXPECT_FALSE(session.world().failure()) << session.world().failure()->text();
  }

  render::Image paint(Easel& easel, const glm::ivec2& size = hud_px, float zoom = 1.0f,
                      const std::string& language = "") {
    ui::Kit kit{session.world().game(), language, mapper};
    kit.canvas().begin(size, zoom);
    ui::HudView{easel.renderer()}.draw(kit, session.world(), render::capture(session.world()));
    return easel.paint(kit.canvas());
  }
  Vec2 on_screen(const Vec3& place) const { return render::project(session.world().view(), hud_px, place).value(); }

  runtime::Session session;
  input::Mapper mapper;

 private:
  static runtime::Session begin(const std::string& hud, const std::string& lua, Files files) {
    files["game.toml"] = "script = 'game.lua'\n" + hud;
    files["game.lua"] = "return { on_room_entered = function() " + lua + " end }";
    return TestGame{
        TestGame::with_level("[[prop]]\nname = 'box'\nprefab = 'crate'\nposition = [2, 0, 4]", std::move(files))}
        .begin();
  }
};

class HudPictures : public ::testing::Test {
 protected:
  Blot magenta(const std::string& hud, const std::string& lua = "") {
    return magenta_in(HudScene{hud, lua}.paint(easel));
  }

  Easel easel;
};

TEST_F(HudPictures, ShowEachElementInItsPlaceAndNothingWithItOff) {
  struct Case {
    std::string element, keys, lua;
    Vec2 near;  ///< In shares of the picture.
  };
  const std::vector<Case> cases{
      {"bar", "value = 1, anchor = 'top_left'", "", {0.15f, 0.05f}},
      {"counter", "value = 3, icon = 'coin', anchor = 'bottom_right'", "", {0.92f, 0.93f}},
      {"icon", "icon = 'flame', anchor = 'left'", "", {0.06f, 0.5f}},
      {"portrait", "entity = '@player', anchor = 'bottom_left'", "", {0.07f, 0.91f}},
      {"text", "text = 'Words', anchor = 'top', offset_pt = [0, 144]", "", {0.5f, 0.25f}},
      {"crosshair", "anchor = 'center'", "", {0.5f, 0.5f}},
      {"objectives", "size_pt = 30", "game.show_objective('a', 'Go')", {0.85f, 0.1f}},
      {"hint", "size_pt = 30", "game.show_hint('Go', { icon = 'star' })", {0.47f, 0.92f}},
      {"subtitle", "size_pt = 30", "game.show_subtitle('Go', { speaker = 'Ann' })", {0.5f, 0.87f}},
      {"prompts", "size_pt = 30", "game.show_prompt('jump', 'Go', { progress = 1 })", {0.5f, 0.95f}},
      {"bubbles", "size_pt = 20", "game.player:show_bubble('Go')", {0.5f, 0.38f}},
      {"markers", "size_pt = 30", "game.show_marker('a', game.player)", {0.5f, 0.38f}},
      {"popups", "size_pt = 30", "game.show_popup(game.player, 15)", {0.5f, 0.38f}}};
  for (const auto& [element, keys, lua, near] : cases) {
    SCOPED_TRACE(element);
    HudScene scene{fmt::format("hud.{} = {{ color = '#ff00ff', {} }}", element, keys), lua};
    const Blot blot = magenta_in(scene.paint(easel));
    EXPECT_GT(blot.pixels, 20);
    EXPECT_LT(glm::distance(blot.bounds.center() / Vec2{hud_px}, near), 0.06f);
    ASSERT_TRUE(hud::set_visible(scene.session.world(), element, false));
    EXPECT_EQ(paint_in(scene.paint(easel)).pixels, 0);
  }
}

TEST_F(HudPictures, ABarIsAsFullAsItsValue) {
  const std::string bar = "hud.bar = { value = '@game.state.health', max = 80, color = '#ff00ff', width_pt = 400 }";
  for (const auto& [health, width_px] : {std::pair{20, 75}, {60, 225}, {500, 300}})
    EXPECT_NEAR(magenta(bar, "game.state.health = " + std::to_string(health)).bounds.size().x, width_px, 1);
  EXPECT_EQ(magenta(bar, "game.state.health = -5").pixels, 0);
}

TEST_F(HudPictures, ACounterShowsItsNumber) {
  const std::string counter = "theme.text_color = '#ff00ff'\nhud.counter.value = '@game.state.n'";
  EXPECT_NEAR(magenta(counter, "game.state.n = 888").bounds.size().x,
              3 * magenta(counter, "game.state.n = 8").bounds.size().x, 5);
}

TEST_F(HudPictures, AnIconGoesDarkAsItsTimeRunsOutAndShowsTheSeconds) {
  const auto with = [&](const char* seconds) {
    return HudScene{
        "theme.text_color = '#ff00ff'\nhud.icon = { icon = 'shield', size_pt = 80, left_s = '@game.state.s', "
        "duration_s = 100 }",
        std::string{"game.state.s = "} + seconds}
        .paint(easel);
  };
  const auto lit = [](const render::Image& image) {
    return blot_where(image, [](const glm::ivec3& rgb) { return rgb.g > 240; }).pixels;
  };
  EXPECT_GT(lit(with("95")), 500);
  EXPECT_LT(lit(with("45")), lit(with("95")) * 0.7);
  EXPECT_GT(magenta_in(with("45")).pixels, 50);
  EXPECT_EQ(magenta_in(with("0")).pixels, 0);
}

TEST_F(HudPictures, APortraitIsDrawnFromItsModel) {
  const auto red_in_portrait = [&](const char* lua) {
    return blot_where(HudScene{"hud.portrait = { entity = '@box', color = '#000000' }", lua}.paint(easel),
                      [](const glm::ivec3& rgb) { return rgb.r > 60 && rgb.r > 3 * rgb.g; })
        .pixels;
  };
  EXPECT_GT(red_in_portrait("game.find('box').model.color = '#ff0000'"), 400);
  EXPECT_EQ(red_in_portrait("game.find('box').model.color = '#00ff00'"), 0);
}

TEST_F(HudPictures, WhatFloatsKeepsToItsEntity) {
  for (const auto& [hud, lua] : {std::pair{"hud.bubbles.color = '#ff00ff'", "game.show_bubble('box', 'Hello')"},
                                 {"hud.markers.color = '#ff00ff'", "game.show_marker('a', 'box')"},
                                 {"hud.bar = { value = 1, color = '#ff00ff', over = '@box' }", ""}}) {
    HudScene scene{hud, lua};
    for (const Vec3& place : {Vec3{2, 0, 4}, Vec3{-1, 1, 3}}) {
      scene.session.world().teleport(scene.session.world().find("box"), {place});
      const ui::Rect bounds = magenta_in(scene.paint(easel)).bounds;
      EXPECT_LT(glm::distance(Vec2{bounds.center().x, bounds.max.y}, scene.on_screen(place + y_axis * 1.12f)), 6.0f)
          << hud;
    }
  }
}

TEST_F(HudPictures, AMarkerOutOfViewPointsFromTheEdge) {
  const auto marker_at = [&](const char* place) {
    return magenta("hud.markers.color = '#ff00ff'", fmt::format("game.show_marker('a', vec({}))", place))
               .bounds.center() /
           Vec2{hud_px};
  };
  EXPECT_LT(marker_at("50, 1, 0").x, 0.1f);
  EXPECT_GT(marker_at("-50, 1, 0").x, 0.9f);
  EXPECT_GT(marker_at("0, 1, -50").y, 0.78f);
}

TEST_F(HudPictures, ASubtitleAppearsWordByWordWithoutMoving) {
  const auto showing = [&](int words) {
    return magenta("theme.text_color = '#ff00ff'",
                   fmt::format("game.show_subtitle('Hum Hum Hum', {{ words = {} }})", words));
  };
  EXPECT_EQ(showing(0).pixels, 0);
  EXPECT_EQ(showing(1).bounds.min, showing(3).bounds.min);
  EXPECT_NEAR(showing(1).bounds.size().x, showing(3).bounds.size().x / 3, 8);
  EXPECT_EQ(showing(9).pixels, showing(3).pixels);
}

TEST_F(HudPictures, ATranslatedLineShowsTheSameShareOfItsWords) {
  HudScene scene{"theme.text_color = '#ff00ff'",
                 "game.spawn('npc', vec(0, 0, 9)):read_cues('slow')",
                 {{"cues/slow.cue", "say Hummmmmmmmm Hum"},
                  {"text/fr.toml", "lines.'Hummmmmmmmm Hum' = 'Hum Hum Hum Hum Hum Hum'"}}};
  const float halfway_px = magenta_in(scene.paint(easel, hud_px, 1.0f, "fr")).bounds.size().x;
  step(scene.session, 30);
  EXPECT_NEAR(halfway_px, magenta_in(scene.paint(easel, hud_px, 1.0f, "fr")).bounds.size().x / 2, 8);
}

TEST_F(HudPictures, PromptsAndTextShowTheButtonOfTheDeviceInUse) {
  const auto green_a = [](const glm::ivec3& rgb) { return rgb.g > 190 && rgb.r < 130 && rgb.b < 130; };
  for (const char* lua : {"game.show_prompt('jump', 'Go')", "game.show_hint('a.b')"}) {
    HudScene scene{"", lua, {{"text/en.toml", "a.b = 'Press {control:jump}'"}}};
    const render::Image with_space = scene.paint(easel);
    EXPECT_EQ(blot_where(with_space, green_a).pixels, 0);
    scene.mapper.bindings().rebind("jump", input::button_named("j"));
    EXPECT_LT(paint_in(scene.paint(easel)).bounds.size().x, paint_in(with_space).bounds.size().x - 10);
    scene.mapper.set_button(input::button_named("pad_y"), true);
    EXPECT_GT(blot_where(scene.paint(easel), green_a).pixels, 15);
  }
}

TEST_F(HudPictures, FollowTheLanguageTheWindowAndTheTextSize) {
  HudScene scene{"hud.text = { text = 'a.b', color = '#ff00ff' }",
                 "",
                 {{"text/en.toml", "a.b = 'HHHH'"}, {"text/ja.toml", "a.b = '日本語日本語日本語日本'"}}};
  const auto width = [&](const glm::ivec2& size, float zoom, const char* language) {
    return magenta_in(scene.paint(easel, size, zoom, language)).bounds.size().x;
  };
  const float usual = width({800, 720}, 1.0f, "en");
  EXPECT_NEAR(width({800, 720}, 1.0f, "ja"), 11 * 18, 6);
  EXPECT_NEAR(width({800, 720}, 1.5f, "en"), usual * 1.5f, 3);
  EXPECT_NEAR(width({1200, 1080}, 1.0f, "en"), usual * 1.5f, 3);
  EXPECT_EQ(width({1600, 720}, 1.0f, "en"), usual);
}

TEST_F(HudPictures, LargerTextLeavesABarAsItIs) {
  HudScene scene{"hud.bar = { value = 1, color = '#ff00ff' }", ""};
  EXPECT_CLOSE(Vec3(magenta_in(scene.paint(easel, hud_px, 1.5f)).bounds.size(), 0),
               Vec3(magenta_in(scene.paint(easel)).bounds.size(), 0), 1.5f);
}

TEST_F(HudPictures, LongTextStaysInsideAnyWindow) {
  HudScene scene{"", R"(local long = string.rep("Unbreakable", 9) .. string.rep(" and so on", 25)
    game.show_subtitle(long, { speaker = long }) game.show_objective("a", long) game.show_hint(long)
    game.show_prompt("jump", long) game.player:show_bubble(long))"};
  for (const glm::ivec2& size : {glm::ivec2{300, 700}, {900, 240}, {500, 400}}) {
    const ui::Rect bounds = paint_in(scene.paint(easel, size, 1.5f)).bounds;
    EXPECT_GT(std::min(bounds.min.x, bounds.min.y), 0.0f) << size.x;
    EXPECT_TRUE(bounds.max.x < size.x && bounds.max.y < size.y) << size.x;
  }
}

TEST_F(HudPictures, StacksThatWouldOverlapMoveApart) {
  const std::string bar = "{ kind = 'bar', value = 1, width_pt = 600, color = '#ff00ff', anchor = ";
  const std::string left = "hud.a = " + bar + "'top_left' }\n";
  EXPECT_NEAR(magenta(left + "hud.b = " + bar + "'top_right' }").pixels, 2 * magenta(left).pixels, 500);
}

TEST_F(HudPictures, ASubtitleWrapsToFitBetweenTheCorners) {
  HudScene scene{"hud.bar = { value = 1, color = '#00ff00', anchor = 'bottom_left' }\ntheme.panel_color = '#ff00ff'",
                 "game.show_subtitle(string.rep('Word ', 15))"};
  const render::Image image = scene.paint(easel, {1100, 720});
  EXPECT_GT(magenta_in(image).bounds.min.x, 26 + 220);
  EXPECT_EQ(magenta_in(image).bounds.max.y, paint_in(image).bounds.max.y);
}

TEST_F(HudPictures, AScreenshotHasItOverTheScene) {
  HudScene scene{"hud.bar = { value = 1, color = '#ff00ff' }", ""};
  const render::Image image = player::screenshot(easel.renderer(), scene.session.world(), 320, 180,
                                                 render::RenderSettings::for_quality(render::Quality::Low));
  EXPECT_GT(magenta_in(image).pixels, 100);
  EXPECT_LT(magenta_in(image).bounds.max.y, 20.0f);
  EXPECT_GT(std::set(image.pixels.begin(), image.pixels.end()).size(), 100U);
}

}  // namespace
}  // namespace gambol::test
