#pragma once

#include "gambol/world/actions.hpp"
#include "support/support.hpp"

namespace gambol::test {

/// A game whose player has the given `actions`, from line 3 of its prefab, and no others. It has a control `use`.
inline Files with_actions(const std::string& actions, Files files = {}) {
  files.try_emplace("game.toml", "[controls.bindings]\nuse = [\"e\"]\n");
  files["prefabs/player.toml"] = "mover = true\n[actions]\n" + actions;
  return files;
}

/// Steps, and gives what was heard of actions and of `print`, such as "began wave" or "ended wave: stopped".
inline std::vector<std::string> action_log(runtime::Session& session, int ticks = 1,
                                           const input::Commands& commands = {}) {
  std::vector<std::string> log;
  for (int tick = 0; tick < ticks; ++tick) {
    session.step(commands);
    for (const auto& [type, fields] : session.world().events()) {
      if (type == "printed") log.push_back(*fields["text"].as<std::string>());
      if (!type.starts_with("action_")) continue;
      log.push_back(type.substr(type.find('_') + 1) + " " + *fields["action"].as<std::string>());
      if (const auto* reason = fields["reason"].as<std::string>()) log.back() += ": " + *reason;
    }
  }
  if (const auto& failure = session.world().failure()) log.push_back(failure->text());
  return log;
}

}  // namespace gambol::test
