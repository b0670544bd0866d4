#include "gambol/ai/cone_sensor.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/combat/names.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/guns/flashlight.hpp"
#include "gambol/guns/shooter.hpp"
#include "gambol/guns/weapon.hpp"
#include "gambol/hud/reading.hpp"
#include "gambol/runtime/playtests.hpp"
#include "gambol/sound/soundscape.hpp"
#include "gambol/world/actions.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

Path armoury_path() { return source_path("tests/games/armoury"); }

runtime::Session begin_armoury() { return begin_test_game("armoury"); }

const guns::Shooter& players_gear(const world::World& world) { return *world.get<guns::Shooter>(world.player()); }

void start_for_player(world::World& world, const char* action) {
  ASSERT_TRUE(world::start_action(world, world.player(), action)) << action;
}

class ArmouryPlaytest : public ::testing::TestWithParam<std::string> {};

TEST_P(ArmouryPlaytest, PassesAndGoesOnFromASave) { expect_pass_with_restores(begin_armoury(), GetParam(), 13); }

INSTANTIATE_TEST_SUITE_P(, ArmouryPlaytest, ::testing::ValuesIn(runtime::playtest_names(armoury_path())),
                         [](const auto& test) { return test.param; });

TEST(Armoury, KeepsBothHandsOnTheShotgunAndItsBarrelOnTheMarkWhileWalking) {
  runtime::Session session = begin_armoury();
  world::World& world = session.world();
  step(session, 1);
  start_for_player(world, "switch_weapon");
  start_for_player(world, "aim");
  step(session, 80);
  for (int tick = 0; tick < 120; ++tick) {
    step(session, 1, {.move = {0.7f, 0.7f}, .look_rad = {0.004f, 0.008f}});
    const guns::Shooter& shooter = players_gear(world);
    const Transform& gun = world.transform(shooter.weapon);
    const Vec3 support = gun.to_world(world.get<guns::Weapon>(shooter.weapon)->def->support_m);
    EXPECT_CLOSE(character::socket_transform(world, world.player(), "right_hand")->position, gun.position, 1e-4f);
    EXPECT_CLOSE(character::socket_transform(world, world.player(), "left_hand")->position, support, 0.01f);
    EXPECT_CLOSE(gun.rotation * z_axis, glm::normalize(shooter.aim_point - gun.position), 0.03f);
  }
}

TEST(Armoury, PlaysASoundForTheSwitchAndOneForEachGun) {
  runtime::Session session = begin_armoury();
  sound::Soundscape soundscape;
  std::vector<const sound::SoundDef*> heard;
  for (const char* action : {"fire", "switch_weapon", "fire"}) {
    step(session, 1, {.look_rad = {0.0f, 0.5f}});
    start_for_player(session.world(), action);
    for (int tick = 0; tick < 50; ++tick) {
      step(session, 1);
      soundscape.hear(session.world());
      for (const sound::Sounding& shot : soundscape.one_shots()) heard.push_back(shot.sound);
    }
  }
  const auto& sounds = sound::sounds_of(session.world().game());
  std::erase(heard, &sounds.at("step"));
  EXPECT_THAT(heard, ElementsAre(&sounds.at("revolver"), &sounds.at("switch_weapon"), &sounds.at("shotgun")));
}

TEST(Armoury, ShowsRoundsAndBatteryOnTheHud) {
  runtime::Session session = begin_armoury();
  step(session, 1);
  start_for_player(session.world(), "fire");
  start_for_player(session.world(), "focus");
  step(session, 60);
  const std::vector<hud::Widget> widgets = hud::read_hud(session.world());
  const auto with_icon = [&](const char* name) { return *std::ranges::find(widgets, name, &hud::Widget::icon); };
  EXPECT_EQ(with_icon("bullet").value, 5);
  EXPECT_EQ(with_icon("bullet").max, 6);
  EXPECT_NEAR(with_icon("battery").value, 90, 0.01);
}

TEST(Armoury, GoesOnWhenGearIsDestroyedInTheMiddleOfEachAction) {
  for (const char* action : {"fire", "reload", "switch_weapon", "focus"}) {
    runtime::Session session = begin_armoury();
    world::World& world = session.world();
    step(session, 1);
    world.get<guns::Weapon>(players_gear(world).weapon)->rounds = 1;
    start_for_player(world, action);
    step(session, 2);
    for (const Entity weapon : std::vector{players_gear(world).weapons}) world.destroy(weapon);
    world.destroy(players_gear(world).flashlight);
    step(session, 60);
    EXPECT_FALSE(world.failure()) << action;
    EXPECT_FALSE(world::is_doing(world, world.player(), action)) << action;
    EXPECT_THAT(players_gear(world).weapons, IsEmpty());
  }
}

TEST(Armoury, NeitherMakesNorLosesARoundAtAMonkeysHands) {
  runtime::Session session = begin_armoury();
  world::World& world = session.world();
  const input::ControlsDef& controls = world.game().controls;
  Random random{7};
  int fired = 0;
  for (int tick = 0; tick < 3000; ++tick) {
    input::Commands commands;
    for (const char* control : {"fire", "reload", "dodge", "switch_weapon", "aim", "focus"})
      commands.pressed |= random.chance(0.012) ? controls.bit(control) : 0;
    step(session, 1, commands);
    fired += static_cast<int>(std::ranges::count(world.events(), "fired", &world::Event::type));
    const stats::Sheet& sheet = *combat::sheet_of(world, world.player());
    int left = static_cast<int>(sheet.held("bullets") + sheet.held("shells"));
    for (const Entity weapon : players_gear(world).weapons) left += world.get<guns::Weapon>(weapon)->rounds;
    ASSERT_EQ(left + fired, 24 + 12 + 6 + 4) << "at tick " << tick;
  }
  EXPECT_GT(fired, 10);
}

TEST(RayDirections, LieOnTheConeEvenlySpacedWithTheMiddleFirst) {
  const std::vector<Vec3> edge = ai::ray_directions({7, 1.0f}, 40.0f);
  const std::vector<Vec3> inner = ai::ray_directions({4, 0.5f}, 40.0f);
  ASSERT_EQ(edge.size(), 8U);
  ASSERT_EQ(inner.size(), 5U);
  EXPECT_EQ(edge[0], z_axis);
  EXPECT_EQ(inner[0], z_axis);
  for (std::size_t i = 1; i < edge.size(); ++i) {
    EXPECT_NEAR(edge[i].z, std::cos(to_radians(20.0f)), 1e-5f);
    EXPECT_NEAR(glm::distance(edge[i], edge[i % 7 + 1]), glm::distance(edge[1], edge[2]), 1e-5f);
  }
  for (std::size_t i = 1; i < inner.size(); ++i) EXPECT_NEAR(inner[i].z, std::cos(to_radians(10.0f)), 1e-5f);
  EXPECT_EQ(ai::ray_directions({3, 1.0f, false}, 40.0f).size(), 3U);
}

class ConeSensorOnSentry : public ::testing::Test {
 protected:
  ConeSensorOnSentry() { step(session_, 2); }
  ai::ConeSensor& sensor() { return *world_.get<ai::ConeSensor>(sentry_); }

  runtime::Session session_ = begin_armoury();
  world::World& world_ = session_.world();
  Entity sentry_ = combat::spawn_prefab(world_, "sentry", {{8.0f, 0.0f, 0.0f}});
  Entity prey_ = [this] {
    const Entity prey = combat::spawn_prefab(world_, "dummy", {{8.0f, 0.0f, 5.0f}});
    world_.set_tag(prey, "player", true);
    return prey;
  }();
};

TEST_F(ConeSensorOnSentry, ClearsAListOnlyWhenItsSetIsCastAgain) {
  EXPECT_THAT(sensor().hits, ElementsAre(prey_));
  world_.teleport(prey_, {{0.0f, 0.0f, -9.0f}});
  step(session_, 1);
  EXPECT_EQ(sensor().lists[0].size() + sensor().lists[1].size(), 1U);
  EXPECT_THAT(sensor().hits, ElementsAre(prey_));
  step(session_, 1);
  EXPECT_THAT(sensor().hits, IsEmpty());
}

TEST_F(ConeSensorOnSentry, LetsWhatIsListedVanish) {
  world_.destroy(prey_);
  step(session_, 1);
  EXPECT_NE(sensor().find(prey_), nullptr);
  EXPECT_THAT(sensor().hits, IsEmpty());
  EXPECT_EQ(reload(session_).world().hash(), world_.hash());
}

TEST_F(ConeSensorOnSentry, DrawsEveryRayWhileAskedTo) {
  const auto rays_drawn = [&] {
    step(session_, 2);
    const Vec3 apex = world_.transform(sentry_).position + 1.5f * y_axis;
    return std::ranges::count(effects::effects_of(world_)->lines, apex, &effects::DebugLine::from);
  };
  EXPECT_EQ(rays_drawn(), 0);
  sensor().show_rays = true;
  EXPECT_EQ(rays_drawn(), 13);
  sensor().enabled = false;
  EXPECT_EQ(rays_drawn(), 0);
  EXPECT_THAT(sensor().hits, IsEmpty());
}

}  // namespace
}  // namespace gambol::test
