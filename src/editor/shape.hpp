#pragma once

#include <string>
#include <vector>

#include "gambol/core/field_io.hpp"

namespace gambol::editor {

/// What a field list says of one field, or of a whole table.
struct Shape {
  enum class Kind : std::uint8_t { Any, Flag, Integer, Floats, Choice, Text, Color, Entity, List, Table };

  std::string name;
  Kind kind = Kind::Any;
  Value usual;            ///< Its default. Null if it has none, and for a table.
  Range range;            ///< Of an integer, or of each float.
  std::size_t count = 1;  ///< Of floats.
  std::vector<std::string> choices;
  std::vector<Shape> members;  ///< In the order of the list.
  std::vector<Shape> each;     ///< None or one: what a list holds, or a table whose keys are data.
};

/// Adds an item to each list and map that it meets, to see what they hold, so `walk` must visit a scratch object.
/// A table that is more than `max_depth` fields down counts as Any, since a type may hold its like.
Shape shape_of(const FieldWalk& walk, std::size_t max_depth = 16);

/// For a walk that visits fields, and has not begun their table.
Shape shape_of_fields(const FieldWalk& fields);

}  // namespace gambol::editor
