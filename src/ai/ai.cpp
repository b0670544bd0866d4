#include "gambol/ai/ai.hpp"

#include "companion_parts.hpp"

namespace gambol::ai {

void register_parts(world::Registry& registry) { register_companion(registry); }

}  // namespace gambol::ai
