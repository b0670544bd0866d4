#pragma once

#include "gambol/core/field_io.hpp"

namespace gambol {

/// As write_fields(), at the cost of only one of them. The table is empty if it has none of that name.
Value write_field(const FieldWalk& walk, std::string_view name);

}  // namespace gambol
