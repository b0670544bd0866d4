#pragma once

#include <nlohmann/json.hpp>

#include "gambol/core/value.hpp"

namespace gambol::editor {

/// It keeps keys in the order of their field list, which is the order for people to read them in.
using Json = nlohmann::ordered_json;

/// Real numbers are taken to be floats, so that 0.1f comes out as 0.1. A table's null members are left out.
Json json_of(const Value& value);

/// A file's name need not be UTF-8, and is then given with replacement characters.
std::string file_text(const Json& json);

}  // namespace gambol::editor
