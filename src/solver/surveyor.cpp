#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "floors.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/core/field_io.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/interact/mechanism.hpp"
#include "gambol/interact/plate.hpp"
#include "gambol/route/markings.hpp"
#include "gambol/tilt/tiltable.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/zones.hpp"
#include "reading.hpp"

namespace gambol::solver {
namespace {

constexpr float survey_margin_m = 20.0f;  // Round all that can be handled.
constexpr float max_cells_across = 240.0f;
constexpr float longest_crossing_m = 6.0f;
constexpr float deepest_drop_m = 30.0f;
constexpr int least_area_cells = 4;
constexpr int most_perch_cells = 40;

Bounds model_bounds(const world::World& world, Entity entity) {
  const auto* model = world.get<world::Model>(entity);
  return model != nullptr ? model->def->bounds : Bounds{};
}

bool lies_flat(const world::World& world, Entity entity) {
  const Vec3 size_m = model_bounds(world, entity).size();
  return std::min(size_m.x, size_m.z) > 1.5f * size_m.y;
}

bool is_landmark(const world::World& world, Entity entity) {
  return world.get<interact::Interactable>(entity) != nullptr || world.get<interact::Plate>(entity) != nullptr ||
         world.get<world::Doorway>(entity) != nullptr || world.get<world::Trigger>(entity) != nullptr ||
         world.get<tilt::Tiltable>(entity) != nullptr || is_moving_part(world, entity) || is_deck(world, entity);
}

}  // namespace

/// Floods the floor outwards from the entrance, from each landmark, and from wherever a crossing lands.
class Surveyor {
 public:
  Surveyor(world::World& world, Floors& floors)
      : world_(world), floors_(floors), cells_(floors.cells_), entrance_(world.transform(world.player()).position) {
    const character::MoverDef& mover = *world.get<character::Mover>(world.player())->def;
    capsule_ = mover.capsule;
    climb_m_ = std::max(capsule_.step_height_m, 0.95f * mover.jump_height_m);
    const NameMap<Binding> bindings = bindings_of(world.game());
    if (const auto mantle = bindings.find("mantle"); mantle != bindings.end())
      climb_m_ += static_cast<float>(mantle->second.keys["max_height_m"].number().value_or(1.7));
  }

  void run() {
    note_landmarks();
    clear_the_room();
    flood_from(entrance_);
    for (const Vec3& position : seeds_) {
      flood_from(position);
      for (const Vec3& way : compass) flood_from(position + way);
    }
    add_ladders();
    // A crossing may land on new floor, which is then looked over too.
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      for (std::size_t way = 0; way < compass.size(); ++way) {
        if (cells_[cell].next[way] < 0 && cells_[cell].barrier < 0) look_across(static_cast<int>(cell), way);
      }
    }
    describe_areas();
    choose_spots();
    choose_crossings();
  }

 private:
  using Cell = Floors::Cell;
  using Kind = Floors::Crossing::Kind;

  struct Barrier {
    Transform transform;
    Bounds bounds;
    std::string name;  ///< Of what may get out of the way.
  };
  struct Candidate {
    Kind kind;
    int from, to;
    std::size_t way;
    int length;
  };

  void note_landmarks() {
    extent_.add(entrance_);
    for (const Entity entity : world_.entities()) {
      if (!is_landmark(world_, entity) || world_.get<character::Mover>(entity) != nullptr) continue;
      seeds_.push_back(world_.transform(entity).position);
      // A player cannot see a trigger, so nothing is named after one.
      if (world_.get<world::Trigger>(entity) == nullptr)
        landmarks_.emplace_back(world_.info(entity).name, seeds_.back());
      extent_.add(world_.transform(entity).position);
    }
    extent_ = {extent_.min - survey_margin_m, extent_.max + survey_margin_m};
    floors_.cell_m_ = std::max(floors_.cell_m_, std::max(extent_.size().x, extent_.size().z) / max_cells_across);
  }

  void clear_the_room() {
    for (const route::Obstacle& obstacle : world_.all<route::Obstacle>()) {
      const Vec3 corner = horizontal(obstacle.def->size_m) / 2.0f;
      barriers_.push_back({world_.transform(obstacle.entity), {-corner, corner + y_axis * obstacle.def->size_m.y}});
    }
    for (world::Body& body : world_.all<world::Body>()) {
      const Bounds bounds = model_bounds(world_, body.entity);
      if (is_deck(world_, body.entity)) continue;
      if (is_moving_part(world_, body.entity)) {
        const auto& mechanism = *world_.get<interact::Mechanism>(body.entity);
        barriers_.push_back({mechanism.rest, bounds, world_.info(body.entity).name});
        barriers_.push_back({mechanism.rest.to_world(Transform{mechanism.def->slide_m}), bounds});
      } else if (may_give_way(world_, body.entity)) {
        barriers_.push_back({world_.transform(body.entity), bounds, world_.info(body.entity).name});
      } else if (body.def->motion != physics::Motion::Free) {
        continue;
      }
      body.set_solid(world_, false);
    }
    for (const character::Mover& mover : world_.all<character::Mover>())
      world_.teleport(mover.entity, {entrance_ + y_axis * 1e4f});
  }

  static physics::Filter solids() { return physics::blocking_characters(); }
  bool is_clear(const Vec3& from, const Vec3& to) const { return !world_.physics().cast_ray(from, to, solids()); }
  float waist_m() const { return capsule_.step_height_m + capsule_.radius_m; }

  /// A deck counts as a barrier of its own.
  int barrier_at(const physics::Hit& ground) const {
    if (is_deck(world_, ground.owner)) return static_cast<int>(barriers_.size() + ground.owner.index);
    const float margin_m = 0.55f * floors_.cell_m_;
    for (std::size_t i = 0; i < barriers_.size(); ++i) {
      const Bounds& box = barriers_[i].bounds;
      for (const float up_m : {waist_m(), 0.9f * capsule_.height_m}) {
        const Vec3 local = barriers_[i].transform.to_local(ground.position + y_axis * up_m);
        const Vec3 outside = glm::max(box.min - local, local - box.max);
        if (outside.y <= 0.0f && std::max(outside.x, outside.z) < margin_m) return static_cast<int>(i);
      }
    }
    return -1;
  }

  /// The first floor below a point, if there is room to stand on it.
  std::optional<Cell> floor_below(const Vec3& point, float depth_m) const {
    if (point.x < extent_.min.x || point.x > extent_.max.x || point.z < extent_.min.z || point.z > extent_.max.z)
      return std::nullopt;
    const auto hit = world_.physics().cast_ray(point, point - y_axis * depth_m, solids());
    if (!hit || hit->normal.y < 0.64f || hit->position.y < world_.room().fall_limit_m ||
        !is_clear(hit->position + y_axis * 0.05f, hit->position + y_axis * capsule_.height_m))
      return std::nullopt;
    return Cell{
        .position = {point.x, hit->position.y, point.z}, .barrier = barrier_at(*hit), .flat = hit->normal.y > 0.999f};
  }

  bool fits(const Cell& cell) const {
    return world_.physics()
        .overlap_sphere(cell.position + y_axis * waist_m(), 0.7f * capsule_.radius_m, solids())
        .empty();
  }

  /// Whether a rise that is more than one step is a slope or a stair.
  bool is_gradual(const Vec3& from, const Vec3& to) const {
    float height_m = from.y;
    for (const float share : {0.25f, 0.5f, 0.75f, 1.0f}) {
      const Vec3 over = horizontal(glm::mix(from, to, share)) + y_axis * (height_m + capsule_.step_height_m + 0.02f);
      const auto hit =
          world_.physics().cast_ray(over, over - y_axis * (2.0f * capsule_.step_height_m + 0.04f), solids());
      if (!hit) return false;
      height_m = hit->position.y;
    }
    return std::abs(height_m - to.y) < 0.05f;
  }

  std::optional<Cell> step_from(const Vec3& from, const Vec3& way) const {
    const Vec3 head = from + y_axis * (0.9f * capsule_.height_m);
    const Vec3 over = head + way * floors_.cell_m_;
    auto next = floor_below(over, capsule_.height_m + capsule_.step_height_m + floors_.cell_m_);
    if (!next || !is_clear(head, over)) return std::nullopt;
    if (std::abs(next->position.y - from.y) > capsule_.step_height_m && !is_gradual(from, next->position))
      return std::nullopt;
    const Vec3 waist = y_axis * waist_m();
    if (!is_clear(from + waist, next->position + waist) ||
        world_.physics().cast_sphere(from + waist, next->position + waist, 0.7f * capsule_.radius_m, solids()))
      return std::nullopt;
    return next;
  }

  int add_cell(Cell cell, int area) {
    cell.area = area;
    floors_.columns_[floors_.column_of(cell.position)].push_back(static_cast<int>(cells_.size()));
    cells_.push_back(cell);
    return static_cast<int>(cells_.size()) - 1;
  }

  void flood_from(const Vec3& point) {
    const auto [x, z] = floors_.column_of(point);
    const Vec3 middle = Vec3{static_cast<float>(x) + 0.5f, 0.0f, static_cast<float>(z) + 0.5f} * floors_.cell_m_;
    if (const auto seed = floor_below(middle + y_axis * (point.y + 0.3f), 3.0f); seed && fits(*seed)) flood(*seed);
  }

  void flood(const Cell& seed) {
    for (std::deque<Cell> seeds{seed}; !seeds.empty(); seeds.pop_front()) {
      if (floors_.cell_at(seeds.front().position, 0.1f) >= 0) continue;
      floors_.areas_.emplace_back();
      const int area = static_cast<int>(floors_.areas_.size()) - 1;
      for (int cell = add_cell(seeds.front(), area); cell < std::ssize(cells_); ++cell) spread(cell, seeds);
    }
  }

  void spread(int cell, std::deque<Cell>& seeds) {
    for (std::size_t way = 0; way < compass.size(); ++way) {
      const auto next = cells_[cell].next[way] < 0 ? step_from(cells_[cell].position, compass[way]) : std::nullopt;
      if (!next) continue;
      int known = floors_.cell_at(next->position, 0.1f);
      if (known < 0 && next->barrier != cells_[cell].barrier) {
        seeds.push_back(*next);
        continue;
      }
      if (known < 0) known = add_cell(*next, cells_[cell].area);
      cells_[cell].next[way] = known;
      cells_[known].next[(way + 2) % compass.size()] = cell;
    }
  }

  /// Follows a line out from the edge of an area, and notes each other floor that it comes to.
  void look_across(int edge, std::size_t way) {
    const Vec3 from = cells_[edge].position;
    const Vec3 low = y_axis * std::min(capsule_.step_height_m + 0.05f, 0.2f * capsule_.height_m);
    const Vec3 high = y_axis * (climb_m_ + 0.05f);
    bool has_floor = true;
    for (int length = 1; static_cast<float>(length) * floors_.cell_m_ <= longest_crossing_m; ++length) {
      const Vec3 there = from + compass[way] * (static_cast<float>(length) * floors_.cell_m_);
      const bool open = is_clear(from + low, there + low);
      if (!open && !is_clear(from + high, there + high)) return;
      const Vec3 over = there + (open ? low : high);
      has_floor = has_floor && open && !is_clear(over, there - low);
      const auto landing = floor_below(over, deepest_drop_m);
      if (!landing || !fits(*landing)) continue;
      flood(*landing);
      const float rise_m = landing->position.y - from.y;
      const bool falls = rise_m < -capsule_.step_height_m;
      const Kind kind = !open ? Kind::Rise : has_floor ? Kind::Low : falls && length <= 2 ? Kind::Drop : Kind::Gap;
      const int to = floors_.cell_at(landing->position, 0.1f);
      const Vec3 head = y_axis * (0.9f * capsule_.height_m);
      const bool has_headroom = kind == Kind::Low || kind == Kind::Rise || is_clear(from + head, there + head);
      if (has_headroom && cells_[to].area != cells_[edge].area && cells_[to].barrier < 0)
        candidates_[{cells_[edge].area, cells_[to].area}].push_back({kind, edge, to, way, length});
      if (!falls) return;
    }
  }

  void add_ladders() {
    for (const Entity entity : world_.entities()) {
      const auto height_m = definition_of(world_.game(), *world_.info(entity).prefab, "ladder")["height_m"].number();
      if (!height_m) continue;
      const Vec3 foot = world_.transform(entity).to_world(-z_axis);
      const Vec3 top = world_.transform(entity).to_world(Vec3{0.0f, static_cast<float>(*height_m), 1.0f});
      flood_from(foot);
      flood_from(top);
      floors_.crossings_.push_back({Kind::Low, foot, top});
    }
  }

  int neighbour_in_area(int cell, std::size_t way) const {
    const int next = cells_[cell].next[way];
    return next >= 0 && cells_[next].area == cells_[cell].area ? next : -1;
  }

  /// How many cells lie between each and the edge of its area.
  std::vector<int> depths() const {
    std::vector<int> depth(cells_.size(), 0);
    for (int round = 0; round < 4; ++round) {
      for (int cell = 0; cell < std::ssize(cells_); ++cell) {
        int least = depth[cell];
        for (std::size_t way = 0; way < compass.size(); ++way) {
          const int next = neighbour_in_area(cell, way);
          least = std::min(least, next >= 0 ? depth[next] : -1);
        }
        if (least == round) ++depth[cell];
      }
    }
    return depth;
  }

  /// Back from the edge, if the cell is on a step that is too high for a crate.
  std::optional<Vec3> place_on_kerb(int cell) const {
    const Cell& own = cells_[cell];
    for (std::size_t way = 0; way < compass.size() && own.flat; ++way) {
      const int below = own.next[way];
      if (below >= 0 && cells_[below].flat && own.position.y - cells_[below].position.y > 0.08f &&
          neighbour_in_area(cell, (way + 2) % compass.size()) >= 0)
        return own.position - compass[way] * (0.5f * floors_.cell_m_);
    }
    return std::nullopt;
  }

  bool is_by_a_plate_or_doorway(const Vec3& place) const {
    const auto is_by = [&](const auto& box) {
      const Vec3 outside = glm::abs(world_.transform(box.entity).to_local(place)) - box.def->size_m / 2.0f;
      return std::max({outside.x, outside.y, outside.z}) < 0.6f;
    };
    return std::ranges::any_of(world_.all<interact::Plate>(), is_by) ||
           std::ranges::any_of(world_.all<world::Doorway>(), is_by);
  }

  void describe_areas() {
    for (const Cell& cell : cells_) {
      Floors::Area& area = floors_.areas_[cell.area];
      ++area.cells;
      if (cell.barrier >= 0 && cell.barrier < std::ssize(barriers_)) area.barrier = barriers_[cell.barrier].name;
      for (const int next : cell.next) {
        if (next >= 0 && cells_[next].area != cell.area) area.neighbours.insert(cells_[next].area);
      }
    }
  }

  void choose_spots() {
    std::vector<Floors::Area>& areas = floors_.areas_;
    const bool has_crates = !world_.all<tilt::Tiltable>().empty();
    const std::vector<int> depth = depths();

    std::vector<std::tuple<bool, int, float>> best(areas.size(), {false, -1, 0.0f});
    for (int i = 0; i < std::ssize(cells_); ++i) {
      const Cell& cell = cells_[i];
      if (cell.barrier >= 0 || areas[cell.area].cells < least_area_cells || is_by_a_plate_or_doorway(cell.position))
        continue;
      const auto kerb = has_crates ? place_on_kerb(i) : std::nullopt;
      const std::tuple merit{kerb.has_value(), depth[i], -glm::distance(cell.position, entrance_)};
      if (merit <= best[cell.area]) continue;
      best[cell.area] = merit;
      areas[cell.area].spot = kerb.value_or(cell.position);
      areas[cell.area].sheltered = kerb.has_value();
    }
    for (Floors::Area& area : areas) {
      if (area.spot) area.name = name_for(*area.spot);
    }
    if (const int first = floors_.area_at(entrance_); first >= 0) {
      areas[first].spot = entrance_;
      areas[first].name = "the entrance";
      areas[first].sheltered = true;
    }
  }

  std::string name_for(const Vec3& place) const {
    const auto nearest = std::ranges::min_element(
        landmarks_, {}, [&](const auto& landmark) { return glm::distance(landmark.second, place); });
    if (nearest == landmarks_.end() || glm::distance(nearest->second, place) > 5.0f)
      return fmt::format("({})", place_text(place));
    return fmt::format("({}) near {}", place_text(place), nearest->first);
  }

  Vec3 further_in(int cell, std::size_t way, float distance_m) const {
    for (int step = 0; static_cast<float>(step) * floors_.cell_m_ < distance_m; ++step) {
      const int next = neighbour_in_area(cell, way);
      if (next < 0 || neighbour_in_area(next, way) < 0) break;
      cell = next;
    }
    return cells_[cell].position;
  }

  bool is_perch(int area) const {
    const auto leads_down = [&](const auto& pair) {
      return pair.first.first == area && std::ranges::count(pair.second, Kind::Drop, &Candidate::kind) > 0;
    };
    return floors_.areas_[area].cells <= most_perch_cells && std::ranges::any_of(candidates_, leads_down);
  }

  /// The middle one of the shortest, which are then taken away with all others in their direction.
  Candidate take_best(std::vector<Candidate>& candidates) const {
    const Candidate first = *std::ranges::min_element(candidates, {}, &Candidate::length);
    std::vector<Candidate> best;
    std::ranges::copy_if(candidates, std::back_inserter(best), [&](const Candidate& other) {
      return other.length == first.length && other.way == first.way;
    });
    std::erase_if(candidates, [&](const Candidate& other) { return other.way == first.way; });
    std::ranges::stable_sort(best, {},
                             [&](const Candidate& one) { return floors_.column_of(cells_[one.from].position); });
    return best[best.size() / 2];
  }

  /// For each pair of areas, one in each direction.
  void choose_crossings() {
    for (auto [areas, candidates] : candidates_) {
      if (!floors_.areas_[areas.first].spot || !floors_.areas_[areas.second].spot) continue;
      for (bool is_detour = is_perch(areas.second); !candidates.empty(); is_detour = true) {
        const Candidate chosen = take_best(candidates);
        const float run_up_m = chosen.kind == Kind::Gap ? longest_crossing_m : 1.0f;
        floors_.crossings_.push_back({chosen.kind, further_in(chosen.from, (chosen.way + 2) % compass.size(), run_up_m),
                                      further_in(chosen.to, chosen.way, 1.0f), is_detour});
      }
    }
  }

  world::World& world_;
  Floors& floors_;
  std::vector<Cell>& cells_;
  Vec3 entrance_;
  physics::CapsuleSettings capsule_;
  float climb_m_ = 0.0f;
  Bounds extent_;
  std::vector<std::pair<std::string, Vec3>> landmarks_;
  std::vector<Vec3> seeds_;
  std::vector<Barrier> barriers_;
  std::map<std::pair<int, int>, std::vector<Candidate>> candidates_;
};

Floors::Floors(world::World& world) { Surveyor{world, *this}.run(); }

bool is_moving_part(const world::World& world, Entity entity) {
  const auto* mechanism = world.get<interact::Mechanism>(entity);
  return mechanism != nullptr && mechanism->def->node.empty() && world.get<world::Body>(entity) != nullptr;
}

bool is_deck(const world::World& world, Entity entity) {
  const auto* body = world.get<world::Body>(entity);
  return body != nullptr && body->def->motion == physics::Motion::Driven && lies_flat(world, entity);
}

bool may_give_way(const world::World& world, Entity entity) {
  const auto* body = world.get<world::Body>(entity);
  return body != nullptr && body->def->motion == physics::Motion::Fixed && has_component(world, entity, "script") &&
         !lies_flat(world, entity);
}

}  // namespace gambol::solver
