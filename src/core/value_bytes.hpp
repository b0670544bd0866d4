#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "gambol/core/value.hpp"

namespace gambol {

inline constexpr std::size_t max_parsed_values = 30'000'000;

template <class Number>
void append_raw(std::string& bytes, Number number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// Takes a number off the front of `bytes`. False if there are too few.
template <class Number>
bool take_raw(std::string_view& bytes, Number& number) {
  if (bytes.size() < sizeof number) return false;
  std::memcpy(&number, bytes.data(), sizeof number);
  bytes.remove_prefix(sizeof number);
  return true;
}

/// The binary form of a value, which docs/formats.md describes. Equal values give equal bytes.
void append_value(std::string& bytes, const Value& value);

/// Nothing if `bytes` is not exactly one well-formed value.
std::optional<Value> parse_value(std::string_view bytes);

}  // namespace gambol
