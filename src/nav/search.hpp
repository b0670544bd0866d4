#pragma once

#include <unordered_set>

#include "tiles.hpp"

namespace gambol::nav {

/// A* over polygons and links.
///
/// Detour's own search cannot bake tiles as it comes to them, takes only links between neighbouring tiles, and breaks
/// ties by the order in which tiles were added.
class Search {
 public:
  struct Step {
    Spot entry;                  ///< Where it comes into a polygon.
    const Link* link = nullptr;  ///< How, unless over an edge.
    Vec3 exit{0.0f};             ///< Where it left the last polygon for that link.
  };
  struct Found {
    recycling::Vector<Step> steps;  ///< From the start. Never empty.
    Vec3 end{0.0f};                 ///< In the last one's polygon.
    bool reaches_goal = false;
  };

  /// What to do if the goal itself is cut off, but several places are near enough to it.
  enum class Choice : std::uint8_t { Nearest, Handiest };

  explicit Search(Tiles& tiles) : tiles_(tiles) {}

  /// `goal` is the spot at the request's goal, if there is one.
  Found run(const Request& request, const Spot& start, const std::optional<Spot>& goal, Choice choice);

  /// The spot on which an agent is, or next to which it is.
  std::optional<Spot> locate_agent(const Vec3& soles) const;
  /// How far off the mesh a place may be where an agent can still stand.
  float slack_m() const { return tiles_.agent.radius_m + tiles_.grid.cell_m / 2; }

 private:
  struct Node {
    Step step;
    std::size_t parent = 0;
    float cost = 0.0f;
    float estimate = 0.0f;  ///< Of the whole way to the goal.
    bool closed = false;
    bool no_way_back = false;
  };

  void offer(std::size_t parent, const Step& step, float cost);
  void expand(std::size_t index);
  /// The spot at a link's end, if that is in or beside this polygon.
  std::optional<Spot> end_in(dtPolyRef polygon, const Vec3& end) const;
  /// Takes one step of a flood backward from the goal. False once that has shown the goal to be cut off.
  bool flood_from_goal();
  bool is_at_goal(const Spot& spot) const;
  bool may_be_at_goal(std::size_t index) const;
  Spot nearest_in(std::size_t index) const;
  Found nearest_found(Choice choice) const;
  Found found_at(std::size_t index, const Vec3& end, bool reaches_goal) const;

  Tiles& tiles_;
  const Request* request_ = nullptr;
  std::vector<Node> nodes_;
  std::unordered_map<dtPolyRef, std::size_t, std::hash<dtPolyRef>, std::equal_to<>,
                     detail::RecyclingAllocator<std::pair<const dtPolyRef, std::size_t>>>
      node_of_;
  std::vector<std::pair<float, std::size_t>> open_;  // A heap of estimates. Ties go to the node found first.
  std::vector<Portal> portals_;
  recycling::Vector<dtPolyRef> flood_front_;
  std::unordered_set<dtPolyRef, std::hash<dtPolyRef>, std::equal_to<>, detail::RecyclingAllocator<dtPolyRef>> flooded_;
  bool flood_has_met_ = false;
};

}  // namespace gambol::nav
