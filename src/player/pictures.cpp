#include "gambol/player/pictures.hpp"

#include <cmath>

#include "gambol/hud/hud.hpp"
#include "gambol/ui/hud_view.hpp"
#include "gambol/ui/painter.hpp"

namespace gambol::player {
namespace {

constexpr float title_fov_rad = to_radians(42.0f);
constexpr float title_camera_radius_m = 0.25f;
/// Of half the picture's width. It puts the subject in the middle of what a menu on the left leaves free.
constexpr float title_shift = 0.3f;

}  // namespace

render::Image screenshot(render::Renderer& renderer, const world::World& world, int width, int height,
                         const render::RenderSettings& settings) {
  const render::Frame frame = render::capture(world);
  const input::Mapper mapper{world.game().controls};
  ui::Kit kit{world.game(), "", mapper};
  kit.canvas().begin({width, height});
  ui::HudView{renderer}.draw(kit, world, frame);
  render::Image scene = renderer.photograph(frame, width, height, settings);
  return kit.canvas().vertices().empty() ? scene : ui::Painter{}.paint_over(std::move(scene), kit.canvas());
}

render::Frame title_frame(const world::World& world, double age_s, float aspect) {
  const hud::MenusDef& menus = hud::def_of<hud::Menus>(world.game());
  const Entity named = world.find(menus.title_focus);
  const Entity focus = named ? named : world.player();
  const auto turn_deg = static_cast<float>(std::fmod(menus.title_turn_deg_per_s * age_s, 360.0));

  render::Frame frame = render::capture(world);
  frame.tick += age_s * world::ticks_per_second;  // The world stands still, but its smoke, flames and leaves need not.
  camera::View& view = frame.view = {};
  view.pivot = world.transform(focus).position + y_axis * (0.7f * hud::height_of(world, focus));
  view.yaw_rad = yaw_of(world.transform(focus).rotation) + to_radians(menus.title_yaw_deg + turn_deg);
  view.pitch_rad = to_radians(menus.title_pitch_deg);
  view.distance_m = menus.title_distance_m;
  view.fov_rad = title_fov_rad;
  const auto wall = world.physics().cast_sphere(view.pivot, view.eye(), title_camera_radius_m,
                                                {physics::layer_bit(physics::Layer::Camera), focus});
  if (wall && wall->distance_m > 0.0f) view.distance_m = wall->distance_m;

  if (menus.title_layout == hud::TitleLayout::Left) {
    const Vec3 eye = view.eye();
    view.yaw_rad += std::atan(title_shift * aspect * std::tan(view.fov_rad / 2));
    view.pivot = eye + view.forward() * view.distance_m;
  }
  return frame;
}

}  // namespace gambol::player
