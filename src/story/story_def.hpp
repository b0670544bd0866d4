#pragma once

#include <string>
#include <vector>

#include "cue_file.hpp"
#include "gambol/story/commands.hpp"

namespace gambol::story {

/// A command that a game writes in Lua.
struct ScriptedCommandDef {
  Value form;  ///< One, or a list.
  std::string file;

  void visit_fields(FieldVisitor& visit);
};

/// The `[story]` table of game.toml, and every cue file.
struct StoryDef {
  NameMap<ScriptedCommandDef> scripted;
  std::vector<std::string> spawned;  ///< Names that no level has, because scripts spawn them.
  std::string hurry_control = "interact";
  std::string talk_control = "interact";
  std::string speak_control = "interact";

  // Set by link().
  std::vector<Command> commands;  ///< The registry's, then the game's own.
  std::vector<const Question*> questions;
  NameMap<CueFile> files;

  /// Null if there is none.
  const CueFile* find_file(std::string_view id) const;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Story : world::Component<StoryDef> {
  static constexpr std::string_view name = "story";
};

const StoryDef& story_of(const world::World& world);

/// For a key that may name a sound.
void check_sound(std::string_view key, const std::string& name, world::Linker& linker);

/// Every line that is spoken or shown, for hud::TextSource.
Value read_line_texts(world::Linker& linker);

/// Gives Command::make, or nothing after reporting why not.
std::function<std::unique_ptr<Cue>()> link_scripted_command(const std::string& file, std::span<const Blank> blanks,
                                                            world::Linker& linker);

/// Follows each character from file to file and from room to room, and reports what a line needs and would not find.
void rehearse(const StoryDef& story, world::Linker& linker);

/// Warns of values and signals that look misspelt, and of lines that a translation has left out.
void proofread(const StoryDef& story, world::Linker& linker);

}  // namespace gambol::story
