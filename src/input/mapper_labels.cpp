#include <algorithm>

#include "axes.hpp"
#include "gambol/input/mapper.hpp"

namespace gambol::input {
namespace {

/// "Left Stick" for "Left Stick Up" and its fellows, "WASD" for four single keys, and otherwise all of them.
std::string label_for_several(const std::vector<std::string>& labels) {
  const auto stem = [](const std::string& label) { return label.substr(0, label.rfind(' ')); };
  if (std::ranges::all_of(labels, [&](const std::string& label) { return stem(label) == stem(labels.front()); }))
    return labels.size() > 1 ? stem(labels.front()) : labels.front();

  const auto is_one_letter = [](const std::string& label) {
    return std::ranges::count_if(label, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }) == 1;
  };
  const char* separator = std::ranges::all_of(labels, is_one_letter) ? "" : "/";
  std::string joined;
  for (const std::string& label : labels) joined.append(joined.empty() ? "" : separator).append(label);
  return joined;
}

}  // namespace

std::string Mapper::label(std::string_view name) const {
  std::vector<std::string> labels;
  for (const std::string_view control :
       controls().bindings.contains(name) ? std::span<const std::string_view>{&name, 1} : controls_in_group(name)) {
    if (const auto button = bindings_.button(control, device_)) labels.push_back(labels_.of(*button));
  }
  return labels.empty() ? "" : label_for_several(labels);
}

std::string Mapper::label(MenuControl control) const {
  const std::vector<Button>& buttons = controls().menu.buttons(control);
  const auto first = std::ranges::find(buttons, device_, device_of);
  return first != buttons.end() ? labels_.of(*first) : "";
}

}  // namespace gambol::input
