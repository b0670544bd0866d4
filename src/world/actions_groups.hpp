#pragma once

#include "actions_performer.hpp"

/// The kinds of action with which data builds on others: `sequence`, `parallel`, `timeout` and `wait`.
namespace gambol::world {

void register_action_groups(Registry& registry);

/// Finds each group's steps, and reports circles and wrong arguments. Every entry must be linked already.
void link_groups(const ActionsDef& def, Linker& linker);

/// Empty unless it is a group.
std::span<Performer* const> steps_of(const Action& action);

}  // namespace gambol::world
