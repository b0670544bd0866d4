#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "pages.hpp"

namespace gambol::player {
namespace {

using input::Device;

/// Moving first, and the camera, which few people change, last.
std::vector<std::string> controls_in_order(const input::ControlsDef& controls) {
  constexpr auto first = std::to_array<std::string_view>({"forward", "back", "left", "right", "jump", "sprint"});
  const input::ControlBits camera = controls.bits("look") | controls.bits("zoom");
  std::vector<std::string> names = keys_of(controls.bindings);
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    return std::pair{(controls.bit(name) & camera) != 0, std::ranges::find(first, name) - first.begin()};
  });
  return names;
}

std::string control_names(const Shell& shell, const auto& controls) {
  std::vector<std::string> names;
  names.reserve(controls.size());
  for (const std::string& control : controls) names.push_back(shell.words(name_text(shell.game(), "control", control)));
  return fmt::format("{}", fmt::join(names, ", "));
}

void bind_heard_button(Shell& shell, const std::string& control, input::Button heard) {
  const auto bind = [&shell, control, heard](input::OnConflict on_conflict) {
    return [&shell, control, heard, on_conflict] {
      shell.close();
      shell.mapper().bindings().rebind(control, heard, on_conflict);
      shell.change_settings();
    };
  };
  const std::vector<std::string> others = shell.mapper().bindings().conflicts(control, heard);
  if (others.empty()) return bind(input::OnConflict::Share)();

  const auto cancel = [&shell] { shell.close(); };
  shell.close();
  shell.open(
      fixed({.layout = ui::Page::Layout::Dialog,
             .heading = {"bindings.in_use"},
             .body = {"bindings.used_by", Value::table({{"controls", control_names(shell, others)}})},
             .items = {button({"bindings.swap"}, bind(input::OnConflict::Swap)),
                       button({"bindings.share"}, bind(input::OnConflict::Share)), button({"menu.cancel"}, cancel)},
             .back = cancel}));
}

void listen_for_button(Shell& shell, const std::string& control, Device device) {
  shell.open(fixed({.layout = ui::Page::Layout::Dialog,
                    .heading = name_text(shell.game(), "control", control),
                    .body = {device == Device::Pad ? "bindings.press_pad" : "bindings.press_key"},
                    .each_frame = [&shell, control] {
                      if (const auto heard = shell.mapper().take_heard())
                        return bind_heard_button(shell, control, *heard);
                      if (!shell.mapper().listening()) shell.close();
                    }}));
  shell.mapper().listen(device);
}

ui::Item binding_item(Shell& shell, const std::string& control) {
  const input::Bindings& bindings = shell.mapper().bindings();
  ui::Item item{
      .kind = ui::Item::Kind::Binding,
      .label = name_text(shell.game(), "control", control),
      .choose = [&shell, control](int device) { listen_for_button(shell, control, static_cast<Device>(device)); }};
  std::set<std::string> others;
  for (const Device device : {Device::Keyboard, Device::Pad}) {
    const std::vector<std::string> conflicts = bindings.conflicts(control, device);
    item.bound[static_cast<std::size_t>(device)] = {bindings.button(control, device), !conflicts.empty()};
    others.insert(conflicts.begin(), conflicts.end());
  }
  if (!others.empty()) item.warning = {"bindings.conflict", Value::table({{"controls", control_names(shell, others)}})};
  return item;
}

}  // namespace

void open_bindings(Shell& shell) {
  const auto reset = [&shell] {
    shell.confirm({"bindings.reset_question"}, {"bindings.reset_detail"}, {"bindings.reset"}, [&shell] {
      shell.mapper().bindings().reset();
      shell.change_settings();
    });
  };
  shell.open([&shell, reset] {
    ui::Page page{.heading = {"bindings.heading"}, .back = [&shell] { shell.close(); }};
    for (const std::string& control : controls_in_order(shell.game().controls))
      page.items.push_back(binding_item(shell, control));
    page.items.push_back(button({"bindings.reset"}, reset));
    return page;
  });
}

}  // namespace gambol::player
