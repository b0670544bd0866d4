#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/interact/switch.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

std::string trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  return first == std::string_view::npos ? ""
                                         : std::string{text.substr(first, text.find_last_not_of(" \t") + 1 - first)};
}

std::vector<Wire> read_wires(const Value& written, std::string_view key, world::Linker& linker) {
  std::vector<Wire> wires;
  for (const std::string& word : read_words(written, key, linker)) {
    const bool negated = lower_case(word).starts_with("not ");
    wires.push_back({negated ? trimmed(word.substr(4)) : word, negated});
    require_switch(wires.back().from, key, linker);
  }
  return wires;
}

Result<> find_switch(const world::RoomDef& room, const std::string& name) {
  const world::Placement* found = room.find(name);
  if (found != nullptr && found->prefab->def<Switch>() != nullptr) return {};
  if (found != nullptr)
    return fail({}, fmt::format("'{}' is neither on nor off, as it has no switch", name), "give it a [switch] table");
  std::vector<std::string> known;
  for (const world::Placement& placement : room.placements) {
    if (placement.prefab->def<Switch>() != nullptr) known.push_back(placement.name);
  }
  return fail({}, fmt::format("nothing in room '{}' is named '{}'", room.name, name),
              suggest_name(name, known, "wires do not leave their room"));
}

}  // namespace

std::span<const std::string_view> enum_names(Logic /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"any", "all", "none", "toggle"});
  return names;
}

std::vector<std::string> read_words(const Value& written, std::string_view key, world::Linker& linker) {
  std::vector<std::string> words;
  if (const auto* text = written.as<std::string>()) {
    for (std::size_t start = 0; start <= text->size();) {
      const std::size_t end = std::min(text->find(',', start), text->size());
      words.push_back(text->substr(start, end - start));
      start = end + 1;
    }
  } else if (!written.is_null()) {
    from_value(written, words, linker.diagnostics(), {key});
  }
  for (std::string& word : words) word = trimmed(word);
  std::erase(words, "");
  return words;
}

void require_switch(const std::string& name, std::string_view key, world::Linker& linker) {
  linker.check_where_placed(
      key, [name](const world::GameDef& /*game*/, const world::RoomDef& room) { return find_switch(room, name); });
}

bool require_own_switch(std::string_view what, world::Linker& linker) {
  if (linker.prefab().def<Switch>() != nullptr) return true;
  linker.incomplete(fmt::format("a {} works with a switch, and there is none", what), "add `switch = true`");
  return false;
}

void SwitchDef::visit_fields(FieldVisitor& visit) {
  constexpr Range time{0.0, 3600.0};
  visit("on", on);
  visit("inputs", written_inputs);
  visit("logic", logic);
  visit("delay_s", delay_s, time);
  visit("timer_s", timer_s, time);
  visit("latch", latch);
  visit("reset", written_reset);
  visit("when_on", when_on);
  visit("when_off", when_off);
}

void SwitchDef::link(world::Linker& linker) {
  inputs = read_wires(written_inputs, "inputs", linker);
  reset = read_wires(written_reset, "reset", linker);
  check_settings(when_on, "when_on", linker);
  check_settings(when_off, "when_off", linker);
}

}  // namespace gambol::interact
