#include "filmstrip.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/procedural_body.hpp"
#include "gambol/core/files.hpp"
#include "gambol/player/window.hpp"

namespace gambol::cli {
namespace {

constexpr int picture_width = 240;
constexpr int picture_height = 320;
constexpr int most_columns = 8;

camera::View front_view(const world::World& world, Entity subject) {
  const auto* model = world.get<world::Model>(subject);
  const Vec3 size_m = model != nullptr ? model->def->bounds.size() : Vec3{1.0f};
  const float extent_m =
      model != nullptr && model->def->rig ? model->def->rig->height_m : std::max({size_m.x, size_m.y, size_m.z});
  const Transform place = character::character_space(world, subject);
  return {.pivot = place.position + y_axis * (0.5f * extent_m),
          .yaw_rad = yaw_of(place.rotation) + pi,
          .pitch_rad = -0.08f,
          .distance_m = 2.0f * extent_m,
          .fov_rad = 0.66f};
}

}  // namespace

void Filmstrip::after_tick(const world::World& world) {
  if (options_.file.empty() || world.tick() % options_.every_ticks != 0) return;
  const Entity subject = world.find(options_.subject);
  if (!subject) return;
  frames_.emplace_back(render::capture(world)).view = front_view(world, subject);
  if (std::ssize(frames_) > options_.frames) frames_.pop_front();
}

void Filmstrip::write(const world::World& world, Report& report) const {
  if (options_.file.empty()) return;
  if (frames_.empty()) {
    std::vector<std::string> names;
    for (const Entity entity : world.entities()) names.push_back(world.info(entity).name);
    return report.error({{options_.file},
                         fmt::format("no tick showed an entity named '{}'", options_.subject),
                         world.find(options_.subject) ? "run for more ticks"
                                                      : suggest_name(options_.subject, names, "check the name")});
  }
  const auto window = player::Window::open_off_screen();
  if (!report.accept(window, options_.file)) return;

  const auto count = static_cast<int>(frames_.size());
  const int columns = std::min(count, most_columns);
  const int rows_an_angle = (count + columns - 1) / columns;
  render::Image strip{columns * picture_width,
                      rows_an_angle * static_cast<int>(options_.angles_deg.size()) * picture_height};
  strip.pixels.resize(std::size_t{4} * strip.width * strip.height);
  for (int first_row = 0; const float angle_deg : options_.angles_deg) {
    for (int i = 0; i < count; ++i) {
      render::Frame frame = frames_[i];
      frame.view.yaw_rad -= to_radians(angle_deg);
      strip.paste((*window)->renderer().photograph(frame, picture_width, picture_height, {.shadow_px = 1024}),
                  i % columns * picture_width, (first_row + i / columns) * picture_height);
    }
    first_row += rows_an_angle;
  }
  report.accept(write_bytes(options_.file, strip.to_png()));
}

}  // namespace gambol::cli
