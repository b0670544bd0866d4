#pragma once

#include <sstream>
#include <string>
#include <vector>

namespace gambol::test {

struct CodeBlock {
  std::string language, text;

  std::string first_line() const { return text.substr(0, text.find('\n')); }
  std::string other_lines() const { return text.substr(text.find('\n') + 1); }
};

inline std::vector<CodeBlock> code_blocks(const std::string& markdown) {
  std::vector<CodeBlock> blocks;
  std::istringstream lines{markdown};
  bool inside = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      inside = !inside;
      if (inside) blocks.push_back({line.substr(3)});
    } else if (inside) {
      blocks.back().text += line + "\n";
    }
  }
  return blocks;
}

}  // namespace gambol::test
