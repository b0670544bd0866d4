#pragma once

#include <array>
#include <span>
#include <string_view>

namespace gambol::input {

/// The two controls that make up one axis of Commands.
struct Axis {
  std::string_view more;
  std::string_view less;
};

inline constexpr Axis move_x{"right", "left"};
inline constexpr Axis move_y{"forward", "back"};
inline constexpr Axis look_x{"look_right", "look_left"};
inline constexpr Axis look_y{"look_up", "look_down"};
inline constexpr Axis zoom_axis{"zoom_in", "zoom_out"};

/// Empty if there is no such group. They come in the order of W, A, S and D.
inline std::span<const std::string_view> controls_in_group(std::string_view group) {
  static constexpr std::array move{move_y.more, move_x.less, move_y.less, move_x.more};
  static constexpr std::array look{look_y.more, look_x.less, look_y.less, look_x.more};
  static constexpr std::array zoom{zoom_axis.more, zoom_axis.less};
  if (group == "move") return move;
  if (group == "look") return look;
  if (group == "zoom") return zoom;
  return {};
}

}  // namespace gambol::input
