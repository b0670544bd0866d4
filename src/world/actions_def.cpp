#include "actions_def.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "actions_groups.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/controls.hpp"

namespace gambol::world {
namespace {

/// Blender exports a tick box as a number.
bool is_switch(const Value& value, bool position) { return value == Value{position} || value.number() == position; }

const Registry::ActionKind* read_kind(const std::string& name, const Value& table, Linker& linker) {
  std::string kind = name;
  const Value* given = table.find("kind");
  if (given != nullptr && !from_value(*given, kind, linker.diagnostics(), {"kind"})) return nullptr;
  const auto& kinds = linker.game().registry.action_kinds();
  if (const auto match = std::ranges::find(kinds, kind, &Registry::ActionKind::name); match != kinds.end())
    return &*match;
  const std::vector<std::string> known = names_of(kinds);
  linker.error("kind", fmt::format("no kind of action is named '{}'", kind),
               given != nullptr || closest_name(kind, known) ? suggest_name(kind, known, "see docs/actions.md")
                                                             : "add its `kind`, such as kind = \"script\"");
  return nullptr;
}

std::optional<ActionDef> read_entry(const std::string& name, const Value& table, Linker& linker) {
  const Registry::ActionKind* kind = read_kind(name, table, linker);
  if (kind == nullptr) return std::nullopt;
  ActionDef entry{name, *kind, kind->make_settings()};
  if (is_switch(table, true)) return entry;
  FieldList fields{[&](FieldVisitor& visit) {
    entry.visit_fields(visit);
    kind->visit_settings(entry.settings.get(), visit);
  }};
  const bool sound = from_value(table, fields, linker.diagnostics(), {"actions." + name});
  entry.control = link_control(entry.control_name, "control", linker);
  if (sound && table.find("mode") != nullptr && table.find("control") == nullptr && entry.mode != ActionMode::Auto)
    linker.error("mode", fmt::format("action '{}' has a mode, but no control", name), "name its `control`");
  return entry;
}

/// A rule may name a kind that this prefab lacks, so that a base prefab can speak of moves that others switch on.
void check_rule(const ActionsDef& def, std::string_view key, std::span<const std::string> names, Linker& linker) {
  std::vector<std::string> known = keys_of(def.tables);
  for (const Registry::ActionKind& kind : linker.game().registry.action_kinds()) {
    if (!def.tables.contains(kind.name)) known.emplace_back(kind.name);
  }
  for (const std::string& name : names) {
    if (std::ranges::find(known, name) != known.end()) continue;
    linker.error(key, fmt::format("no action named '{}'", name), suggest_name(name, known, "add it to [actions]"));
  }
}

}  // namespace

void ActionDef::visit_fields(FieldVisitor& visit) {
  Value read_already;
  visit("kind", read_already);
  visit("control", control_name);
  visit("mode", mode);
  visit("locked", locked);
  rules.visit_fields(visit);
}

std::span<const std::string_view> enum_names(ActionMode /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"press", "hold", "toggle", "while_held", "auto"});
  return names;
}

void ActionsDef::link(Linker& linker) {
  for (const auto& [name, table] : tables) {
    if (is_switch(table, false)) continue;
    if (auto entry = read_entry(name, table, *linker.within(name))) entries.push_back(std::move(*entry));
  }
  for (const ActionDef& entry : entries) {
    const auto own = linker.within(entry.name);
    check_rule(*this, "blocks", entry.rules.blocks, *own);
    check_rule(*this, "cancels", entry.rules.cancels, *own);
    entry.kind.link_settings(entry.settings.get(), *own);
  }
  has_automatic = std::ranges::count(entries, ActionMode::Auto, &ActionDef::mode) > 0;
  gates = linker.game().registry.extensions<ActionGate>();
  link_groups(*this, linker);
}

const ActionDef* ActionsDef::find(std::string_view name) const {
  const auto match = std::ranges::find(entries, name, &ActionDef::name);
  return match != entries.end() ? &*match : nullptr;
}

}  // namespace gambol::world
