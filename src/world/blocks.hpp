#pragma once

#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"

namespace gambol::world {

/// The mesh of a block-out shape, or null after reporting why not.
std::shared_ptr<const ModelAsset> make_block(const ModelDef& def, Linker& linker);

}  // namespace gambol::world
