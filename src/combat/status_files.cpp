#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "gambol/effects/effects.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr Range tick_or_more{tick_s / 2, seconds_range.high};

/// A file gives times in seconds, which the library counts in ticks.
struct WrittenStatus {
  stats::StatusDef& def;
  StatusTraits& traits;
  std::optional<float> duration_s;
  float every_s = 1.0f;

  void visit_fields(FieldVisitor& visit) {
    visit("tags", def.tags);
    visit("duration_s", duration_s, tick_or_more);
    visit("every_s", every_s, tick_or_more);
    visit("stacking", def.stacking);
    visit("max_stacks", def.max_stacks, {1.0, 1000.0});
    visit("modifiers", def.modifiers);
    visit("blocks", def.blocks);
    visit("cancels", def.cancels);
    traits.visit_fields(visit);
  }
};

void read_status(const Value& file, stats::StatusDef& def, StatusTraits& traits, Diagnostics& diagnostics) {
  WrittenStatus written{def, traits};
  if (!file.is_null()) from_value(file, written, diagnostics);
  if (written.duration_s) def.duration_ticks = world::to_ticks(*written.duration_s);
  if (traits.damage == 0.0f && traits.restore.empty()) return;
  def.period_ticks = world::to_ticks(written.every_s);
  if (def.duration_ticks && def.period_ticks > def.duration_ticks)
    diagnostics.error(
        {file["duration_s"].origin(), "it would end before its first period had passed", "set a shorter every_s"});
}

std::vector<std::string> damage_words_of(const CombatDef& rules, const world::GameDef& game) {
  std::vector<std::string> words = rules.damage_tags;
  for (const auto& [name, status] : rules.statuses) {
    words.push_back(name);
    words.insert(words.end(), status.tags.begin(), status.tags.end());
  }
  for (const auto& [id, prefab] : game.prefabs) {
    add_ability_words(*prefab, words);
    add_projectile_words(*prefab, words);
    add_collectible_words(*prefab, words);
    for (const DamageWords* more : game.registry.extensions<DamageWords>()) more->add(*prefab, words);
  }
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

/// Checks the names in one status's file, once every status is known.
class StatusChecker {
 public:
  StatusChecker(const CombatDef& rules, world::Linker& linker) : rules_(rules), linker_(linker) {
    for (const std::string& path : linker.list("icons", ".png")) icons_.push_back(Path{path}.stem().string());
  }

  void check(const Value& file) {
    for (const auto& [stat_name, modifier] : file["modifiers"].members()) {
      report(modifier, rules_.find_stat(stat_name));
      check_words(modifier["only"], &CombatDef::find_damage_word);
      check_only(stat_name, modifier["only"]);
    }
    for (const auto& [pool, amount] : file["restore"].members()) report(amount, rules_.find_pool(pool));
    for (const char* key : {"blocks", "cancels"}) check_words(file[key], &CombatDef::find_status_or_tag);
    if (const std::string* icon = name_in(file["icon"]))
      report(file["icon"], find_among("icon", *icon, icons_, fmt::format("add icons/{}.png", *icon)));
    const effects::EffectsDef* particles = linker_.prefab().def<effects::Effects>();
    if (const std::string* effect = name_in(file["effect"]); effect != nullptr && particles != nullptr) {
      report(file["effect"],
             find_among("effect", *effect, keys_of(particles->library), fmt::format("add effects/{}.toml", *effect)));
    }
  }

 private:
  static const std::string* name_in(const Value& value) {
    return value != Value{""} ? value.as<std::string>() : nullptr;
  }

  void check_words(const Value& list, Finder finder) {
    for (const Value& item : list.items()) {
      if (const auto* word = item.as<std::string>()) report(list, (rules_.*finder)(*word));
    }
  }

  void check_only(const std::string& stat_name, const Value& only) {
    const std::array of_damage{stats::damage_dealt, stats::damage_taken, stats::armor};
    if (only.items().empty() || std::ranges::count(of_damage, stat_name) > 0 || !rules_.find_stat(stat_name)) return;
    report(only, fail({}, fmt::format("`only` picks kinds of damage, and {} has nothing to do with those", stat_name),
                      "remove it"));
  }

  void report(const Value& culprit, const Result<>& found) {
    if (!found) linker_.diagnostics().error({culprit.origin(), found.error().cause, found.error().fix});
  }

  const CombatDef& rules_;
  world::Linker& linker_;
  std::vector<std::string> icons_;
};

}  // namespace

void StatusTraits::visit_fields(FieldVisitor& visit) {
  visit("damage", damage, non_negative);
  visit("restore", restore, non_negative);
  visit("stops", stops);
  visit("hides", hides);
  visit("good", good);
  visit("icon", icon);
  visit("color", color);
  visit("opacity", opacity, zero_to_one);
  visit("effect", effect);
  visit("effect_offset_m", effect_offset_m, world::level_extent);
}

void load_statuses(CombatDef& rules, world::Linker& linker) {
  std::vector<Value> files;
  for (const std::string& path : linker.list("statuses", ".toml")) {
    const Value& file = files.emplace_back(linker.toml("", path));
    const std::string name = Path{path}.stem().string();
    if (rules.statuses.contains(name)) {
      linker.diagnostics().error(
          {file.origin(), fmt::format("another status is already named '{}'", name), "rename one of the files"});
    }
    read_status(file, rules.statuses[name], rules.traits[name], linker.diagnostics());
  }
  rules.damage_words = damage_words_of(rules, linker.game());
  StatusChecker checker{rules, linker};
  for (const Value& file : files) checker.check(file);
}

void visit_status_keys(FieldVisitor& visit) {
  stats::StatusDef def;
  StatusTraits traits;
  WrittenStatus{def, traits}.visit_fields(visit);
}

}  // namespace gambol::combat
