#include <sstream>

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "running.hpp"

namespace gambol::cli {

void graph_command(const Options& options, Report& report) {
  const auto game = open_named_game(options.game, options, report);
  if (!game) return;
  const Location where{game->folder.string()};
  const world::Prefab* prefab = game->def->player;
  if (!options.name.empty()) {
    const auto match = game->def->prefabs.find(options.name);
    if (match == game->def->prefabs.end())
      return report.error({where, fmt::format("no prefab named '{}'", options.name),
                           suggest_name(options.name, game->def->prefab_names(), "check the name")});
    prefab = match->second.get();
  }
  const character::AnimatorDef* animator = prefab->def<character::Animator>();
  if (animator == nullptr || !animator->graph)
    return report.error({where, fmt::format("'{}' has no animation graph", prefab->name),
                         "name a prefab that has a model and an animator"});
  const std::string dot = animator->graph->graphviz();
  std::istringstream lines{dot};
  for (std::string line; std::getline(lines, line);) report.say(line);
  report.set("dot", dot);
}

}  // namespace gambol::cli
