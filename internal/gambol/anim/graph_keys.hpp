#pragma once

#include "gambol/core/fields.hpp"

namespace gambol::anim {

/// Visits the keys that GraphDef::link() reads, with their defaults.
void visit_graph_keys(FieldVisitor& visit);

}  // namespace gambol::anim
