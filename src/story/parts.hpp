#pragma once

#include <string_view>

#include "gambol/hud/text.hpp"
#include "gambol/story/commands.hpp"

namespace gambol::story {

/// The commands that steer the reading of a file, which a rehearsal follows. Only a file's own reader can do them.
namespace flow {
inline constexpr std::string_view skip = "skip";
inline constexpr std::string_view read = "read";
inline constexpr std::string_view stop = "stop_reading";
inline constexpr std::string_view leave = "leave";
inline constexpr std::string_view vanish = "leave_for_good";
inline constexpr std::string_view set_room = "set_room";
inline constexpr std::string_view set_spawn = "set_spawn";
inline constexpr std::string_view set_file = "set_file";
}  // namespace flow

inline constexpr std::string_view send_signal_command = "signal";

/// One of `game.state`, or a Measure. Null if it has never been set.
Value named_value(const world::World& world, Entity reader, const std::string& name);

/// The names of the values that a text shows.
std::vector<std::string> placeholders_of(const hud::TextDef& tables, const std::string& key);
/// The text in one of a line's blanks, with those values as they are now.
hud::Phrase phrase_of(const CueContext& context, std::string_view blank);

void register_reader(world::Registry& registry);
void register_stage(world::Registry& registry);
void register_speaker(world::Registry& registry);
void register_speech(world::Registry& registry);
void register_flow_commands(world::Registry& registry);
void register_waits(world::Registry& registry);
void register_values(world::Registry& registry);
void register_wounds(world::Registry& registry);
void register_movement_commands(world::Registry& registry);
void register_handling_commands(world::Registry& registry);
void register_staging_commands(world::Registry& registry);
void register_attention(world::Registry& registry);
void register_performance(world::Registry& registry);

}  // namespace gambol::story
