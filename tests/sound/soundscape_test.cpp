#include "gambol/sound/soundscape.hpp"

#include "support/support.hpp"
#include "wav_file.hpp"

namespace gambol::test {
namespace {

using ::testing::UnorderedElementsAre;

/// A game with sounds/a.wav, played with an ear to it.
class Overheard {
 public:
  explicit Overheard(const std::string& toml, const std::string& lua = "return {}", const std::string& level = "",
                     Files files = {})
      : game_(with_sound(toml, lua, level, std::move(files))), session(game_.begin()) {}

  static Files with_sound(const std::string& toml, const std::string& lua, const std::string& level, Files files) {
    files.insert({{"game.toml", "start_room = 'main'\nscript = 'game.lua'\n" + toml},
                  {"game.lua", lua},
                  {"levels/cave.toml", flat_level},
                  {"sounds/a.wav", WavFile::tone(440, 0.1).bytes()}});
    return TestGame::with_level(level, std::move(files));
  }

  std::string name_of(const sound::SoundDef* def) const {
    for (const auto& [name, candidate] : sound::sounds_of(session.world().game())) {
      if (&candidate == def) return name;
    }
    return "";
  }

  /// The names of the one-shots in some ticks.
  std::vector<std::string> listen(int ticks, const input::Commands& commands = {}) {
    std::vector<std::string> names;
    for (int i = 0; i < ticks; ++i) {
      session.step(commands);
      ear.hear(session.world());
      for (const sound::Sounding& heard : ear.one_shots()) names.push_back(name_of(heard.sound));
    }
    return names;
  }
  std::vector<std::string> upon(const std::string& type, Value::Table fields) {
    session.world().emit({type, Value::table(std::move(fields))});
    return listen(1);
  }
  std::string music_after(int ticks) {
    listen(ticks);
    return name_of(ear.music());
  }
  Entity find(const std::string& name) const { return session.world().find(name); }

 private:
  TestGame game_;

 public:
  runtime::Session session;
  sound::Soundscape ear;
};

std::vector<std::string> sound_errors(const std::string& toml, Files files = {}) {
  return TestGame{Overheard::with_sound(toml, "return {}", "", std::move(files))}.errors();
}

TEST(Soundscape, OfAnyGameHasJumpsStingersAndMusic) {
  Overheard game{""};
  EXPECT_THAT(game.listen(30), IsEmpty());
  EXPECT_EQ(game.name_of(game.ear.music()), "meadow");
  const input::ControlBits jump = game.session.world().game().controls.bit("jump");
  game.listen(1, {.held = jump, .pressed = jump});
  EXPECT_THAT(game.listen(90), ElementsAre("jump", "land"));
  game.session.world().finish(world::Outcome::Won);
  EXPECT_THAT(game.listen(1), ElementsAre("win"));
  EXPECT_FALSE(game.ear.one_shots()[0].position);
}

TEST(Soundscape, StepsGoByTheGroundAndTheSpeed) {
  Overheard game{
      "", "return {}",
      "[[marker]]\nname = 'lawn'\ntags = ['grass']\n[[prop]]\nname = 'box'\nprefab = 'crate'\nposition = [9, 0, 0]"};
  const auto step_on = [&](const std::string& ground, double speed_mps) {
    return game.upon("footstep", {{"entity", game.find("player")},
                                  {"position", Vec3{1, 0, 2}},
                                  {"ground", game.find(ground)},
                                  {"speed_mps", speed_mps}});
  };
  EXPECT_THAT(step_on("floor", 9), ElementsAre("step"));
  EXPECT_EQ(game.ear.one_shots()[0].volume, 1.0f);
  EXPECT_THAT(step_on("box", 2), ElementsAre("step_wood"));
  EXPECT_THAT(step_on("lawn", 1.25), ElementsAre("step_grass"));
  EXPECT_EQ(game.ear.one_shots()[0].volume, 0.5f);
  EXPECT_EQ(game.ear.one_shots()[0].position, Vec3(1, 0, 2));
}

TEST(Soundscape, PlaysTheSoundsWithTheMostConditions) {
  Overheard game{R"([sounds]
    hit = { file = "sounds/a.wav", event = "damage" }
    clang = { file = "sounds/a.wav", event = "damage", when = { ability = "sword" } }
    ouch = { file = "sounds/a.wav", event = "damage", when = { target = "player" } }
    crush = { file = "sounds/a.wav", event = "damage", when = { ability = "sword", amount = 50.0 } }
    step_grass.event = "")"};
  EXPECT_THAT(game.upon("damage", {{"ability", "fire"}}), ElementsAre("hit"));
  EXPECT_THAT(game.upon("damage", {{"ability", "sword"}, {"target", game.find("player")}}),
              UnorderedElementsAre("clang", "ouch"));
  EXPECT_THAT(game.upon("damage", {{"ability", "sword"}, {"amount", 50}}), ElementsAre("crush"));
  EXPECT_THAT(game.upon("footstep", {{"ground", "grass"}}), ElementsAre("step"));
}

TEST(Soundscape, KnowsWhatWasDestroyedAndWhere) {
  Overheard game{R"([sounds]
    pickup = { event = "entered", when = { target = "loot" } }
    shatter = { file = "sounds/a.wav", event = "destroyed", when = { prefab = "gem" } })",
                 "return { on_entered = function(_, event) event.target:destroy() end }",
                 "[[prop]]\nprefab = 'gem'\nposition = [0, 0, 2]",
                 {{"prefabs/gem.toml", "tags = ['loot']\n[trigger]"}}};
  std::vector<std::string> heard;
  while (heard.empty() && game.session.world().tick() < 90) {
    heard = game.listen(1, {.move = {0.0f, 1.0f}});
    std::erase(heard, "step");
  }
  EXPECT_THAT(heard, ElementsAre("pickup", "shatter"));
  EXPECT_EQ(game.ear.one_shots().back().position, Vec3(0, 0, 2));
}

TEST(Soundscape, PlaysWhatLuaAsksWhereItAsks) {
  Overheard game{"", R"(return { on_tick = function()
    game.play_sound("pickup")
    game.play_sound("pickup", { position = vec(1, 2, 3), volume = 0.5 })
    game.find("post"):play_sound("jump", { pitch = 2 })
    if game.tick == 2 then game.play_sound("pikcup") end
  end })",
                 "[[marker]]\nname = 'post'\nposition = [4, 0, 0]"};
  ASSERT_THAT(game.listen(1), ElementsAre("pickup", "pickup", "jump"));
  const auto& heard = game.ear.one_shots();
  EXPECT_FALSE(heard[0].position);
  EXPECT_EQ(std::tuple(heard[1].position, heard[1].entity, heard[1].volume), std::tuple(Vec3(1, 2, 3), Entity{}, 0.5f));
  EXPECT_EQ(std::tuple(heard[2].position, heard[2].entity, heard[2].pitch),
            std::tuple(Vec3(4, 0, 0), game.find("post"), 2.0f));
  game.listen(1);
  EXPECT_THAT(game.session.world().failure().value().text(),
              HasSubstr("game.lua:5: no sound named 'pikcup'; did you mean 'pickup'?"));
}

TEST(Soundscape, MusicGoesByRoomUntilAScriptChoosesAndIsSaved) {
  Overheard game{"[music]\nrooms.cave = 'hollow'", R"(return { on_tick = function()
    if game.tick % 60 == 2 then game.travel(game.room == "main" and "cave" or "main") end
    if game.tick == 50 then game.play_music("hearth", 0.5) end
    if game.tick == 100 then game.stop_music() end
    if game.tick == 110 then game.play_music(nil, 7) end
  end })"};
  EXPECT_EQ(game.music_after(1), "meadow");
  EXPECT_EQ(game.music_after(40), "hollow");
  EXPECT_EQ(game.music_after(10), "hearth");
  EXPECT_EQ(game.ear.music_fade_s(), 0.5f);
  game.session = reload(game.session);
  EXPECT_EQ(game.music_after(40), "hearth");
  EXPECT_EQ(game.music_after(10), "");
  EXPECT_EQ(game.music_after(10), "meadow");
  EXPECT_EQ(game.ear.music_fade_s(), 7.0f);
  EXPECT_EQ(game.music_after(40), "hollow");
  EXPECT_EQ(game.ear.music_fade_s(), 2.0f);
}

TEST(Soundscape, LoopsAreStateThatASaveKeeps) {
  Overheard game{"[sounds.hum]\nfile = 'sounds/a.wav'", R"(return { on_tick = function()
    if game.tick == 2 then game.find("fan").sound_loop.on = true; game.find("fan").sound_loop.pitch = 2 end
  end })",
                 "[[marker]]\nname = 'fan'\nsound_loop = { sound = 'hum', on = false }"};
  game.listen(1);
  EXPECT_THAT(game.ear.loops(), IsEmpty());
  game.listen(1);
  const runtime::Save save = game.session.save();
  game.listen(5);
  EXPECT_FALSE(game.ear.cut());
  ASSERT_TRUE(game.session.load(save));
  game.listen(1);
  EXPECT_TRUE(game.ear.cut());
  ASSERT_EQ(game.ear.loops().size(), 1U);
  EXPECT_EQ(game.ear.loops()[0].pitch, 2.0f);
}

TEST(Soundscape, ACrateScrapesWhenPushedButNotWhenItFallsOrRides) {
  const auto scraping_ticks = [](const std::string& rest_of_level) {
    Overheard game{"", "return {}", "[[prop]]\nprefab = 'crate'\nsound_loop.sound = 'scrape'\n" + rest_of_level};
    game.listen(20);
    int ticks = 0;
    for (int i = 0; i < 120; ++i) {
      game.listen(1, {.move = {0.0f, 1.0f}});
      ticks += static_cast<int>(game.ear.loops().size());
    }
    return ticks;
  };
  EXPECT_GT(scraping_ticks("position = [0, 0, 1.2]"), 80);
  EXPECT_EQ(scraping_ticks("position = [9, 3, 0]"), 0);
  EXPECT_EQ(scraping_ticks("position = [9, 1, 0]\n[[box]]\nposition = [9, 0, 0]\nsize_m = [4, 1, 4]\n"
                           "platform = { path_m = [[0, 0, 20]], wait_s = 0, speed_mps = 1 }"),
            0);
}

TEST(Soundscape, CanBeDoneWithout) {
  const TestGame game{TestGame::with_level("[[prop]]\nprefab = 'npc'\nposition = [2, 0, 0]\ncues.file = 'mime'",
                                           {{"game.toml", "sounds = false"}, {"cues/mime.cue", "say Hello."}})};
  EXPECT_EQ(game.play("wait_for('word')"), "");
}

TEST(SoundErrors, NameTheFileAndTheCause) {
  EXPECT_THAT(sound_errors("[sounds.bell]\nfile = ['sounds/b.wav', 'sounds/song.ogg', 3]\n[sounds.gong]\nvolum = 1",
                           {{"sounds/song.ogg", "ID3..."}}),
              UnorderedElementsAre("game.toml:4: there is no file 'sounds/b.wav'; did you mean 'sounds/a.wav'?",
                                   HasSubstr("sounds/song.ogg: this is an MP3 file"),
                                   HasSubstr("game.toml:4: file must be text, not 3"),
                                   HasSubstr("game.toml:5: the sound 'gong' has no file"),
                                   "game.toml:6: unknown key 'volum' in sounds.gong; did you mean 'volume'?"));
  EXPECT_THAT(
      sound_errors("[sounds.pickup]\nwhen = { target = {} }"),
      ElementsAre(HasSubstr("game.toml:4: `when` has no event"), HasSubstr("game.toml:4: when.target cannot be")));
  EXPECT_THAT(TestGame(Files{{"game.toml", "sounds.pickup.event = 'footsteps'"}}).warnings(),
              ElementsAre(HasSubstr("did you mean 'footstep'?")));
}

TEST(SoundErrors, CatchUnknownNamesEvenInAPrefabThatIsNeverPlaced) {
  EXPECT_THAT(sound_errors("[music]\ndefault = 'medow'\n[music.rooms]\ncove = 'hollow'",
                           {{"prefabs/sledge.toml", "\nsound_loop.sound = 'scrap'"}}),
              UnorderedElementsAre("game.toml:4: no sound named 'medow'; did you mean 'meadow'?",
                                   "game.toml:6: no room named 'cove'; did you mean 'cave'?",
                                   "prefabs/sledge.toml:2: no sound named 'scrap'; did you mean 'scrape'?"));
}

}  // namespace
}  // namespace gambol::test
