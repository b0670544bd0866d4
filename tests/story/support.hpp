#pragma once

#include "gambol/input/commands.hpp"
#include "support/support.hpp"

namespace gambol::test {

/// A village whose baker, five metres from the player, reads `cues`. `entries` go straight after the baker's own.
/// There is a second room, the mill, with a bench.
inline Files village(const std::string& cues, const std::string& entries = "", Files files = {}) {
  files.emplace("game.toml", "start_room = 'main'\n");
  files.emplace("cues/baker.cue", cues);
  files.emplace("levels/mill.toml", flat_level + "[[marker]]\nname = 'bench'\nposition = [3, 0, 6]\nyaw_deg = 90\n");
  const std::string places = R"(
    [[marker]]
    name = "old_well"
    position = [4, 0, 5]
    [[prop]]
    name = "baker"
    prefab = "npc"
    position = [0, 0, 5]
    cues.file = "baker"
  )";
  return TestGame::with_level(places + entries, std::move(files));
}

/// Helpers for a playtest.
inline const std::string village_lua = R"(
  local function said(who)
    local words = {}
    for _, word in ipairs(events("word", who and { entity = who })) do words[#words + 1] = word.text end
    return table.concat(words, " ")
  end
  local function wait_for_end(who)
    wait_until(function() return not game.cue_line(who or "baker").line end, "the end of the file", 60)
  end
  local function expect_no_failure() expect_equal(events("cue_failed"), {}) end
)";

inline std::string play_village(const Files& files, const std::string& lua) {
  return TestGame{files}.play(village_lua + lua);
}

/// The words that are spoken in so many ticks, with a space after each.
inline std::string hear_words(runtime::Session& session, int ticks, const input::Commands& commands = {}) {
  std::string words;
  for (int tick = 0; tick < ticks; ++tick) {
    session.step(commands);
    for (const world::Event& event : session.world().events()) {
      if (event.type == "word") words += *event.fields["text"].as<std::string>() + " ";
    }
  }
  EXPECT_FALSE(session.world().failure()) << session.world().failure()->text();
  return words;
}

/// Stops on arriving, before anyone there has had a tick.
inline void visit_room(runtime::Session& session, const std::string& room) {
  ASSERT_TRUE(session.world().travel(room, "spawn"));
  do {
    session.step({});
  } while (std::ranges::count(session.world().events(), "room_entered", &world::Event::type) == 0);
}

}  // namespace gambol::test
