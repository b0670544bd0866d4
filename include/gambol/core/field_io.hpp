#pragma once

#include <functional>
#include <string_view>

#include "gambol/core/error.hpp"
#include "gambol/core/fields.hpp"

/// Turning whatever has a field list into a Value and back, with every range checked.
namespace gambol {

using FieldWalk = std::function<void(FieldVisitor&)>;

/// What to do with a key that no field has.
enum class UnknownKeys {
  Report,  ///< An author's typing slip.
  Ignore,  ///< A save from before the field was removed.
};

struct ReadOptions {
  std::string_view path;  ///< What messages call the whole value: "mover" gives "mover.height_m".
  UnknownKeys unknown_keys = UnknownKeys::Report;
  Location fallback;  ///< For errors in values that have no origin of their own.
};

/// The fields that `walk` visits, by name.
Value write_fields(const FieldWalk& walk);

/// Sets the fields that `walk` visits from `source`. A field that is absent, or wrong, keeps its value.
/// Every fault goes to `diagnostics`. Returns whether there was none.
bool read_fields(const Value& source, const FieldWalk& walk, Diagnostics& diagnostics, const ReadOptions& options = {});

template <class T>
Value to_value(const T& object) {
  return write_fields([&](FieldVisitor& visit) { show_fields(visit, object); });
}

template <class T>
bool from_value(const Value& source, T& object, Diagnostics& diagnostics, const ReadOptions& options = {}) {
  return read_fields(
      source, [&](FieldVisitor& visit) { visit.walk(object); }, diagnostics, options);
}

/// As above, for callers that need only the first fault.
template <class T>
Result<> from_value(const Value& source, T& object, const ReadOptions& options = {}) {
  Diagnostics diagnostics;
  if (from_value(source, object, diagnostics, options)) return {};
  return fail(diagnostics.errors().front());
}

/// Makes a field list from a lambda, for fields that have no struct of their own.
template <class List>
struct FieldList {
  List list;
  void visit_fields(FieldVisitor& visit) { list(visit); }
};
template <class List>
FieldList(List) -> FieldList<List>;

}  // namespace gambol
