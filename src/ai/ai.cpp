#include "gambol/ai/ai.hpp"

namespace gambol::ai {

void register_parts(world::Registry& /*registry*/) {}

}  // namespace gambol::ai
