#pragma once

#include <optional>
#include <span>
#include <string>

#include "gambol/core/fields.hpp"

namespace gambol::character {

/// For each use that the stock graph has, such as "walk", the clip whose name best says that it is for that:
/// "Walking_A" or "Armature|walk_loop", but not "Walk_Back".
NameMap<std::optional<std::size_t>> find_usual_clips(std::span<const std::string> clip_names);

}  // namespace gambol::character
