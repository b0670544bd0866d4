#include <filesystem>

#include "gambol/ai/companion.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

TEST(Hotel, TakesAClickThatFallsBetweenTwoTicks) {
  Diagnostics diagnostics;
  runtime::Session session{runtime::open_game(source_path("games/companion"), diagnostics).value(), 1};
  const world::World& world = session.world();
  step(session, 5);
  const input::ControlBits send = world.game().controls.bit("send");
  step(session, 1, {.pressed = send, .released = send});
  EXPECT_EQ(world.get<ai::Companion>(world.find("pim"))->orders.at(0).kind, ai::OrderKind::MoveTo);
}

/// Something that the game teaches, and the edit to the player's prefab that takes it away.
struct HotelLesson {
  const char* name;
  const char* line;
  const char* instead;
};

class HotelWalkthrough : public ::testing::TestWithParam<HotelLesson> {};

TEST_P(HotelWalkthrough, FailsWithout) {
  const HotelLesson& lesson = GetParam();
  const Folder folder;
  std::filesystem::copy(source_path("games/companion"), folder.path(), std::filesystem::copy_options::recursive);
  std::string ada = folder.read("prefabs/ada.toml");
  const std::size_t start = ada.find(lesson.line);
  ASSERT_NE(start, std::string::npos);
  folder.write({{"prefabs/ada.toml", ada.replace(start, std::string_view{lesson.line}.size(), lesson.instead)}});

  const Output output = folder.gambol("test . walkthrough");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.out, HasSubstr("0 passed, 1 failed")) << output.err;
}

INSTANTIATE_TEST_SUITE_P(, HotelWalkthrough,
                         ::testing::Values(HotelLesson{"using", "[actions]", "[actions]\nuse.control = \"\""},
                                           HotelLesson{"sending", "control = \"send\", mode = \"hold\", ", ""},
                                           HotelLesson{"calling", "control = \"call\", ", ""},
                                           HotelLesson{"queueing", "aims = true, queue_control = \"queue\"",
                                                       "aims = true"},
                                           HotelLesson{"cancelling", "control = \"stay\"", ""},
                                           HotelLesson{"running", "sprint_speed_mps = 3.6", "sprint_speed_mps = 1.9"},
                                           HotelLesson{"holding_hands", "control = \"hand\", mode = \"toggle\"", ""}),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace gambol::test
