#include "scene.hpp"

#include <cmath>

#include "gambol/render/views.hpp"
#include "gambol/world/body.hpp"
#include "gui.hpp"

namespace gambol::debugger {
namespace {

constexpr float look_rad_per_point = 0.004f;
constexpr float fly_mps = 5.0f;
constexpr float pick_range_m = 2000.0f;
constexpr float sketch_reach_m = 20.0f;
constexpr float nearest_drawn_m = 0.1f;

/// One with no model still needs something to click and to see.
Bounds bounds_of(const world::World& world, Entity entity) {
  const auto* model = world.get<world::Model>(entity);
  if (model == nullptr || model->def->bounds.empty()) return {Vec3{-0.15f}, Vec3{0.15f}};
  if (!model->def->rig) return model->def->bounds;
  // A humanoid's own are of its rest pose, with the arms out.
  const float height_m = model->def->rig->height_m;
  return {Vec3{-0.2f, 0.0f, -0.2f} * height_m, Vec3{0.2f, 1.0f, 0.2f} * height_m};
}

/// Nothing if the ray misses, or starts inside.
std::optional<float> distance_to_box(const Vec3& from, const Vec3& direction, const Bounds& box) {
  const Vec3 first = (box.min - from) / direction;
  const Vec3 second = (box.max - from) / direction;
  const Vec3 enters = glm::min(first, second);
  const Vec3 leaves = glm::max(first, second);
  const float distance_m = std::max({enters.x, enters.y, enters.z});
  const bool hits = distance_m > 0.0f && distance_m <= std::min({leaves.x, leaves.y, leaves.z});
  return hits ? std::optional{distance_m} : std::nullopt;
}

/// Draws a sketch with no depth buffer: the physics scene says what is hidden, and that is drawn faintly.
class SketchPainter {
 public:
  SketchPainter(const world::World& world, const camera::View& view)
      : world_(world), eye_(view.eye()), to_view_(glm::conjugate(view.rotation())) {
    focal_length_ = size_.y / (2 * std::tan(view.fov_rad / 2));
  }

  void line(const world::Sketch::Line& line) const {
    constexpr float piece_m = 1.5f;
    const int pieces = static_cast<int>(std::clamp(glm::distance(line.from, line.to) / piece_m + 1.0f, 1.0f, 24.0f));
    const auto along = [&](int i) { return glm::mix(line.from, line.to, static_cast<float>(i) / pieces); };
    for (int i = 0; i < pieces; ++i) piece(along(i), along(i + 1), line.color);
  }

  void label(const world::Sketch::Label& label) const {
    const Vec3 seen = to_view_ * (label.position - eye_);
    if (seen.z < nearest_drawn_m) return;
    const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
    const Vec2 corner = glm::round(on_screen(seen) - Vec2{size.x / 2, size.y + 4.0f});
    const float opacity = is_hidden(label.position, 1.0f) ? 0.4f : 1.0f;
    list_.AddRectFilled({corner.x - 3, corner.y}, {corner.x + size.x + 3, corner.y + size.y},
                        packed_color({Vec3{0.0f}}, 0.7f * opacity), 3.0f);
    list_.AddText({corner.x, corner.y}, packed_color(label.color, opacity), label.text.c_str());
  }

 private:
  Vec2 on_screen(const Vec3& seen) const { return size_ / 2.0f - Vec2{seen} * (focal_length_ / seen.z); }

  bool is_hidden(const Vec3& point, float slack_m) const {
    const auto hit = world_.physics().cast_ray(eye_, point, {physics::layer_bit(physics::Layer::Camera)});
    return hit && hit->distance_m < 0.98f * glm::distance(eye_, point) - slack_m;
  }

  void piece(const Vec3& from, const Vec3& to, const Color& color) const {
    Vec3 near = to_view_ * (from - eye_);
    Vec3 far = to_view_ * (to - eye_);
    if (near.z > far.z) std::swap(near, far);
    if (far.z <= nearest_drawn_m) return;
    if (near.z < nearest_drawn_m) near = glm::mix(near, far, (nearest_drawn_m - near.z) / (far.z - near.z));
    const Vec2 first = on_screen(near);
    const Vec2 second = on_screen(far);
    const Vec2 low = glm::min(first, second);
    const Vec2 high = glm::max(first, second);
    if (high.x < 0.0f || high.y < 0.0f || low.x > size_.x || low.y > size_.y) return;
    const bool hidden = is_hidden((from + to) / 2.0f, 0.05f);
    list_.AddLine({first.x, first.y}, {second.x, second.y}, packed_color(color, hidden ? 0.16f : 0.95f),
                  hidden ? 1.0f : 1.5f);
  }

  const world::World& world_;
  Vec3 eye_;
  Quat to_view_;
  Vec2 size_ = window_size();
  float focal_length_ = 0.0f;
  ImDrawList& list_ = *ImGui::GetBackgroundDrawList();
};

}  // namespace

void fly(camera::View& view) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto axis = [&](SDL_Scancode more, SDL_Scancode less) {
    return static_cast<float>(io.KeysDown[more]) - static_cast<float>(io.KeysDown[less]);
  };
  const Vec3 eye = view.eye();
  // On the frame of the click, the pointer may have come from anywhere.
  const ImVec2 turn = ImGui::IsMouseClicked(ImGuiMouseButton_Right) ? ImVec2{} : io.MouseDelta;
  view.yaw_rad -= turn.x * look_rad_per_point;
  view.pitch_rad = std::clamp(view.pitch_rad - turn.y * look_rad_per_point, -pi / 2, pi / 2);
  view.roll_rad = 0.0f;
  const Vec3 way =
      view.rotation() * Vec3{axis(SDL_SCANCODE_A, SDL_SCANCODE_D), 0.0f, axis(SDL_SCANCODE_W, SDL_SCANCODE_S)} +
      y_axis * axis(SDL_SCANCODE_E, SDL_SCANCODE_Q);
  view.set_eye(eye + way * (fly_mps * (io.KeyShift ? 4.0f : 1.0f) * std::min(io.DeltaTime, 0.25f)));
}

camera::View view_of(const world::World& world, Entity entity, const camera::View& from) {
  const Bounds bounds = bounds_of(world, entity);
  return {.pivot = world.transform(entity).to_world(bounds.center()),
          .yaw_rad = from.yaw_rad,
          .pitch_rad = -0.45f,
          .distance_m = 2.0f + 1.5f * glm::length(bounds.size())};
}

Entity pick(const world::World& world, const camera::View& view, const Vec2& point) {
  const Vec2 slope = (window_size() - 2.0f * point) * (std::tan(view.fov_rad / 2) / window_size().y);
  const Vec3 direction = view.rotation() * glm::normalize(Vec3{slope, 1.0f});
  const auto hit = world.physics().cast_ray(view.eye(), view.eye() + direction * pick_range_m);
  Entity nearest = hit ? hit->owner : Entity{};
  float nearest_m = hit ? hit->distance_m : pick_range_m;
  for (const Entity entity : world.entities()) {
    // A body's own shape is the better judge, and a large box, such as a whole room's, would hide all that is in it.
    const auto* body = world.get<world::Body>(entity);
    const Bounds bounds = bounds_of(world, entity);
    if ((body != nullptr && body->solid) || glm::length(bounds.size()) > 8.0f) continue;
    const Transform& place = world.transform(entity);
    const auto distance_m =
        distance_to_box(place.to_local(view.eye()), glm::conjugate(place.rotation) * direction, bounds);
    if (!distance_m || *distance_m >= nearest_m) continue;
    nearest = entity;
    nearest_m = *distance_m;
  }
  return nearest;
}

std::set<std::string_view> overlay_names(const world::GameDef& game) {
  std::set<std::string_view> names;
  for (const world::Overlay* overlay : game.registry.extensions<world::Overlay>()) names.insert(overlay->name);
  return names;
}

void draw_overlays(const world::World& world, const camera::View& view, const std::set<std::string, std::less<>>& names,
                   Entity selected) {
  const Vec3 middle = view.eye() + view.forward() * (0.75f * sketch_reach_m);
  world::Sketch sketch{{middle - sketch_reach_m, middle + sketch_reach_m}};
  for (const world::Overlay* overlay : world.game().registry.extensions<world::Overlay>()) {
    if (names.contains(overlay->name)) overlay->draw(world, sketch);
  }
  std::erase_if(sketch.labels, [&](const world::Sketch::Label& label) {
    return glm::clamp(label.position, sketch.region.min, sketch.region.max) != label.position;
  });
  if (world.alive(selected)) {
    const Bounds bounds = bounds_of(world, selected);
    sketch.box(world.transform(selected), bounds, {});
    sketch.label(world.transform(selected).to_world(bounds.center()) + y_axis * (bounds.size().y / 2),
                 world.info(selected).name, {});
  }
  const SketchPainter painter{world, view};
  for (const world::Sketch::Line& line : sketch.lines) painter.line(line);
  for (const world::Sketch::Label& label : sketch.labels) painter.label(label);
}

}  // namespace gambol::debugger
