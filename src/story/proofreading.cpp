#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/hud/theme.hpp"
#include "parts.hpp"
#include "story_def.hpp"

namespace gambol::story {
namespace {

/// Where each name is first used.
using Uses = NameMap<Location>;

class Proofreader {
 public:
  Proofreader(const StoryDef& story, world::Linker& linker)
      : text_(hud::def_of<hud::Text>(&linker.prefab())), diagnostics_(linker.diagnostics()) {
    for (const auto& [id, file] : story.files) {
      for_each_line(file, [&](const Line& line) {
        note(line, line.command && story.commands[line.command->meaning].name == send_signal_command);
      });
    }
    for (const std::string& path : linker.list("scripts", ".lua")) {
      if (const auto script = linker.text("", path)) scripts_ += fold_case(script->bytes);
    }
  }

  void check_values() {
    for (const auto& [name, where] : read_) {
      if (set_.contains(name) || name.starts_with(measure_prefix) || scripts_mention(name)) continue;
      diagnostics_.warning({where, fmt::format("nothing sets the value '{}'", name),
                            suggest_name(name, keys_of(set_), fmt::format("add a line like: set {} to yes", name))});
    }
    const std::vector<std::string> own{"room", "spawn_point", "next_cue_file", "next_file"};
    for (const auto& [name, where] : set_) {
      auto meant = closest_name(name, own);
      if (!meant || read_.contains(name) || scripts_mention(name)) continue;
      std::ranges::replace(*meant, '_', ' ');
      diagnostics_.warning({where, fmt::format("nothing reads the value '{}'", name),
                            fmt::format("did you mean 'set my {} to'?", *meant)});
    }
  }

  /// Any event is a signal, so one that no file sends is suspect only if it is close to one that is sent.
  void check_signals() {
    for (const auto& [name, where] : awaited_) {
      const auto meant = closest_name(name, keys_of(sent_));
      if (!meant || sent_.contains(name) || scripts_mention(name)) continue;
      diagnostics_.warning(
          {where, fmt::format("nothing sends the signal '{}'", name), fmt::format("did you mean '{}'?", *meant)});
    }
  }

  /// Only in a language that has some of the lines.
  void check_translations() {
    for (const auto& [language, table] : text_.tables) {
      const auto first = table.lower_bound(line_key_prefix);
      if (first == table.end() || !first->first.starts_with(line_key_prefix)) continue;
      for (const auto& [key, where] : texts_) {
        if (table.contains(key) || !key.starts_with(line_key_prefix)) continue;
        diagnostics_.warning(
            {where, fmt::format("this line has no translation into '{}'", language),
             fmt::format("add \"{}\" under [lines] in text/{}.toml", key.substr(line_key_prefix.size()), language)});
      }
    }
  }

 private:
  void note(const Line& line, bool sends) {
    for (const Argument* argument : line.arguments()) {
      const auto* name = argument->value.as<std::string>();
      const BlankKind kind = argument->blank.kind;
      if (name == nullptr) continue;
      if (kind == BlankKind::Variable) set_.emplace(*name, line.where);
      if (kind == BlankKind::Quantity) read_.emplace(*name, line.where);
      if (kind == BlankKind::Signal) (sends ? sent_ : awaited_).emplace(*name, line.where);
      if (kind != BlankKind::Text && kind != BlankKind::Speech) continue;
      texts_.emplace(*name, line.where);
      for (const std::string& value : placeholders_of(text_, *name)) read_.emplace(fold_name(value), line.where);
    }
  }

  bool scripts_mention(const std::string& name) const {
    const auto is_in_name = [&](std::size_t at) {
      return at < scripts_.size() && (scripts_[at] == '_' || (scripts_[at] >= 'a' && scripts_[at] <= 'z'));
    };
    for (std::size_t at = scripts_.find(name); at != std::string::npos; at = scripts_.find(name, at + 1)) {
      if (!is_in_name(at - 1) && !is_in_name(at + name.size())) return true;
    }
    return false;
  }

  const hud::TextDef& text_;
  Diagnostics& diagnostics_;
  Uses set_, read_, sent_, awaited_, texts_;
  std::string scripts_;
};

}  // namespace

void proofread(const StoryDef& story, world::Linker& linker) {
  Proofreader proofreader{story, linker};
  proofreader.check_values();
  proofreader.check_signals();
  proofreader.check_translations();
}

}  // namespace gambol::story
