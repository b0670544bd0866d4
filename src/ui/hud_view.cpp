#include "gambol/ui/hud_view.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/render/views.hpp"
#include "widgets.hpp"

namespace gambol::ui {
namespace {

constexpr float screen_margin = 26.0f;
constexpr float stack_gap = 10.0f;
constexpr float narrowest_stack = 480.0f;
constexpr float usual_text_share = 0.3f;  // These two are of the screen's height.
constexpr float tallest_stack_share = 0.65f;
constexpr float headroom_m = 0.12f;
constexpr float popup_rise_pt_per_s = 55.0f;
constexpr std::size_t most_portraits = 64;

/// The top left corner that puts a box inside `area`, as near as can be to `wanted`.
Vec2 keep_inside(const Vec2& wanted, const Vec2& size, const Rect& area) {
  return glm::max(glm::min(wanted, area.max - size), area.min);
}

/// Puts boxes at places in the world.
class Floaters {
 public:
  Floaters(Canvas& canvas, WidgetBoxes& boxes, const world::World& world, const render::Frame& frame)
      : canvas_(canvas), boxes_(boxes), world_(world), frame_(frame), area_(Rect{{}, canvas.size()}.grown(-8.0f)) {}

  void draw(const hud::Widget& widget) {
    const float width = area_.size().x;
    if (widget.over) return stack(widget.over, on_screen(top_of(widget.over)), boxes_.make(widget, width, 0.5f));
    for (const hud::Notice& notice : widget.notices) {
      if (!notice.over && !notice.position) continue;
      const Vec3 place = notice.over ? top_of(notice.over) : *notice.position;
      std::optional<Vec2> point = on_screen(place);
      if (notice.kind == hud::NoticeKind::Marker) {
        draw_marker(widget, notice, place, point);
      } else if (notice.kind == hud::NoticeKind::Bubble) {
        stack(notice.over, point, boxes_.bubble(widget, notice, width));
      } else if (notice.kind == hud::NoticeKind::Prompt) {
        // What can be used must be seen to be, even when the camera has its back to it.
        stack(notice.over, point.value_or(canvas_.size() * Vec2{0.5f, 0.75f}), boxes_.prompt(widget, notice, width));
      } else if (point) {
        point->y -= static_cast<float>(world_.tick() - notice.began_tick) * world::tick_s * popup_rise_pt_per_s;
        stack({}, point, boxes_.popup(widget, notice, width));
      }
    }
  }

 private:
  Vec3 top_of(Entity entity) const {
    const auto model = std::ranges::find(frame_.models, entity, &render::Frame::Model::entity);
    const Transform& transform = model != frame_.models.end() ? model->transform : world_.transform(entity);
    return transform.position + y_axis * (hud::height_of(world_, entity) + headroom_m);
  }

  std::optional<Vec2> on_screen(const Vec3& place) const {
    const auto point = render::project(frame_.view, canvas_.size(), place);
    return point && Rect{{}, canvas_.size()}.contains(*point) ? point : std::nullopt;
  }

  /// Above whatever floats over the same entity already.
  void stack(Entity over, const std::optional<Vec2>& point, const Box& box) {
    if (!point) return;
    const float taken = over ? std::exchange(heights_[over], heights_[over] + box.size.y + 4.0f) : 0.0f;
    box.draw(keep_inside(*point - Vec2{box.size.x / 2, box.size.y + taken}, box.size, area_));
  }

  void draw_marker(const hud::Widget& widget, const hud::Notice& notice, const Vec3& place,
                   const std::optional<Vec2>& point) {
    const Vec3 foot = notice.over ? world_.transform(notice.over).position : place;
    const float distance_m = glm::distance(foot, world_.transform(world_.player()).position);
    if (point) return stack(notice.over, point, boxes_.marker(widget, notice, distance_m, std::nullopt));

    // It goes round an ellipse, which keeps it out of the corners, where the rest of the HUD is. Behind counts as down.
    const Vec3 seen = glm::conjugate(frame_.view.rotation()) * (place - frame_.view.eye());
    const float angle_rad = std::atan2(seen.z < 0.0f ? -seen.z : -seen.y, -seen.x);
    const Box box = boxes_.marker(widget, notice, distance_m, angle_rad);
    const Vec2 reach = (area_.size() - box.size) * Vec2{0.5f, 0.36f};
    box.draw(area_.center() + Vec2{std::cos(angle_rad), std::sin(angle_rad)} * reach - box.size / 2.0f);
  }

  Canvas& canvas_;
  WidgetBoxes& boxes_;
  const world::World& world_;
  const render::Frame& frame_;
  Rect area_;
  std::map<Entity, float> heights_;
};

Box nudged(Box box, const Vec2& offset) {
  return {box.size, [offset, draw = std::move(box.draw)](const Vec2& corner) { draw(corner + offset); }};
}

/// All that is at one anchor. If that is too tall, its longest texts are made smaller.
Box make_stack(WidgetBoxes& boxes, std::span<const hud::Widget> widgets, hud::Anchor anchor, const Vec2& room,
               float align) {
  Box stack;
  for (const float share : {usual_text_share, 0.2f, 0.12f, 0.07f}) {
    boxes.limit_text(share);
    std::vector<Box> parts;
    for (const hud::Widget& widget : widgets) {
      if (widget.def->anchor == anchor && !widget.over)
        parts.push_back(nudged(boxes.make(widget, room.x, align), widget.def->offset_pt));
    }
    stack = column(std::move(parts), stack_gap, align);
    if (stack.size.y <= room.y * tallest_stack_share) break;
  }
  return stack;
}

/// Draws the three stacks of the top, the middle or the bottom: the two at the sides, and then the one between them.
void draw_band(Canvas& canvas, WidgetBoxes& boxes, std::span<const hud::Widget> widgets, int band) {
  const Rect area = Rect{{}, canvas.size()}.grown(-screen_margin);
  std::vector<Rect> taken;
  float between = area.size().x;
  for (const int side : {0, 2, 1}) {
    const Vec2 align = Vec2{side, band} / 2.0f;
    const Vec2 room{side == 1 && between >= narrowest_stack ? between : area.size().x, area.size().y};
    const Box stack = make_stack(boxes, widgets, static_cast<hud::Anchor>(3 * band + side), room, align.x);
    if (stack.empty()) continue;
    between = std::min(between, area.size().x - 2 * (stack.size.x + stack_gap));

    // In a narrow window, one that would run into another moves clear of it, away from their edge.
    Vec2 corner = area.min + (area.size() - stack.size) * align;
    for (const Rect& other : taken) {
      if (band == 1 || corner.x >= other.max.x || corner.x + stack.size.x <= other.min.x) continue;
      corner.y = band == 0 ? std::max(corner.y, other.max.y + stack_gap)
                           : std::min(corner.y, other.min.y - stack_gap - stack.size.y);
    }
    stack.draw(keep_inside(corner, stack.size, area));
    taken.push_back(Rect::at(corner, stack.size));
  }
}

}  // namespace

void HudView::draw(Kit& kit, const world::World& world, const render::Frame& frame) {
  const std::vector<hud::Widget> widgets = hud::read_hud(world);
  WidgetBoxes boxes{kit, world.tick(), [&](Entity entity, int side_px) { return portrait(world, entity, side_px); }};
  boxes.limit_text(usual_text_share);
  Floaters floaters{kit.canvas(), boxes, world, frame};
  // What is said, and what can be done, will not be there for long, and so goes on top.
  const auto draw_floaters = [&](bool on_top) {
    for (const hud::Widget& widget : widgets) {
      const hud::ElementKind kind = widget.def->kind;
      if (on_top == (kind == hud::ElementKind::Bubbles || kind == hud::ElementKind::Prompts))
        kit.canvas().with_opacity(1.0f - world.fade(), [&] { floaters.draw(widget); });
    }
  };
  draw_floaters(false);
  for (const int band : {0, 1, 2}) draw_band(kit.canvas(), boxes, widgets, band);
  draw_floaters(true);
}

Picture HudView::portrait(const world::World& world, Entity entity, int side_px) {
  auto model = render::capture_model(world, entity);
  if (!model || side_px < 1) return nullptr;
  if (portraits_.size() > most_portraits) portraits_.clear();
  // In coarse steps, so that a colour which a script fades does not ask for a new picture on each frame.
  const glm::ivec3 tint{glm::round(glm::min(model->color, 4.0f) * 8.0f)};
  Picture& picture = portraits_[{model->def, {tint.r, tint.g, tint.b}, side_px}];
  if (picture) return picture;
  const int taken_px = std::min(2 * side_px, 1024);
  return picture = std::make_shared<const render::Image>(
             renderer_.portrait(*model, render::portrait_view(*model), taken_px, taken_px));
}

}  // namespace gambol::ui
