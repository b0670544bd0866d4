#include "gambol/story/story.hpp"

namespace gambol::story {

void register_parts(world::Registry& /*registry*/) {}

}  // namespace gambol::story
