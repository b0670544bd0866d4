#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "gambol/content/toml.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// Markup in printf, fmt, XML, JSON, Graphviz, ImGui and the shell.
const std::string awkward_name = R"(a"b'c %s%n {0} <b>&amp; \N ## $(id))";

Files game_with_awkward_names() {
  const std::string name = content::toml_string(awkward_name);
  return TestGame::with_level(fmt::format("[[prop]]\nprefab = 'crate'\nname = {}\nposition = [2, 0, 2]\n", name),
                              {{"game.toml", fmt::format("title = {}\nscript = 'a.lua'", name)},
                               {"a.lua", fmt::format(R"(return {{ on_room_entered = function()
          print([[{0}]] .. "\27[2J\u{{9b}}2J")
          game.send([[{0}]], {{ [ [[{0}]] ] = 1 }})
        end }})",
                                                     awkward_name)},
                               {"playtests/" + awkward_name + ".lua",
                                fmt::format(R"(wait(0.1) expect(false, [[{}]] .. "\1\u{{ffff}}"))", awkward_name)}});
}

TEST(AwkwardName, StaysTextInJsonAndOnTheTerminal) {
  const TestGame game{game_with_awkward_names()};
  const Output output = game.gambol("run . --ticks 2 --events .events --record .replay");
  EXPECT_THAT(output.err, HasSubstr(awkward_name + R"(\x1b[2J\x9b2J)"));
  const std::vector<Json> events = game.read_json_lines(".events");
  EXPECT_EQ(std::ranges::count_if(events, [](const Json& event) { return event.value("entity", "") == awkward_name; }),
            1);
  const auto sent = std::ranges::find_if(events, [](const Json& event) { return event.contains(awkward_name); });
  ASSERT_NE(sent, events.end());
  EXPECT_EQ((*sent)["type"], awkward_name);
  EXPECT_EQ(game.gambol("replay .replay --json --show " + quote(awkward_name)).json()["shown"][awkward_name]["name"],
            awkward_name);
}

TEST(AwkwardName, StaysTextInJunit) {
  const TestGame game{game_with_awkward_names()};
  EXPECT_EQ(game.gambol("test . --junit .report").status, 1);
  const Output read = game.shell(R"(python3 -c '
import xml.etree.ElementTree as xml
case = xml.parse(".report").find("testsuite/testcase")
print(case.get("classname"), case.get("name"), case.find("failure").get("message"), sep="\n")')");
  EXPECT_THAT(read.out, testing::StartsWith(fmt::format("{0}\n{0}\n", awkward_name))) << read.err;
  EXPECT_THAT(read.out.substr(std::min(read.out.size(), 2 * awkward_name.size())), HasSubstr(awkward_name));
}

}  // namespace
}  // namespace gambol::test
