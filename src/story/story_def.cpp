#include "story_def.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/sound/sound.hpp"

namespace gambol::story {
namespace {

using world::Linker;

struct Library {
  NameMap<CueFile> files;
  NameMap<std::vector<Blank>> scripted_blanks;  ///< Of all the forms of each of the game's commands.
};

Vocabulary vocabulary_of(const StoryDef& story, const Linker& linker) {
  Vocabulary names = vocabulary_of_files(linker);
  for (const std::string& name : story.spawned) names.things.push_back(fold_name(name));
  for (const auto& [name, room] : linker.game().rooms) {
    for (const world::Placement& placement : room.placements) names.things.push_back(fold_name(placement.name));
  }
  return names;
}

/// Gives how many there are.
template <class Extension>
std::size_t add_registered_forms(Forms& forms, const Linker& linker, Diagnostics& diagnostics) {
  const auto all = linker.game().registry.extensions<Extension>();
  for (std::size_t meaning = 0; meaning < all.size(); ++meaning) {
    for (const std::string& form : all[meaning]->forms) {
      if (const auto added = forms.add(form, meaning); !added)
        diagnostics.error({{}, fmt::format("in the form '{}', {}", form, added.error().cause), added.error().fix});
    }
  }
  return all.size();
}

std::vector<Blank> add_scripted_forms(Forms& forms, std::size_t meaning, const std::string& name, const Value& written,
                                      Diagnostics& diagnostics) {
  Value::List list = written.as<Value::List>() != nullptr ? written.items() : Value::List{written};
  if (written.is_null()) list = {fmt::format("{}", fmt::join(name_words(name), " "))};
  std::vector<Blank> blanks;
  for (const Value& item : list) {
    std::string form;
    if (!from_value(item, form, diagnostics, {.path = "form", .fallback = written.origin()})) continue;
    if (const auto added = forms.add(form, meaning)) {
      blanks.insert(blanks.end(), added->begin(), added->end());
    } else {
      diagnostics.error({written.origin(), added.error().cause, added.error().fix});
    }
  }
  return blanks;
}

Library read_library(const StoryDef& story, Linker& linker, Diagnostics& diagnostics) {
  Library library;
  Grammar grammar;
  add_registered_forms<Question>(grammar.questions, linker, diagnostics);
  std::size_t meaning = add_registered_forms<Command>(grammar.commands, linker, diagnostics);
  for (const auto& [name, command] : story.scripted)
    library.scripted_blanks[name] = add_scripted_forms(grammar.commands, meaning++, name, command.form, diagnostics);

  const Vocabulary names = vocabulary_of(story, linker);
  for (const std::string& path : linker.list("cues", ".cue")) {
    const auto source = linker.text("", path);
    const std::string id = file_id(path);
    if (source && !library.files.emplace(id, parse_cue_file(id, *source, grammar, names, diagnostics)).second)
      diagnostics.error({{source->file}, fmt::format("another cue file is already named '{}'", id), "rename one"});
  }
  return library;
}

void check_story_control(std::string_view key, const std::string& control, Linker& linker) {
  const auto& bindings = linker.game().controls.bindings;
  if (bindings.contains(control)) return;
  linker.error(key, fmt::format("no control named '{}'", control),
               suggest_name(control, keys_of(bindings), "add it to [controls.bindings]"));
}

}  // namespace

void ScriptedCommandDef::visit_fields(FieldVisitor& visit) {
  visit("form", form);
  visit("file", file);
}

const CueFile* StoryDef::find_file(std::string_view id) const {
  const auto match = files.find(id);
  return match != files.end() ? &match->second : nullptr;
}

void StoryDef::visit_fields(FieldVisitor& visit) {
  visit("commands", scripted);
  visit("spawned", spawned);
  visit("hurry_control", hurry_control);
  visit("talk_control", talk_control);
  visit("speak_control", speak_control);
}

void StoryDef::link(Linker& linker) {
  Library library = read_library(*this, linker, linker.diagnostics());
  files = std::move(library.files);
  questions = linker.game().registry.extensions<Question>();
  for (const Command* command : linker.game().registry.extensions<Command>()) commands.push_back(*command);
  const auto in_commands = linker.within("commands");
  for (const auto& [name, command] : scripted)
    commands.push_back(
        {name, {}, link_scripted_command(command.file, library.scripted_blanks[name], *in_commands->within(name))});

  if (files.empty()) return;
  if (!hurry_control.empty()) check_story_control("hurry_control", hurry_control, linker);
  check_story_control("talk_control", talk_control, linker);
  check_story_control("speak_control", speak_control, linker);
  rehearse(*this, linker);
  proofread(*this, linker);
}

void check_sound(std::string_view key, const std::string& name, Linker& linker) {
  if (name.empty()) return;
  linker.check_when_loaded(key, [name](const world::GameDef& game) -> Result<> {
    if (game.rules != nullptr && game.rules->def<sound::Sounds>() == nullptr) return {};  // The game is silent.
    return sound::find_sound(sound::sounds_of(game), name).map([](auto&& /*found*/) {});
  });
}

const StoryDef& story_of(const world::World& world) { return hud::def_of<Story>(world.game()); }

Value read_line_texts(Linker& linker) {
  const StoryDef* story = linker.prefab().def<Story>();
  if (story == nullptr) return Value::table();
  NameMap<Value> texts;
  Diagnostics reported_later;
  for (const auto& [id, file] : read_library(*story, linker, reported_later).files) {
    for_each_line(file, [&](const Line& line) {
      for (const Argument* argument : line.arguments()) {
        const auto* key = argument->value.as<std::string>();
        const bool is_text = argument->blank.kind == BlankKind::Text || argument->blank.kind == BlankKind::Speech;
        if (is_text && key != nullptr && key->starts_with(line_key_prefix))
          (texts[*key] = key->substr(line_key_prefix.size())).set_origin(line.where);
      }
    });
  }
  return Value::table({texts.begin(), texts.end()});
}

}  // namespace gambol::story
