#include "gambol/anim/graph.hpp"

#include "gambol/content/toml.hpp"
#include "gambol/core/field_io.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using anim::Mark;
using anim::Property;

constexpr float graph_tick_s = 1.0f / 60;

/// A root with a `left` and a `right` joint. Its clips turn those two about +Y, or move the root along +Z.
class Puppet {
 public:
  Puppet() {
    add("zero", turning(0, 0));
    add("thirty", turning(30, 30));
    add("ninety", turning(90, 90));
    add("sweep", turning(0, 60));
    add("slow_sweep", turning(0, 60, 2.0f));
    add("travel", {{0, Property::Position, anim::Interpolation::Linear, {0.0f, 1.0f}, {0, 0, 0, 0, 0, 1.2f}}});
  }

  /// Gives the problems that it finds.
  std::vector<std::string> link(const std::string& toml) {
    const Folder folder{{{"graph.toml", toml}}};
    Diagnostics found;
    def_ = anim::GraphDef::link(content::load_toml(folder.path() / "graph.toml").value(), {&skeleton_, clips_, names_},
                                found);
    if (def_) graph = anim::Graph{*def_};
    std::vector<std::string> problems;
    for (const auto* list : {&found.errors(), &found.warnings()}) {
      for (const Error& error : *list) problems.push_back(std::to_string(error.where.line) + ": " + error.message());
    }
    return problems;
  }

  /// Returns the marks that fired, with a + or a - for a window.
  std::vector<std::string> play(int ticks, float dt_s = graph_tick_s) {
    std::vector<std::string> marks;
    for (int tick = 0; tick < ticks; ++tick) {
      graph.advance(dt_s);
      for (const anim::FiredMark& mark : graph.marks()) {
        const char* sign = mark.kind == Mark::Kind::Opened ? "+" : "-";
        marks.push_back((mark.kind == Mark::Kind::Event ? "" : sign) + std::string{mark.name});
      }
    }
    return marks;
  }

  ScaledTransform joint(const std::string& name) {
    anim::LocalPose pose = skeleton_.rest_pose();
    graph.write_pose(pose);
    return pose.joint(skeleton_.find(name));
  }
  float degrees(const std::string& name = "left") { return to_degrees(yaw_of(joint(name).rotation)); }

  anim::Graph graph;

 private:
  static std::vector<anim::Curve> turning(float from_deg, float to_deg, float duration_s = 1.0f) {
    const Quat a = yaw_rotation(to_radians(from_deg));
    const Quat b = yaw_rotation(to_radians(to_deg));
    const std::vector keys{a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w};
    return {{1, Property::Rotation, anim::Interpolation::Linear, {0.0f, duration_s}, keys},
            {2, Property::Rotation, anim::Interpolation::Linear, {0.0f, duration_s}, keys}};
  }
  void add(const std::string& name, std::vector<anim::Curve> curves) {
    names_[name] = clips_.size();
    clips_.push_back(anim::Clip::pack(skeleton_, {name, std::move(curves)}).value());
  }

  anim::Skeleton skeleton_{{{"root"}, {"left", 0}, {"right", 0}}};
  std::vector<anim::Clip> clips_;
  NameMap<std::optional<std::size_t>> names_;
  std::optional<anim::GraphDef> def_;
};

class GraphTest : public ::testing::Test, public Puppet {
 protected:
  void use(const std::string& toml) { ASSERT_THAT(link(toml), IsEmpty()); }
};

TEST_F(GraphTest, AnInterruptedFadeStartsFromThePoseOnScreen) {
  use(R"([layers.base]
    start = "a"
    states.a = { clip = "zero", arcs.b = { message = "b", fade_s = 1 } }
    states.b = { clip = "ninety", arcs.a = { message = "a", fade_s = 1 } })");
  graph.send("b");
  play(30);
  EXPECT_NEAR(degrees(), 45.0f, 0.01f);
  graph.send("a");
  for (int tick = 0; tick < 60; ++tick) {
    const float before = degrees();
    play(1);
    EXPECT_NEAR(degrees(), before, 1.5f);
  }
  EXPECT_NEAR(degrees(), 0.0f, 0.01f);
}

TEST_F(GraphTest, NoNumberOfInterruptionsMakesThePoseJump) {
  use(R"([layers.base]
    start = "a"
    states = { a.clip = "zero", b.clip = "ninety", c.clip = "thirty" }
    arcs = { a = { message = "a", fade_s = 1 }, b = { message = "b", fade_s = 1 }, c = { message = "c", fade_s = 1 } })");
  for (int tick = 0; tick < 300; ++tick) {
    if (tick % 4 == 0) graph.send(std::string(1, "bcbab"[tick / 4 % 5]));
    const float before = degrees();
    play(1);
    ASSERT_NEAR(degrees(), before, 2.0f) << tick;
  }
}

TEST_F(GraphTest, AContinuousFadePlaysTheOldClipOnAndAFrozenOneHoldsIt) {
  for (const auto& [fade, expected] : {std::pair{"continuous", 22.5f}, {"frozen", 7.5f}}) {
    use(std::string{R"([layers.base]
      start = "a"
      states.b.clip = "zero"
      states.a = { clip = "sweep", arcs.b = { message = "go", fade_s = 1, fade = ")"} +
        fade + "\" } }");
    play(15);
    graph.send("go");
    play(30);
    EXPECT_NEAR(degrees(), expected, 0.05f) << fade;
  }
}

TEST_F(GraphTest, ArcsFireOnParametersTimeAndClipEndByPriority) {
  use(R"(parameters = { fear = 0, hurt = false }
    [layers.base]
    start = "calm"
    arcs.down = { when = "hurt", priority = 1 }
    states.calm = { arcs.wary = { when = "fear > 0.5 and not hurt" } }
    states.wary = { arcs.flinch = { after_s = 0.5 } }
    states.flinch = { clip = "sweep", loop = false, arcs.calm = { at_end = true } }
    states.down = {})");
  const auto state_after = [&](int ticks) {
    play(ticks);
    return graph.state(0).name;
  };
  graph.set_parameter("fear", 0.5f);
  EXPECT_EQ(state_after(10), "calm");
  graph.set_parameter("fear", 0.6f);
  EXPECT_EQ(state_after(30), "wary");
  EXPECT_EQ(state_after(1), "flinch");
  EXPECT_EQ(state_after(59), "flinch");
  graph.set_parameter("hurt", 1.0f);
  EXPECT_EQ(state_after(1), "down");
  EXPECT_FALSE(graph.send("unheard_of"));
}

TEST_F(GraphTest, LayersOverrideOrAddWithinTheirMasks) {
  use(R"([layers]
    base.states.a.clip = "thirty"
    over = { mask = ["left"], weight = 0.5, states.a.clip = "ninety" }
    plus = { mode = "additive", order = 1, mask = { right = 0.5 }, states.a.clip = "sweep" })");
  play(30);
  EXPECT_NEAR(degrees("left"), 60.0f, 0.05f);
  EXPECT_NEAR(degrees("right"), 45.0f, 0.05f);
  graph.set_layer_weight(1, 0.0f);
  EXPECT_NEAR(degrees("left"), 30.0f, 0.05f);
}

TEST_F(GraphTest, BlendSpacesHitTheirPointsAndMixBetweenThem) {
  use(R"(parameters = { x = 0, y = 0 }
    layers.base.states.a.blend = { x = "x", y = "y", points = [
      { clip = "zero" }, { clip = "thirty", x = 1 }, { clip = "ninety", y = 1 }] })");
  for (const Vec3& point : {Vec3{0, 0, 0}, {1, 0, 30}, {0, 1, 90}, {0.5f, 0, 15}, {0.5f, -3, 15}, {9, 0, 30}}) {
    graph.set_parameter("x", point.x);
    graph.set_parameter("y", point.y);
    play(1);
    EXPECT_NEAR(degrees(), point.z, 0.05f) << point.x << ", " << point.y;
  }
}

TEST_F(GraphTest, NoEventIsLostAtTheLoopHoweverLongTheStep) {
  for (const int ticks : {165, 1}) {
    use("layers.base.states.a.clip = 'sweep'\nclips.sweep.events_s = { first = [0], second = [0.5] }");
    EXPECT_THAT(play(ticks, 2.75f / static_cast<float>(ticks)),
                ElementsAre("first", "second", "first", "second", "first", "second"));
  }
}

TEST_F(GraphTest, BlendedClipsStayInPhaseAndHaveOneSetOfFootsteps) {
  use(R"(parameters.x = 0.5
    clips = { sweep.events_s.step = [0.25, 0.75], slow_sweep.events_s.step = [0.5, 1.5] }
    layers.base.states.a.blend = { x = "x", points = [{ clip = "sweep" }, { clip = "slow_sweep", x = 1 }] })");
  EXPECT_EQ(play(900 + 20).size(), 20U);  // A cycle takes 1.5 s.
  const auto clips = graph.playing(0);
  ASSERT_EQ(clips.size(), 2U);
  EXPECT_NEAR(clips[1].time_s, 2 * clips[0].time_s, 1e-4f);
}

TEST_F(GraphTest, ClipsThatStartOnDifferentFeetAreBroughtIntoPhase) {
  use(R"(parameters.x = 0.5
    layers.base.states.a.blend = { x = "x", points = [{ clip = "sweep", phase = 0 }, { clip = "slow_sweep", x = 1, phase = 0.5 }] })");
  play(9);
  EXPECT_NEAR(graph.playing(0)[0].time_s, 0.1f, 1e-4f);
  EXPECT_NEAR(graph.playing(0)[1].time_s, 1.2f, 1e-4f);
}

TEST_F(GraphTest, AnInterruptedWindowOpensOnceAndClosesOnce) {
  use(R"(clips.sweep.windows_s.hit = [0.2, 0.6]
    [layers.base]
    start = "attack"
    states = { attack = { clip = "sweep", arcs.hurt.message = "hurt" }, hurt.clip = "zero" })");
  EXPECT_THAT(play(24), ElementsAre("+hit"));
  graph.send("hurt");
  EXPECT_THAT(play(120), ElementsAre("-hit"));
}

TEST_F(GraphTest, FalseDropsAnInheritedMotion) {
  use("layers.base.states.a = { gaits = false, blend = false, clip = 'sweep' }");
  EXPECT_EQ(graph.playing(0).size(), 1U);
}

TEST_F(GraphTest, RootMotionIsRightAtClipEnds) {
  use("layers.base.states.a = { clip = 'travel', root_motion = true, loop = false }");
  float travelled_m = 0.0f;
  for (int step = 0; step < 50; ++step) {
    play(1, 0.07f);
    travelled_m += graph.root_motion().position.z;
  }
  EXPECT_NEAR(travelled_m, 1.2f, 1e-4f);

  use("layers.base.states.a = { clip = 'travel', root_motion = true }");
  for (int step = 0; step < 50; ++step) {
    play(1, 0.07f);
    EXPECT_NEAR(graph.root_motion().position.z, 0.084f, 1e-4f);
    EXPECT_NEAR(joint("root").position.z, 0.0f, 1e-4f);
  }
}

TEST_F(GraphTest, GoesOnTheSameFromItsFieldsInTheMiddleOfAFade) {
  use(R"([layers.base]
    start = "a"
    states = { a = { clip = "sweep", arcs.b = { message = "go", fade_s = 1 } }, b.clip = "slow_sweep" })");
  play(10);
  graph.send("go");
  play(10);
  anim::Graph restored{*graph.def()};
  ASSERT_TRUE(from_value(to_value(graph), restored));
  play(10);
  const float expected = degrees();
  graph = restored;
  play(10);
  EXPECT_EQ(degrees(), expected);
}

TEST_F(GraphTest, ReportsEveryFaultAtItsLine) {
  EXPECT_THAT(link(R"(parameters.speed = 0
    [layers.base]
    start = "a"
    states.a.clip = "sweap"
    states.a.arcs.b.when = "sped > 1"
    states.b.arcs.a.when = "speed or 1"
    [layers.arms]
    mask = ["lefft"]
    states.a = {})"),
              ::testing::UnorderedElementsAre("4: no clip named 'sweap'; did you mean 'sweep'?",
                                              "5: no parameter named 'sped'; did you mean 'speed'?",
                                              HasSubstr("6: cannot read the condition"),
                                              AllOf(HasSubstr("8: "), HasSubstr("did you mean 'left'?"))));
  EXPECT_THAT(link("[layers.base]\nstart = 'a'\nstates.a = {}\nstates.b.arcs.a.after_s = 1"),
              ElementsAre(HasSubstr("4: state 'b' cannot be reached from 'a'")));
}

}  // namespace
}  // namespace gambol::test
