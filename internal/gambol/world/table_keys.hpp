#pragma once

#include <string>

#include "gambol/core/field_io.hpp"

namespace gambol::world {

/// The field list of a table that is no component's Def: a kind of file, or a table that a Def keeps as a Value and
/// reads on linking. A mechanic gives it to Registry::add_extension, so that editors can complete it.
struct TableKeys {
  std::string name;
  FieldWalk walk;    ///< Visits the fields of a new table, which has its defaults.
  std::string kind;  ///< If set, these are the keys that only a table with this `kind` has.

  template <class T>
  static TableKeys of(std::string name) {
    return {std::move(name), [](FieldVisitor& visit) { T{}.visit_fields(visit); }};
  }
};

}  // namespace gambol::world
