#include "cue_file.hpp"

#include <algorithm>
#include <cstdlib>

namespace gambol::story {
namespace {

std::string_view key_at(const CueFile& file, std::size_t index) {
  return index < file.lines.size() ? std::string_view{file.lines[index].key} : std::string_view{};
}

}  // namespace

Value Clause::table() const {
  Value values = Value::table();
  for (const Argument& argument : arguments) values.set(argument.blank.name, argument.value);
  return values;
}

std::vector<const Argument*> Line::arguments() const {
  std::vector<const Argument*> all;
  const auto add = [&](const Clause& clause) {
    for (const Argument& argument : clause.arguments) all.push_back(&argument);
  };
  for (const std::optional<Condition>* condition : {&guard, &trigger}) {
    if (!*condition) continue;
    for (const auto& way : (*condition)->ways) {
      for (const Condition::Test& test : way) add(test.question);
    }
  }
  if (command) add(*command);
  return all;
}

void Bookmark::visit_fields(FieldVisitor& visit) {
  visit("file", file);
  visit("index", index, non_negative);
  visit("part", part);
  visit("previous", previous);
  visit("line", line);
  visit("next", next);
}

Bookmark CueFile::mark(std::size_t index) const {
  return {id,
          static_cast<int>(index),
          lines.empty() ? "" : lines[std::min(index, lines.size() - 1)].part,
          std::string{key_at(*this, index - 1)},
          std::string{key_at(*this, index)},
          std::string{key_at(*this, index + 1)}};
}

std::size_t CueFile::find(const Bookmark& bookmark) const {
  if (bookmark.index == 0) return 0;
  // The line itself outweighs either neighbour, but not both: lines such as "wait 1" come many times over.
  constexpr int same_line = 6;
  constexpr int same_previous = 5;
  constexpr int same_next = 4;
  constexpr int same_part = 3;
  std::size_t best = 0;
  std::pair best_fit{0, 0};
  for (std::size_t index = 0; index <= lines.size(); ++index) {
    const Bookmark here = mark(index);
    const int words = (here.line == bookmark.line ? same_line : 0) +
                      (here.previous == bookmark.previous ? same_previous : 0) +
                      (here.next == bookmark.next && !here.next.empty() ? same_next : 0);
    const std::pair fit{words + (here.part == bookmark.part ? same_part : 0),
                        words > 0 ? -std::abs(here.index - bookmark.index) : 0};
    if (fit <= best_fit) continue;
    best_fit = fit;
    best = index;
  }
  return best;
}

std::size_t CueFile::find_label(std::string_view label) const {
  return static_cast<std::size_t>(std::ranges::find(lines, label, &Line::part) - lines.begin());
}

}  // namespace gambol::story
