#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gambol/core/fields.hpp"

namespace gambol::stats {

enum class Operation : std::uint8_t { Start, Add, Multiply, AtLeast };
std::span<const std::string_view> enum_names(Operation /*unused*/);

struct Step {
  Operation operation = Operation::Start;
  float operand = 0.0f;
  std::string cause;    ///< A status, a bonus, a stat or an ability.
  float result = 0.0f;  ///< So far.

  void visit_fields(FieldVisitor& visit);
};

/// A number, with the steps that led to it. It does the arithmetic itself, so the two cannot disagree.
class Explanation {
 public:
  Explanation(float start, std::string cause);

  /// A step that would change nothing is left out.
  void add(float operand, std::string cause);
  void multiply(float operand, std::string cause);
  void at_least(float operand, std::string cause);

  float result() const { return steps_.back().result; }
  std::span<const Step> steps() const { return steps_; }
  /// To be read from left to right: "15 (sword) x 2 (frozen) - 5 (armor) = 25".
  std::string text() const;

 private:
  std::vector<Step> steps_;
};

}  // namespace gambol::stats
