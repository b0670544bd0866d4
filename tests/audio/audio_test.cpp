#include "gambol/audio/audio.hpp"

#include <complex>

#include <fmt/format.h>

#include "sound/wav_file.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// What came out of the loopback device.
struct Take {
  std::vector<float> samples;

  /// The height of one frequency on one side; 0 is the left.
  float level(double frequency_hz, std::size_t side) const {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * frequency_hz / audio::loopback_rate_hz);
    std::complex<double> sum;
    for (std::size_t i = side; i < samples.size(); i += 2) sum = sum * turn + double{samples[i]};
    return static_cast<float>(4 * std::abs(sum) / static_cast<double>(samples.size()));
  }
  float level(double frequency_hz) const { return std::hypot(level(frequency_hz, 0), level(frequency_hz, 1)); }
  /// From -1, all left, to 1.
  float pan(double frequency_hz) const {
    const float left = level(frequency_hz, 0);
    const float right = level(frequency_hz, 1);
    return (right - left) / (right + left);
  }
  float peak() const { return std::max(std::ranges::max(samples), -std::ranges::min(samples)); }
};

/// A game with no music, whose sounds/N.wav is a tone of N Hz, played into the loopback device.
class Studio {
 public:
  explicit Studio(const std::string& toml, const std::string& lua = "", const std::string& level = "", Files files = {})
      : game(with_tones(toml, lua, level, std::move(files))),
        session(game.begin()),
        audio(session.game().def, audio::Output::Loopback) {}

  /// One frame for each tick.
  Take play(int ticks, const input::Commands& commands = {}) {
    return record(ticks, [&] {
      session.step(commands);
      audio.hear(session.world());
    });
  }
  /// Frames with no tick, as in a menu.
  Take wait(int frames) {
    return record(frames, [] {});
  }

  TestGame game;
  runtime::Session session;
  audio::Audio audio;

 private:
  static Files with_tones(const std::string& toml, const std::string& lua, const std::string& level, Files files) {
    for (const int frequency_hz : {300, 600, 900, 1200})
      files.emplace(fmt::format("sounds/{}.wav", frequency_hz), WavFile::tone(frequency_hz, 1).bytes());
    files["game.toml"] = "script = 'game.lua'\nmusic.default = ''\n" + toml + R"(
      [sounds.step]
      event = "")";
    files["game.lua"] = "return { on_tick = function() local tick = game.tick\n" + lua + "\nend }";
    return TestGame::with_level(level, std::move(files));
  }

  Take record(int frames, const std::function<void()>& each) {
    constexpr std::size_t frame_samples = 2 * audio::loopback_rate_hz / 60;
    Take take{std::vector<float>(static_cast<std::size_t>(frames) * frame_samples)};
    for (std::size_t at = 0; at < take.samples.size(); at += frame_samples) {
      each();
      audio.update(1.0 / 60);
      audio.render({&take.samples[at], frame_samples});
    }
    return take;
  }
};

constexpr float inaudible = 0.003f;

TEST(Audio, ASoundThatIsStoppedEndsAndLeavesTheOthers) {
  Studio studio{"sounds.low.file = 'sounds/300.wav'\nsounds.high.file = 'sounds/900.wav'",
                "if tick == 1 then game.player:play_sound('low') game.player:play_sound('high') end\n"
                "if tick == 15 then game.player:stop_sound('low') end"};
  EXPECT_GT(studio.play(14).level(300), 10 * inaudible);
  studio.play(10);
  const Take after = studio.play(12);
  EXPECT_LT(after.level(300), inaudible);
  EXPECT_GT(after.level(900), 10 * inaudible);
}

TEST(Audio, ASoundMovesFromLeftToRightWithItsEntity) {
  // The camera looks along +Z, so +X is to its left.
  const std::string cart =
      "[[marker]]\nname = 'cart'\nposition = [9, 1, 0]\n"
      "platform = { path_m = [[-18, 0, 0]], wait_s = 0, speed_mps = 12 }\n";
  for (const bool looped : {true, false}) {
    Studio studio{"[sounds.hum]\nfile = 'long.wav'\nrange_m = 100",
                  looped ? "" : "if tick == 1 then game.find('cart'):play_sound('hum') end",
                  cart + (looped ? "sound_loop.sound = 'hum'" : ""),
                  {{"long.wav", WavFile::tone(600, 2, looped ? 1 : 2).bytes()}}};
    ASSERT_TRUE(studio.audio.has_device());
    std::array<float, 9> pans{};
    for (float& pan : pans) pan = studio.play(10).pan(600);
    EXPECT_LT(pans.front(), -0.6f);
    EXPECT_NEAR(pans[4], 0.0f, 0.1f);
    EXPECT_GT(pans.back(), 0.6f);
    EXPECT_TRUE(std::ranges::is_sorted(pans)) << ::testing::PrintToString(pans);
  }
}

TEST(Audio, ListensFromTheViewAndFadesWithDistance) {
  Studio studio{"[sounds.hum]\nfile = 'sounds/600.wav'\nrange_m = 20", "",
                "[[marker]]\nname = 'fan'\nposition = [10, 0, 0]\nsound_loop.sound = 'hum'"};
  world::World& world = studio.session.world();
  const auto settle = [&](const input::Commands& first) {
    studio.play(1, first);
    studio.play(12);
    return studio.play(6);
  };
  const Take far = settle({});
  EXPECT_LT(far.pan(600), -0.6f);
  EXPECT_GT(settle({.look_rad = {pi, 0.0f}}).pan(600), 0.6f);
  world.teleport(world.find("fan"), {{2, 0, 0}});
  EXPECT_NEAR(settle({}).level(600) / far.level(600), 0.81f / 0.25f, 0.8f);
  world.teleport(world.find("fan"), {{21, 0, 0}});
  EXPECT_LT(settle({}).peak(), inaudible);
  EXPECT_EQ(studio.audio.voices(), 0);
}

TEST(Audio, PlaysAnyRateAtItsPitchAndLength) {
  Studio studio{"[sounds]\nlow.file = 'low.wav'\nhigh = { file = 'high.wav', pitch = 2 }",
                "",
                "",
                {{"low.wav", WavFile::tone(300, 0.2, 1, 7001).bytes()},
                 {"high.wav", WavFile::tone(450, 0.4, 2, 192'000).bytes()}}};
  studio.audio.play("low");
  studio.audio.play("high");
  studio.audio.play("no such sound");
  const Take take = studio.wait(12);
  EXPECT_GT(take.level(300), 0.2f);
  EXPECT_GT(take.level(900), 0.2f);
  studio.wait(3);
  EXPECT_EQ(studio.audio.voices(), 0);
}

TEST(Audio, CrossFadesMusicAtEvenPower) {
  Studio studio{"music.title = 'a'\n[sounds]\na.file = 'sounds/300.wav'\nb.file = 'sounds/900.wav'",
                "if tick == 1 then game.play_music('b', 1) end"};
  studio.audio.play_title_music();
  studio.wait(125);
  const float full = studio.wait(6).level(300);
  ASSERT_GT(full, 0.2f);
  float last_share = 0.0f;
  for (int tenth = 0; tenth < 10; ++tenth) {
    const Take take = studio.play(6);
    EXPECT_NEAR(std::hypot(take.level(300), take.level(900)), full, 0.03f * full) << tenth;
    EXPECT_GT(take.level(900) / full, std::exchange(last_share, take.level(900) / full));
    if (tenth == 4) {
      EXPECT_NEAR(last_share, 0.66f, 0.05f);
    }
  }
  studio.play(3);
  EXPECT_EQ(studio.audio.voices(), 1);
}

TEST(Audio, StreamsLongSoundsWithNoGapAtTheLoopOrAfterAStall) {
  const Files files{{"long.wav", WavFile::tone(300, 4.11).bytes()}};
  Studio studio{"[sounds.long]\nfile = 'long.wav'", "if tick == 1 then game.play_music('long', 0) end", "", files};
  studio.play(10);
  const float full = studio.wait(6).level(300);
  ASSERT_GT(full, 0.2f);
  // A gap would shift the phase, and so cancel part of the sum.
  EXPECT_NEAR(studio.wait(480).level(300), full, 0.002f);
  std::vector<float> stall(2 * 3 * audio::loopback_rate_hz);
  studio.audio.render(stall);
  studio.wait(1);
  EXPECT_NEAR(studio.wait(6).level(300), full, 0.01f);

  Studio once{"[sounds.long]\nfile = 'long.wav'", "", "", files};
  once.audio.play("long");
  once.wait(240);
  EXPECT_GT(once.wait(6).level(300), 0.2f);
  once.wait(3);
  EXPECT_EQ(once.audio.voices(), 0);
}

const std::string one_of_each_group = R"([sounds]
  tune = { file = "sounds/300.wav", volume = 0.3 }
  bang = { file = "sounds/600.wav", volume = 0.3 }
  word = { file = "sounds/900.wav", volume = 0.3, group = "voice" }
  click = { file = "sounds/1200.wav", volume = 0.3, group = "ui" })";
const std::string play_each_group = R"(if tick == 1 then
  game.play_music("tune", 0) game.play_sound("bang") game.play_sound("word") game.play_sound("click") end)";

TEST(Audio, EachGroupHasItsOwnVolume) {
  Studio studio{one_of_each_group, play_each_group};
  studio.play(8);
  const Take full = studio.play(6);
  const auto gains_with = [&](const audio::Volumes& volumes) {
    studio.audio.set_volumes(volumes);
    studio.play(1);
    const Take take = studio.play(6);
    std::vector<long> percents;
    for (const int frequency_hz : {300, 600, 900, 1200})
      percents.push_back(std::lround(100 * take.level(frequency_hz) / full.level(frequency_hz)));
    return percents;
  };
  EXPECT_THAT(gains_with({.music = 0.5f}), ElementsAre(25, 100, 100, 100));
  EXPECT_THAT(gains_with({.effects = 0.0f, .voice = 0.8f}), ElementsAre(100, 0, 64, 100));
  EXPECT_THAT(gains_with({.master = 0.5f, .ui = 0.0f}), ElementsAre(25, 25, 25, 0));
}

TEST(Audio, APauseHoldsTheGameWhileMenusAndMusicGoOn) {
  Studio studio{one_of_each_group, play_each_group};
  studio.play(30);
  studio.audio.set_paused(true);
  studio.wait(90);
  studio.audio.play("click");
  const Take paused = studio.wait(6);
  EXPECT_GT(std::min(paused.level(300), paused.level(1200)), 0.05f);
  EXPECT_LT(std::max(paused.level(600), paused.level(900)), inaudible);
  studio.audio.set_paused(false);
  EXPECT_GT(studio.play(27).level(600), 0.05f);
  studio.play(4);
  EXPECT_LT(studio.play(6).level(600), inaudible);
}

TEST(Audio, ALoadEndsWhatWasPlayingButNotTheMusic) {
  Studio studio{one_of_each_group, R"(if tick == 1 then game.play_music("tune", 0) end
    if tick == 20 then game.player:play_sound("bang") end)"};
  studio.play(1);
  const runtime::Save save = studio.session.save();
  studio.play(19);
  const Take before = studio.play(6);
  ASSERT_GT(before.level(600), 0.05f);
  ASSERT_TRUE(studio.session.load(save));
  EXPECT_NEAR(studio.play(6).level(300), before.level(300), 0.01f);
  EXPECT_LT(studio.play(6).level(600), inaudible);
}

TEST(Audio, AStingerPushesTheMusicDownForAWhile) {
  Studio studio{one_of_each_group + "\nsting = { file = 'sounds/600.wav', music_volume = 0.2 }",
                "if tick == 1 then game.play_music('tune', 0) end"};
  studio.play(8);
  const float full = studio.play(6).level(300);
  studio.audio.play("sting");
  studio.play(15);
  EXPECT_NEAR(studio.play(6).level(300) / full, 0.2f, 0.02f);
  studio.play(120);
  EXPECT_NEAR(studio.play(6).level(300) / full, 1.0f, 0.02f);
}

TEST(Audio, ACrowdOfSoundsKeepsTheNearestAndLeavesRoomForMenus) {
  Studio studio{R"([sounds]
    far = { file = "sounds/300.wav", volume = 0.02, max_voices = 32 }
    near = { file = "sounds/600.wav", volume = 0.02, max_voices = 3 }
    click = { file = "sounds/1200.wav", volume = 0.005, group = "ui" })",
                R"(for i = 1, tick == 1 and 300 or 0 do
    game.play_sound("near", { position = vec(0, 0, 1) }) game.play_sound("far", { position = vec(0, 0, 15) }) end)"};
  studio.play(1);
  EXPECT_EQ(studio.audio.voices(), 32);
  studio.audio.play("near");
  const float one = Studio{"[sounds.near]\nfile = 'sounds/600.wav'\nvolume = 0.02",
                           "if tick == 1 then game.play_sound('near', { position = vec(0, 0, 1) }) end"}
                        .play(6)
                        .level(600);
  studio.audio.play("click");
  studio.play(8);
  const Take take = studio.play(6);
  EXPECT_NEAR(take.level(600) / one, 3.0f, 0.3f);
  EXPECT_GT(take.level(1200), 0.001f);
  EXPECT_EQ(studio.audio.voices(), 32);
}

TEST(Audio, VariesWithoutRepeatingOrTouchingTheWorld) {
  Studio studio{"[sounds.tap]\nfile = ['sounds/300.wav', 'sounds/600.wav', 'sounds/900.wav']\nmax_voices = 1",
                "if tick % 12 == 1 then game.play_sound('tap') end"};
  std::vector<int> heard;
  for (int i = 0; i < 12; ++i) {
    studio.play(6);
    const Take take = studio.play(6);
    heard.push_back(std::ranges::max({300, 600, 900}, {}, [&](int frequency_hz) { return take.level(frequency_hz); }));
  }
  EXPECT_EQ(std::ranges::adjacent_find(heard), heard.end());
  EXPECT_EQ(std::set(heard.begin(), heard.end()).size(), 3U);
  runtime::Session unheard = studio.game.begin();
  step(unheard, 144);
  EXPECT_EQ(unheard.world().hash(), studio.session.world().hash());
}

TEST(Audio, SpreadsThePitch) {
  Studio studio{
      "[sounds.tap]\nfile = 'short.wav'\npitch_spread = 0.2", "", "", {{"short.wav", WavFile::tone(600, 0.5).bytes()}}};
  std::set<int> lengths;
  for (int i = 0; i < 8; ++i) {
    studio.audio.play("tap");
    int frames = 0;
    for (; studio.audio.voices() > 0 && frames < 99; ++frames) studio.wait(1);
    EXPECT_NEAR(frames, 32, 7);
    lengths.insert(frames);
  }
  EXPECT_GE(lengths.size(), 4U);
}

TEST(Audio, OfANewGameHasMusicAndFootstepsAtOnce) {
  const Folder folder;
  ASSERT_EQ(folder.gambol("new g").status, 0);
  Diagnostics diagnostics;
  const runtime::Game game = runtime::open_game(folder.path() / "g", diagnostics).value();
  const auto peak_with = [&](const audio::Volumes& volumes, const input::Commands& commands) {
    runtime::Session session{game, 1};
    audio::Audio audio{game.def, audio::Output::Loopback};
    audio.set_volumes(volumes);
    Take take{std::vector<float>(2 * audio::loopback_rate_hz / 60)};
    float peak = 0.0f;
    for (int tick = 0; tick < 120; ++tick) {
      session.step(commands);
      audio.hear(session.world());
      audio.update(1.0 / 60);
      audio.render(take.samples);
      peak = std::max(peak, take.peak());
    }
    return peak;
  };
  EXPECT_GT(peak_with({}, {}), 0.05f);
  EXPECT_LT(peak_with({.music = 0.0f}, {}), inaudible);
  EXPECT_GT(peak_with({.music = 0.0f}, {.move = {0.0f, 1.0f}}), 0.05f);
}

TEST(Audio, IsNotDisturbedByAnotherThatComesAndGoes) {
  Studio studio{one_of_each_group, play_each_group};
  studio.play(8);
  const float full = studio.play(6).level(600);
  for (int i = 0; i < 2; ++i) {
    audio::Audio launcher{studio.session.game().def};
    ASSERT_TRUE(launcher.has_device());
    launcher.play_title_music();
    launcher.update(0.1);
    EXPECT_NEAR(studio.play(6).level(600), full, inaudible);
  }
  EXPECT_NEAR(studio.play(6).level(600), full, inaudible);
  EXPECT_EQ(studio.audio.voices(), 4);
}

TEST(Audio, WithNoDeviceDoesNothingAndPrintsNothing) {
  const auto play_with_no_card = [] {
    bool has_device = true;
    {
      const TestGame game{Files{{"no_cards.conf", ""}}};
      ::setenv("ALSOFT_DRIVERS", "alsa", 1);
      ::setenv("ALSA_CONFIG_PATH", "no_cards.conf", 1);
      std::filesystem::current_path(game.path());
      runtime::Session session = game.begin();
      audio::Audio audio{session.game().def};
      audio.play_title_music();
      audio.play("menu_move");
      step(session, 1);
      audio.hear(session.world());
      audio.update(0.1);
      has_device = audio.has_device();
    }
    std::fputs("still heard", stderr);
    std::_Exit(has_device ? 1 : 0);
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // A new process, since OpenAL reads its settings only once.
  EXPECT_EXIT(play_with_no_card(), ::testing::ExitedWithCode(0), "^still heard$");
}

}  // namespace
}  // namespace gambol::test
