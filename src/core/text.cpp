#include "gambol/core/text.hpp"

namespace gambol {
namespace {

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The length of the UTF-8 character that `text` starts with, or 0 if it is malformed.
std::size_t character_length(std::string_view text) {
  const unsigned lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  std::size_t length = 2;
  if (lead >= 0xE0) length = lead >= 0xF0 ? 4 : 3;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  unsigned code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    const unsigned next = static_cast<unsigned char>(text[i]);
    if ((next & 0xC0U) != 0x80) return 0;
    code = code << 6U | (next & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return overlong || surrogate || code > 0x10FFFF ? 0 : length;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string result{text};
  for (char& c : result) {
    if (is_upper(c)) c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::vector<std::string> name_words(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (std::size_t i = 0; i < name.size(); previous = name[i++]) {
    const char c = name[i];
    if (!is_upper(c) && !is_lower(c) && !is_digit(c)) continue;
    const bool after_letter = is_upper(previous) || is_lower(previous);
    const bool starts_capitalised_word =
        is_upper(c) && (is_lower(previous) || (i + 1 < name.size() && is_lower(name[i + 1])));
    const bool continues = is_digit(c) ? is_digit(previous) : after_letter && !starts_capitalised_word;
    if (!continues) words.emplace_back();
    words.back() += lower_case(name.substr(i, 1));
  }
  return words;
}

std::string valid_utf8(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    result += length == 0 ? "\uFFFD" : text.substr(0, length);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return result;
}

}  // namespace gambol
