#pragma once

#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"

namespace gambol::world {

/// The definition's asset with its `roles` and `clips` applied. Prefabs that ask for the same share one.
/// On an error it reports that, and gives the asset as it is.
std::shared_ptr<const ModelAsset> with_roles_and_clips(const ModelDef& def, Linker& linker);

}  // namespace gambol::world
