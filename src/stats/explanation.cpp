#include "gambol/stats/explanation.hpp"

#include <cmath>

#include <fmt/format.h>

#include "limits.hpp"

namespace gambol::stats {
namespace {

std::string operation_text(const Step& step) {
  switch (step.operation) {
    case Operation::Add: return fmt::format(" {} {:g}", step.operand < 0.0f ? '-' : '+', std::abs(step.operand));
    case Operation::Multiply: return fmt::format(" x {:g}", step.operand);
    case Operation::AtLeast: return fmt::format(", at least {:g}", step.operand);
    case Operation::Start: break;
  }
  return fmt::format("{:g}", step.operand);
}

}  // namespace

std::span<const std::string_view> enum_names(Operation /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"start", "add", "multiply", "at_least"});
  return names;
}

void Step::visit_fields(FieldVisitor& visit) {
  visit("operation", operation);
  visit("operand", operand);
  visit("cause", cause);
  visit("result", result);
}

Explanation::Explanation(float start, std::string cause) : steps_{{Operation::Start, start, std::move(cause), start}} {}

void Explanation::add(float operand, std::string cause) {
  if (operand != 0.0f) steps_.push_back({Operation::Add, operand, std::move(cause), bounded(result() + operand)});
}

void Explanation::multiply(float operand, std::string cause) {
  if (operand != 1.0f) steps_.push_back({Operation::Multiply, operand, std::move(cause), bounded(result() * operand)});
}

void Explanation::at_least(float operand, std::string cause) {
  if (result() < operand) steps_.push_back({Operation::AtLeast, operand, std::move(cause), operand});
}

std::string Explanation::text() const {
  std::string words;
  for (const Step& step : steps_) words += operation_text(step) + (step.cause.empty() ? "" : " (" + step.cause + ")");
  return fmt::format("{} = {:g}", words, result());
}

}  // namespace gambol::stats
