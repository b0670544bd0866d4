#include <thread>

#include "gambol/core/text.hpp"
#include "gambol/player/player.hpp"
#include "gambol/render/views.hpp"
#include "player/desk.hpp"
#include "runtime/eventful_game.hpp"

namespace gambol::test {
namespace {

class Debugging : public Desk {
 protected:
  using State = player::Player::State;
  static constexpr glm::ivec2 roomy_px{960, 600};

  void TearDown() override { player.reset(); }
  void frame(double elapsed_s) override { running = player->run_frame(elapsed_s); }
  player::Shell& shell() override { return player->shell(); }

  void launch(const Files& files = {}, bool title = false) {
    game.write(files);
    session.emplace(game.open(), 1);
    const auto warn = [&](const Error& warning) { warnings.push_back(game.shorten(warning)); };
    player.emplace(*window, *session, player::PlayOptions{.title = title, .debugger = true, .warn = warn});
    frame(0.0);
  }
  void open_roomy_panels() {
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), roomy_px.x, roomy_px.y);
    type({SDL_SCANCODE_F1});
    frame(0.02);
  }
  void walk(double seconds) {
    set_key(SDL_SCANCODE_W, true);
    wait(seconds);
    set_key(SDL_SCANCODE_W, false);
  }
  void point(const Vec2& at) {
    send({.motion = {.type = SDL_MOUSEMOTION, .x = static_cast<int>(at.x), .y = static_cast<int>(at.y)}});
    pointer = at;
    frame(0.02);
  }
  void set_button(Uint8 button, bool down) {
    send({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = button,
                     .x = pointer.x,
                     .y = pointer.y}});
  }
  void click(const Vec2& at) {
    point(at);
    for (const bool down : {true, false}) set_button(SDL_BUTTON_LEFT, down);
    for (int i = 0; i < 3; ++i) frame(0.02);
  }
  /// Saves files, and runs frames until the game has taken them or refused them.
  void edit(const Files& files) {
    const std::shared_ptr<const world::GameDef> before = session->game().def;
    const std::size_t warned = warnings.size();
    game.write(files);
    while (session->game().def == before && warnings.size() == warned) {
      frame(0.1);
      std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
  }
  float highest_over(double seconds) {
    float top_m = 0.0f;
    for (int i = 0; i < std::lround(seconds / 0.1); ++i) {
      frame(0.1);
      top_m = std::max(top_m, position_in(*session).y);
    }
    return top_m;
  }
  static int error_pixels() {
    const render::Image image = look();
    int count = 0;
    for (std::size_t i = 0; i < image.pixels.size() / 3; i += 4)
      count += image.pixels[i] > 180 && image.pixels[i] > image.pixels[i + 2] + 80 ? 1 : 0;
    return count;
  }

  const debugger::Debugger& tools() const { return *player->debugger(); }
  std::int64_t tick() const { return session->world().tick(); }

  TestGame game{TestGame::with_level("[[prop]]\nprefab = 'crate'\nname = 'crate'\nposition = [1, 0, 6]")};
  std::optional<runtime::Session> session;
  std::optional<player::Player> player;
  std::vector<std::string> warnings;
  glm::ivec2 pointer{0};
  bool running = true;
};

TEST_F(Debugging, ProfilesTheLastSecondOfPlay) {
  launch();
  wait(0.5);
  EXPECT_EQ(tools().profile().ticks(), tick());
  wait(1.0);
  EXPECT_EQ(tools().profile().ticks(), world::ticks_per_second);
  EXPECT_THAT(names_of(tools().profile().rows()), ::testing::Contains("movers"));
}

TEST_F(Debugging, F1PausesTheStepKeysMoveATickAndF1PlaysOnFromThere) {
  launch();
  walk(1.0);
  type({SDL_SCANCODE_F1});
  const std::uint64_t hash = session->world().hash();
  wait(0.5);
  EXPECT_TRUE(tools().is_open());
  EXPECT_EQ(tick(), 60);
  type({SDL_SCANCODE_F7, SDL_SCANCODE_F7, SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(tick(), 58);
  EXPECT_EQ(player->state(), State::Playing) << "the pause menu keeps out of the way";
  type({SDL_SCANCODE_F8, SDL_SCANCODE_F8});
  EXPECT_EQ(session->world().hash(), hash);
  type({SDL_SCANCODE_F8});
  EXPECT_EQ(tools().timeline().last(), 61);

  send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_F7, .mod = KMOD_LSHIFT}}});
  frame(0.0);
  EXPECT_EQ(tick(), 1);
  type({SDL_SCANCODE_F1});
  wait(0.5);
  EXPECT_EQ(tools().timeline().last(), tick());
  EXPECT_LT(position_in(*session).z, 0.1f) << "the walk has been undone";
}

TEST_F(Debugging, TheMouseDragsTheTimelinePicksAnEntityAndFliesTheCamera) {
  launch();
  walk(2.0);
  open_roomy_panels();
  point({roomy_px.x * 0.75f, roomy_px.y - 30});
  set_button(SDL_BUTTON_LEFT, true);
  for (const float share : {0.75f, 0.6f, 0.5f}) point({roomy_px.x * share, roomy_px.y - 30});
  set_button(SDL_BUTTON_LEFT, false);
  frame(0.02);
  EXPECT_EQ(tick(), 60);

  const world::World& world = session->world();
  click(render::project(world.view(), roomy_px, {1.0f, 0.9f, 6.0f}).value());
  EXPECT_EQ(tools().selected(), world.find("crate"));

  const std::uint64_t hash = world.hash();
  set_button(SDL_BUTTON_RIGHT, true);
  frame(0.02);
  point(Vec2{pointer} + Vec2{50.0f, 0.0f});
  set_key(SDL_SCANCODE_E, true);
  wait(0.5);
  ASSERT_TRUE(tools().free_view());
  EXPECT_CLOSE(tools().free_view()->eye(), world.view().eye() + y_axis * 2.5f, 0.01f);
  EXPECT_NEAR(tools().free_view()->yaw_rad, world.view().yaw_rad - 0.2f, 0.01f);
  EXPECT_EQ(world.hash(), hash);
  type({SDL_SCANCODE_F1});
  EXPECT_FALSE(tools().free_view());
}

TEST_F(Debugging, ItPlaysTheRecordedInputAtTheChosenSpeed) {
  launch();
  walk(2.0);
  open_roomy_panels();
  click({17, roomy_px.y - 30});
  ASSERT_EQ(tick(), 0);
  click({200, roomy_px.y - 62});  // The speed, and then the third in its list.
  click({190, roomy_px.y - 182});
  type({SDL_SCANCODE_F6});
  wait(2.0);
  EXPECT_EQ(tick(), 30);
  EXPECT_GT(position_in(*session).z, 0.5f);
}

TEST_F(Debugging, F5PlaysTheSameTenSecondsAgainAfterEachEditEvenFromThePauseMenu) {
  launch();
  wait(10.0);
  type({SDL_SCANCODE_SPACE});
  EXPECT_NEAR(highest_over(1.5), 1.1f, 0.1f);
  type({SDL_SCANCODE_ESCAPE});
  const std::int64_t end = tick();
  for (const float height_m : {2.0f, 0.5f}) {
    edit({{"prefabs/player.toml", "inherits = 'player'\nmover.jump_height_m = " + std::to_string(height_m)}});
    EXPECT_EQ(tick(), end);
    type({SDL_SCANCODE_F5});
    EXPECT_NEAR(tick(), end - 600, 1);
    wait(8.0);
    EXPECT_NEAR(highest_over(2.5), height_m, 0.1f);
    EXPECT_EQ(tick(), end);
  }
  type({SDL_SCANCODE_RETURN});
  wait(0.5);
  EXPECT_GT(tick(), end + 25);
}

TEST_F(Debugging, ABrokenFileShowsItsErrorWhileTheGameRunsOn) {
  launch();
  wait(0.5);
  EXPECT_EQ(error_pixels(), 0);
  edit({{"prefabs/player.toml", "inherits = 'player'\nmover.jump_height_m = high"}});
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("prefabs/player.toml:2: ")));
  const std::int64_t before = tick();
  wait(0.5);
  EXPECT_EQ(tick(), before + 30);
  EXPECT_GT(error_pixels(), 100);
  edit({{"prefabs/player.toml", "inherits = 'player'"}});
  wait(3.0);  // For the note that says so to go.
  EXPECT_EQ(error_pixels(), 0);
}

TEST_F(Debugging, AReplayGoesOnAsRecordedUntilItIsTakenOver) {
  runtime::Session recorded = game.begin();
  recorded.begin_recording();
  step(recorded, 120, {.move = {0.0f, 1.0f}});
  const runtime::Replay replay = recorded.replay();
  session = runtime::Session::opening(game.open(), replay).value();
  SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), roomy_px.x, roomy_px.y);
  debugger::Debugger viewer{*session,
                            {[] {
                               return input::Commands{.move = {0.0f, -1.0f}};
                             },
                             player::ignore_warning},
                            &replay};
  const auto run = [&](int frames) {
    for (; frames > 0; --frames) {
      viewer.update(0.0);
      viewer.step();
      viewer.draw(session->world().view(), 0.0);
    }
  };
  for (const SDL_Scancode key : {SDL_SCANCODE_F1, SDL_SCANCODE_F1}) set_key(key, true);
  run(130);
  EXPECT_EQ(session->world().hash(), recorded.world().hash());
  EXPECT_FALSE(viewer.is_over()) << "it stays open for whoever is debugging";

  set_key(SDL_SCANCODE_F1, true);
  run(2);
  pointer = {425, roomy_px.y - 60};  // "Play on from here".
  for (const bool down : {true, false}) set_button(SDL_BUTTON_LEFT, down);
  run(120);
  EXPECT_TRUE(viewer.is_live());
  EXPECT_LT(position_in(*session).z, position_in(recorded).z - 2.0f);
}

const Files failing_game{{"game.toml", "script = 'game.lua'"},
                         {"game.lua", "return { on_tick = function() if game.tick == 40 then error('boom') end end }"}};

TEST_F(Debugging, AScriptErrorEndsAGameThatNobodyIsDebugging) {
  launch(failing_game);
  wait(0.75);
  EXPECT_FALSE(running);
}

TEST_F(Debugging, OnceItHasBeenUsedAScriptErrorWaitsForItsFix) {
  launch(failing_game);
  type({SDL_SCANCODE_F1, SDL_SCANCODE_F1});
  wait(1.0);
  EXPECT_TRUE(running);
  ASSERT_EQ(tools().errors().size(), 1U);
  EXPECT_THAT(tools().errors()[0].cause, HasSubstr("boom"));
  edit({{"game.lua", "return {}"}});
  wait(0.5);
  EXPECT_THAT(tools().errors(), IsEmpty());
  EXPECT_GT(tick(), 65);
}

TEST_F(Debugging, ALostGameIsRewoundFromItsEnding) {
  launch({{"game.toml", "script = 'game.lua'"},
          {"game.lua", "return { on_tick = function() if game.tick == 30 then game.lose() end end }"}});
  wait(5.0);
  ASSERT_EQ(player->state(), State::Ended);
  type({SDL_SCANCODE_F5, SDL_SCANCODE_RETURN});
  EXPECT_FALSE(shell().in_menu());
  EXPECT_TRUE(tools().is_live());
  EXPECT_EQ(session->world().outcome(), world::Outcome::Playing);
}

TEST_F(Debugging, TheTitleScreenFollowsEditsAndAGameKeepsItsOwnFunctionKeys) {
  launch({}, true);
  type({SDL_SCANCODE_F1});
  EXPECT_FALSE(tools().is_open());
  edit({{"game.toml", "title = 'Renamed'\n[controls.bindings]\njump = ['f1']"}});
  EXPECT_EQ(heading(), "Renamed");
  type({SDL_SCANCODE_RETURN});
  wait(0.5);
  type({SDL_SCANCODE_F1});
  EXPECT_GT(highest_over(0.5), 1.0f);
  send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_F1, .mod = KMOD_LCTRL}}});
  frame(0.02);
  EXPECT_TRUE(tools().is_open());
}

}  // namespace
}  // namespace gambol::test
