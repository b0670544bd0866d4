#include "gambol/player/player.hpp"

#include "desk.hpp"
#include "gambol/hud/reading.hpp"
#include "gambol/player/launcher.hpp"
#include "gambol/world/actions.hpp"

namespace gambol::test {
namespace {

using PlayerState = player::Player::State;
using ZonePart = ui::Menu::Zone::Part;

enum class Hand : std::uint8_t { Keyboard, Mouse, Pad };

const std::string magenta_png = render::Image{1, 1, {255, 0, 255, 255}}.to_png();

class Playing : public Desk {
 protected:
  void TearDown() override { player.reset(); }
  void frame(double elapsed_s) override { running = player->run_frame(elapsed_s); }
  player::Shell& shell() override { return player->shell(); }

  /// As a new run of the program does.
  void launch(bool title = true) {
    player.reset();
    session.emplace(game.open(), 1);
    session->begin_recording();
    player.emplace(*window, *session, player::PlayOptions{.title = title, .warn = [&](const Error& warning) {
                                                            warnings.push_back(warning.text());
                                                          }});
    frame(0.0);
  }

  void choose(const std::string& label) {
    if (hand == Hand::Mouse) return click_at(scroll_to(item(label)).center());
    for (int tries = 0; shell().menu().place().focus != item(label) && tries < 30; ++tries)
      hand == Hand::Pad ? push(SDL_CONTROLLER_BUTTON_DPAD_DOWN) : type({SDL_SCANCODE_DOWN});
    hand == Hand::Pad ? push(SDL_CONTROLLER_BUTTON_A) : type({SDL_SCANCODE_RETURN});
  }
  void back() {
    if (hand == Hand::Mouse) return click_at(zone_of(0, ZonePart::Back).center());
    hand == Hand::Pad ? push(SDL_CONTROLLER_BUTTON_B) : type({SDL_SCANCODE_ESCAPE});
  }
  void pause() { hand == Hand::Pad ? push(SDL_CONTROLLER_BUTTON_START) : type({SDL_SCANCODE_ESCAPE}); }
  void open_tab(int tab) {
    if (hand == Hand::Mouse) return click_at(zone_of(0, ZonePart::Choice, tab).center());
    while (tab-- > 0) hand == Hand::Pad ? push(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) : type({SDL_SCANCODE_E});
  }
  void walk(double seconds) {
    for (const bool on : {true, false}) {
      if (hand == Hand::Pad) SDL_JoystickSetVirtualAxis(pad(), SDL_CONTROLLER_AXIS_LEFTY, on ? -32767 : 0);
      if (hand != Hand::Pad) set_key(SDL_SCANCODE_W, on);
      wait(on ? seconds : 0.25);
    }
  }

  const world::World& world() const { return session->world(); }
  float distance_m() const { return world().transform(world().player()).position.z; }
  std::int64_t jumps() const {
    const auto widgets = hud::read_hud(world());
    return std::lround(widgets.at(0).value);
  }

  TestGame game{{{"game.toml", R"(title = "Walk"
                    script = "game.lua"
                    menus.ending_delay_s = 0.5
                    hud.jumps = { kind = "counter", value = "@game.state.jumps", icon = "star", size_pt = 40, color = "#ff00ff" }
                    controls.bindings = { win = ["f1"], lose = ["f2"], mark = ["f3"] })"},
                 {"game.lua", R"(return { on_jumped = function() game.state.jumps = (game.state.jumps or 0) + 1 end,
                    on_tick = function()
                      if game.pressed("win") then game.show_ending("Well {played}") game.win() end
                      if game.pressed("lose") then game.lose() end
                      if game.pressed("mark") then game.checkpoint() end end })"}}};
  std::optional<runtime::Session> session;
  std::optional<player::Player> player;
  std::vector<std::string> warnings;
  Hand hand = Hand::Keyboard;
  bool running = true;
};

class PlayingByHand : public Playing, public ::testing::WithParamInterface<Hand> {
 protected:
  void rebind_jump() {
    if (hand == Hand::Pad) push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    choose("Jump");
    ASSERT_EQ(heading(), "Jump");
    use_new_button();
    ASSERT_EQ(heading(), "Keys and buttons");
  }
  void use_new_button() { hand == Hand::Pad ? push(SDL_CONTROLLER_BUTTON_Y) : type({SDL_SCANCODE_J}); }
};

TEST_P(PlayingByHand, PlaysPausesRebindsSavesQuitsAndLoads) {
  hand = GetParam();
  launch();
  wait(0.25);
  EXPECT_THAT(labels(), ElementsAre("New game", "Options", "Quit"));
  EXPECT_EQ(world().tick(), 0);
  choose("New game");
  walk(1.0);
  EXPECT_GT(distance_m(), 1.0f);

  pause();
  ASSERT_EQ(heading(), "Paused");
  const std::int64_t paused_at = world().tick();
  choose("Options");
  open_tab(2);
  choose("Keys and buttons");
  rebind_jump();
  back();
  back();
  EXPECT_EQ(world().tick(), paused_at);
  choose("Resume");
  hand == Hand::Pad ? push(SDL_CONTROLLER_BUTTON_A) : type({SDL_SCANCODE_SPACE});
  wait(0.25);
  EXPECT_EQ(jumps(), 0);
  use_new_button();
  wait(1.0);
  EXPECT_EQ(jumps(), 1);

  pause();
  choose("Save");
  choose("Slot 2");
  const std::uint64_t saved_hash = world().hash();
  choose("Quit");
  EXPECT_FALSE(running);

  launch();
  choose("Load");
  ASSERT_THAT(labels(), ElementsAre("Slot 2"));
  EXPECT_EQ(shell().page().items[0].picture->width, 320);
  choose("Slot 2");
  EXPECT_EQ(world().hash(), saved_hash);
  use_new_button();
  wait(0.25);
  EXPECT_EQ(jumps(), 2);
  EXPECT_THAT(warnings, IsEmpty());
}

constexpr std::array hand_names{"Keyboard", "Mouse", "Pad"};
INSTANTIATE_TEST_SUITE_P(, PlayingByHand, ::testing::Values(Hand::Keyboard, Hand::Mouse, Hand::Pad),
                         [](const auto& test) { return hand_names[test.index]; });

TEST_F(Playing, ShowsTheHudInPlayAndPausesWhenTheWindowLosesFocus) {
  launch(false);
  EXPECT_GT(magenta_in(look()).pixels, 100);
  send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  wait(0.5);
  EXPECT_EQ(player->state(), PlayerState::Paused);
  EXPECT_EQ(world().tick(), 0);
  EXPECT_EQ(magenta_in(look()).pixels, 0);
  push(SDL_CONTROLLER_BUTTON_START);
  EXPECT_EQ(player->state(), PlayerState::Playing);
}

TEST_F(Playing, LetsTheUserHoldAControlThatTheGameToggles) {
  game.write(
      {{"prefabs/player.toml", "inherits = 'player'\nactions.crouch = { control = 'crouch', mode = 'toggle' }"}});
  const auto crouches_with_key = [&](bool down) {
    set_key(SDL_SCANCODE_C, down);
    wait(0.25);
    return world::is_doing(world(), world().player(), "crouch");
  };
  launch(false);
  EXPECT_TRUE(crouches_with_key(true));
  EXPECT_TRUE(crouches_with_key(false));
  pause();
  choose("Options");
  open_tab(2);
  choose("Crouch");
  launch(false);
  EXPECT_TRUE(crouches_with_key(true));
  EXPECT_FALSE(crouches_with_key(false));
  EXPECT_TRUE(crouches_with_key(true));
}

TEST_F(Playing, IsHeardAndFelt) {
  hand = Hand::Pad;
  game.write({{"game.lua", "return { on_jumped = function() game.rumble({ duration_s = 5 }) end }"}});
  launch();
  ASSERT_TRUE(shell().audio().has_device());
  const int title_voices = shell().audio().voices();
  EXPECT_GT(title_voices, 0);
  set_key(SDL_SCANCODE_RETURN, true);
  frame(0.0);
  EXPECT_GT(shell().audio().voices(), title_voices);
  push(SDL_CONTROLLER_BUTTON_A);
  wait(0.25);
  EXPECT_TRUE(rumbling);
  pause();
  EXPECT_FALSE(rumbling);
}

TEST_F(Playing, ShakesThePictureOnlyAsMuchAsTheUserAllows) {
  const auto picture = [&](float strength_deg, float allowed) {
    game.write(
        {{"game.lua",
          fmt::format(
              "return {{ on_room_entered = function() game.shake({{ strength_deg = {}, duration_s = 5 }}) end }}",
              strength_deg)}});
    home.write({{"gambol/settings.toml", fmt::format("shake = {}", allowed)}});
    launch(false);
    wait(0.25);
    return look().pixels;
  };
  const auto still = picture(0, 1);
  EXPECT_FALSE(picture(8, 1) == still);
  EXPECT_TRUE(picture(8, 0) == still);
}

TEST_F(Playing, AsksBeforeOverwritingOrLosingProgress) {
  hand = Hand::Mouse;
  launch(false);
  pause();
  choose("Save");
  choose("Slot 1");
  choose("Resume");
  walk(0.5);
  pause();
  choose("Save");
  choose("Slot 1");
  EXPECT_EQ(heading(), "Overwrite slot 1?");
  type({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
  choose("Quit");
  EXPECT_EQ(heading(), "Leave this game?");
  choose("Cancel");
  choose("Load");
  choose("Slot 1");
  choose("Load");
  EXPECT_LT(distance_m(), 0.01f);

  walk(0.5);
  pause();
  choose("Save");
  choose("Slot 1");
  choose("Overwrite");
  choose("Title screen");
  choose("Continue");
  EXPECT_GT(distance_m(), 0.5f);
}

TEST_F(Playing, RetriesFromTheCheckpointAndRecordsItAll) {
  launch(false);
  walk(0.5);
  type({SDL_SCANCODE_F3});
  const float checkpoint_m = distance_m();
  walk(0.5);
  type({SDL_SCANCODE_F2});
  wait(0.25);
  EXPECT_EQ(heading(), "");
  wait(0.5);
  type({SDL_SCANCODE_SPACE});
  EXPECT_EQ(heading(), "Game over") << "a last jump must not dismiss it";
  wait(0.75);
  choose("Retry from checkpoint");
  EXPECT_EQ(distance_m(), checkpoint_m);

  type({SDL_SCANCODE_F1});
  wait(1.5);
  EXPECT_EQ(heading(), "You won");
  EXPECT_EQ(shell().words(shell().page().body), "Well {played}");
  choose("Play again");
  EXPECT_EQ(world().tick(), 0);
  walk(0.25);

  auto run = runtime::ReplayRun::begin(session->game(), session->replay()).value();
  while (!run.done()) run.step();
  EXPECT_EQ(run.diverged_at(), std::nullopt);
  EXPECT_EQ(run.world().hash(), world().hash());

  launch();
  choose("Continue");
  EXPECT_EQ(distance_m(), checkpoint_m);
}

TEST_F(Playing, SwapsSharesAndResetsAButtonThatIsInUse) {
  hand = Hand::Mouse;
  launch();
  choose("Options");
  open_tab(2);
  choose("Keys and buttons");
  const auto key_of = [&](const char* control) { return shell().mapper().label(control); };
  const auto warning = [&](const char* label) { return shell().words(shell().page().items[item(label)].warning); };
  choose("Left");
  type({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(heading(), "Keys and buttons");
  choose("Left");
  type({SDL_SCANCODE_D});
  EXPECT_EQ(shell().words(shell().page().body), "That is used for: Right");
  choose("Swap them");
  EXPECT_EQ(key_of("left") + key_of("right") + warning("Left"), "DA");
  choose("Left");
  type({SDL_SCANCODE_W});
  choose("Use it for both");
  EXPECT_EQ(warning("Forward"), "Same as: Left");
  choose("Reset all");
  choose("Reset all");
  EXPECT_EQ(key_of("move") + warning("Forward"), "WASD");
  EXPECT_THAT(home.read("gambol/settings.toml"), Not(HasSubstr("[bindings")));
}

TEST_F(Playing, PutsEachOptionToWorkAtOnceAndKeepsIt) {
  hand = Hand::Mouse;
  const auto slide_to_nothing = [&](const char* label) { click_at(zone_of(item(label), ZonePart::Track).min + 3.0f); };
  launch();
  choose("Options");
  const render::Quality quality = shell().quality();
  choose("Quality");
  EXPECT_NE(shell().quality(), quality);
  slide_to_nothing("Camera shake");
  for (const bool full_screen : {true, false}) {
    for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN}) type({key});
    EXPECT_EQ(window->full_screen(), full_screen);
  }
  open_tab(1);
  slide_to_nothing("Music");
  open_tab(2);
  slide_to_nothing("Mouse sensitivity");
  choose("Invert up and down");
  EXPECT_TRUE(shell().mapper().bindings().preferences().invert_y);
  open_tab(3);
  click_at(zone_of(item("Text size"), ZonePart::Choice, 0).center());
  click_at(zone_of(item("Language"), ZonePart::Choice, 1).center());
  EXPECT_EQ(labels().back(), "Langue");
  type({SDL_SCANCODE_RIGHT});
  EXPECT_EQ(heading(), "設定");

  launch();
  EXPECT_EQ(labels().front(), "はじめから");
  const player::Settings& kept = shell().settings();
  EXPECT_EQ(Vec3(kept.shake, kept.volumes.music, kept.text_size), Vec3(0, 0, 0.85f));
  EXPECT_EQ(shell().mapper().bindings().preferences().mouse_sensitivity, 0.1f);
  EXPECT_EQ(window->render_settings().samples, render::RenderSettings::for_quality(kept.quality.value()).samples);
}

TEST_F(Playing, SaysSoWhenItCannotSaveOrLoadAndPlaysOn) {
  hand = Hand::Mouse;
  home.write({{"gambol", "a file, where the folder should be"}});
  launch(false);
  pause();
  choose("Save");
  choose("Slot 1");
  EXPECT_EQ(heading(), "Could not save");
  EXPECT_EQ(warnings.size(), 1U);

  std::filesystem::remove(home.path() / "gambol");
  choose("OK");
  choose("Slot 1");
  choose("Load");
  ASSERT_TRUE(write_bytes(runtime::SaveSlots{world().game()}.path(1), "damaged"));
  choose("Slot 1");
  EXPECT_EQ(heading(), "Could not load");
  choose("OK");
  back();
  choose("Load");
  EXPECT_EQ(shell().words(shell().page().items.at(0).warning), "This save cannot be read");
  EXPECT_TRUE(running);
}

TEST_F(Playing, TakesTheTitleScreenFromTheGamesData) {
  const auto title_with = [&](const std::string& toml) {
    game.write({{"game.toml", toml}, {"back.png", magenta_png}});
    launch();
    wait(0.25);
    return magenta_in(look());
  };
  EXPECT_EQ(title_with("").pixels, 0);
  EXPECT_LT(title_with("theme.accent_color = '#ff00ff'").bounds.min.x, 60.0f);
  EXPECT_NEAR(title_with("theme.accent_color = '#ff00ff'\nmenus.title_layout = 'center'").bounds.center().x, 200.0f,
              2.0f);
  EXPECT_GT(title_with("menus.title_picture = 'back.png'").pixels, 0);
  game.write({{"levels/main.toml",
               flat_level + "[[box]]\nname = 'far'\nposition = [60, 0, -60]\nsize_m = 3\ncolor = '#0000ff'"}});
  const auto blue = [&] {
    return blot_where(look(), [](const glm::ivec3& rgb) { return rgb.b > 60 + 2 * rgb.g; }).pixels;
  };
  title_with("");
  EXPECT_LT(blue(), 500);
  title_with("menus.title_focus = 'far'");
  EXPECT_GT(blue(), 5000);
}

class Launching : public Desk {
 protected:
  void TearDown() override { launcher.reset(); }
  void frame(double elapsed_s) override { launcher->run_frame(elapsed_s); }
  player::Shell& shell() override { return launcher->shell(); }

  std::vector<runtime::Game> games{TestGame{{{"game.toml", "title = 'menu.quit'"},
                                             {"text/en.toml", "game.description = 'Blue.'"},
                                             {"levels/main.toml", flat_level + "color = '#0000ff'"}}}
                                       .open(),
                                   TestGame{{{"game.toml", "title = 'Covered'"}, {"cover.png", magenta_png}}}.open()};
  std::optional<player::Launcher> launcher;
};

TEST_F(Launching, ShowsEachGamesCoverOrFirstRoomAndStartsTheChosenOne) {
  launcher.emplace(*window, games[0], games, player::ignore_warning);
  wait(0.5);
  EXPECT_THAT(labels(), ElementsAre("menu.quit", "Covered", "Options", "Quit"));
  EXPECT_EQ(shell().words(shell().page().items[0].detail), "Blue.");
  EXPECT_GT(blot_where(look(), [](const glm::ivec3& rgb) { return rgb.b > 120 && rgb.b > 3 * rgb.r; }).pixels, 2000);
  push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  EXPECT_GT(magenta_in(look()).pixels, 5000);
  push(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(launcher->chosen(), 1);
}

}  // namespace
}  // namespace gambol::test
