#include "gambol/anim/pose_jobs.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "blend_source.hpp"
#include "gambol/core/text.hpp"
#include "hierarchy.hpp"
#include "key_search.hpp"

// Highway compiles the kernels once for each instruction set, by including this file again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pose_jobs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Every lane is one joint, and does the same operations in the same order at any vector width. With no fused
// multiply-add, no estimate and no sum across lanes, all targets agree bit for bit.
HWY_BEFORE_NAMESPACE();
namespace gambol::anim::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, block_joints> floats;
constexpr hn::RebindToSigned<decltype(floats)> indices;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
constexpr std::size_t lanes = hn::MaxLanes(floats);
using Floats = hn::Vec<decltype(floats)>;

struct Vectors {
  Floats x, y, z;
};
struct Rotations {
  Vectors axis;
  Floats w;
};

HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
HWY_INLINE Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE Vectors operator*(const Vectors& v, Floats k) { return {v.x * k, v.y * k, v.z * k}; }
HWY_INLINE Floats dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
HWY_INLINE Vectors cross(const Vectors& a, const Vectors& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

HWY_INLINE Rotations operator+(const Rotations& a, const Rotations& b) { return {a.axis + b.axis, a.w + b.w}; }
HWY_INLINE Rotations operator*(const Rotations& q, Floats k) { return {q.axis * k, q.w * k}; }
HWY_INLINE Floats dot(const Rotations& a, const Rotations& b) { return dot(a.axis, b.axis) + a.w * b.w; }
HWY_INLINE Rotations compose(const Rotations& a, const Rotations& b) {
  return {b.axis * a.w + a.axis * b.w + cross(a.axis, b.axis), a.w * b.w - dot(a.axis, b.axis)};
}
HWY_INLINE Vectors rotate(const Rotations& q, const Vectors& v) {
  const Vectors once = cross(q.axis, v);
  const Vectors twice = once + once;
  return v + twice * q.w + cross(q.axis, twice);
}

HWY_INLINE Rotations normalised(const Rotations& q) { return q * (hn::Set(floats, 1.0f) / hn::Sqrt(dot(q, q))); }

// A `column` is that of a vector's first lane. It is always zero where a vector is as wide as a block.
HWY_INLINE Floats load(const JointRow& row, std::size_t column) { return hn::Load(floats, row.data() + column); }
HWY_INLINE void store(Floats values, JointRow& row, std::size_t column) {
  hn::Store(values, floats, row.data() + column);
}
HWY_INLINE void store(const Vectors& v, JointRow* rows, std::size_t column) {
  store(v.x, rows[0], column);
  store(v.y, rows[1], column);
  store(v.z, rows[2], column);
}
HWY_INLINE void store(const Rotations& q, JointRow* rows, std::size_t column) {
  store(q.axis, rows, column);
  store(q.w, rows[3], column);
}

/// Joints as rotation, position and one scale.
struct Joints {
  static constexpr std::size_t row_count = JointRows::block_rows;
  static constexpr std::array<float, row_count> identity{0, 0, 0, 1, 0, 0, 0, 1};

  Rotations rotation;
  Vectors position;
  Floats scale;

  /// From a function that gives each row.
  template <class Row>
  HWY_INLINE static Joints read(const Row& row) {
    return {{{row(0), row(1), row(2)}, row(3)}, {row(4), row(5), row(6)}, row(7)};
  }
  HWY_INLINE void write(JointRow* rows, std::size_t column) const {
    store(rotation, rows + JointRows::rotation_row, column);
    store(position, rows + JointRows::position_row, column);
    store(scale, rows[JointRows::scale_row], column);
  }
  HWY_INLINE Joints under(const Joints& outer) const {
    return {compose(outer.rotation, rotation), outer.position + rotate(outer.rotation, position * outer.scale),
            outer.scale * scale};
  }
};

/// Joints as the columns of matrices.
struct Matrices {
  static constexpr std::size_t row_count = ModelPose::matrix_rows;
  static constexpr std::array<float, row_count> identity{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};

  Vectors x, y, z, position;

  template <class Row>
  HWY_INLINE static Matrices read(const Row& row) {
    return {{row(0), row(1), row(2)}, {row(3), row(4), row(5)}, {row(6), row(7), row(8)}, {row(9), row(10), row(11)}};
  }
  HWY_INLINE void write(JointRow* rows, std::size_t column) const {
    store(x, rows, column);
    store(y, rows + 3, column);
    store(z, rows + 6, column);
    store(position, rows + 9, column);
  }
  HWY_INLINE Vectors turn(const Vectors& v) const { return x * v.x + y * v.y + z * v.z; }
  HWY_INLINE Matrices under(const Matrices& outer) const {
    return {outer.turn(x), outer.turn(y), outer.turn(z), outer.turn(position) + outer.position};
  }
};

/// Reads a block's rows, for Joints::read() or Matrices::read().
struct BlockReader {
  const JointRow* rows;
  std::size_t column;

  HWY_INLINE Floats operator()(std::size_t row) const { return load(rows[row], column); }
};

// Sampling and blending.

/// The keys in a track's window, given the track's columns.
HWY_INLINE Floats read_keys(const std::uint8_t* window, hn::Vec<decltype(words)> columns) {
#if HWY_TARGET == HWY_SCALAR
  const auto byte = [&](std::uint32_t place) { return place < PackedKeys::Track::no_byte ? window[place] : 0; };
  const std::uint32_t places = hn::GetLane(columns);
  return hn::Set(floats, static_cast<float>(byte(places & 0xffU) + 256 * byte(places >> 8U & 0xffU)));
#else
  constexpr hn::Repartition<std::uint8_t, decltype(floats)> bytes;
  const auto places = hn::BitCast(bytes, columns | hn::Set(words, PackedKeys::Track::no_high_bytes));
  return hn::ConvertTo(floats, hn::BitCast(indices, hn::TableLookupBytesOr0(hn::LoadDup128(bytes, window), places)));
#endif
}

/// How far a track is from the base pose, between the source's two frames.
HWY_INLINE Floats sample_track(const BlendSource& source, const PackedKeys::Track& track, std::size_t column) {
  const auto columns = hn::LoadU(words, track.columns.data() + column);
  return (read_keys(source.before + track.first_byte, columns) * hn::Set(floats, source.before_share) +
          read_keys(source.after + track.first_byte, columns) * hn::Set(floats, source.after_share)) *
         hn::BitCast(floats, columns);
}

/// Not normalised.
HWY_INLINE Rotations sample_rotations(const BlendSource& source, std::size_t block, std::size_t column) {
  const BlockReader base{source.rows + block * Joints::row_count, column};
  if (source.keys == nullptr || source.keys->rotation_tracks[block] == PackedKeys::still)
    return {{base(0), base(1), base(2)}, base(3)};
  const PackedKeys::Track* tracks = &source.keys->tracks[source.keys->rotation_tracks[block]];
  return {{base(0) + sample_track(source, tracks[0], column), base(1) + sample_track(source, tracks[1], column),
           base(2) + sample_track(source, tracks[2], column)},
          base(3) + sample_track(source, tracks[3], column)};
}

HWY_INLINE Rotations blend_rotations(std::span<const BlendSource> sources, std::size_t block, std::size_t column) {
  Rotations sum = sample_rotations(sources[0], block, column) * hn::Set(floats, sources[0].weight);
  for (const BlendSource& source : sources.subspan(1)) {
    const Rotations next = sample_rotations(source, block, column);
    // q and -q are one rotation; the one nearer the sum so far takes the short way round.
    sum = sum + next * hn::CopySignToAbs(hn::Set(floats, source.weight), dot(sum, next));
  }
  return sum;
}

/// Leaves the positions and scales as those of the sources' base poses.
HWY_INLINE Joints blend_block(std::span<const BlendSource> sources, std::size_t block, std::size_t column) {
  const Rotations rotation = normalised(blend_rotations(sources, block, column));
  const Joints first = Joints::read(BlockReader{sources[0].rows + block * Joints::row_count, column});
  const Floats first_weight = hn::Set(floats, sources[0].weight);
  Joints sum{rotation, first.position * first_weight, first.scale * first_weight};
  for (const BlendSource& source : sources.subspan(1)) {
    const Joints next = Joints::read(BlockReader{source.rows + block * Joints::row_count, column});
    sum.position = sum.position + next.position * hn::Set(floats, source.weight);
    sum.scale += next.scale * hn::Set(floats, source.weight);
  }
  return sum;
}

HWY_INLINE Floats blend_stretch(std::span<const BlendSource> sources, std::size_t row, std::size_t column) {
  Floats sum = hn::Zero(floats);
  for (const BlendSource& source : sources) {
    if (source.stretched) sum += load(source.rows[row], column) * hn::Set(floats, source.weight);
  }
  return sum;
}

void blend_kernel(std::span<const BlendSource> sources, LocalPose& out) {
  const std::span<JointRow> rows = out.edit_rows();
  const std::size_t block_count = out.block_count();
  for (std::size_t column = 0; column < block_joints; column += lanes) {
    for (std::size_t block = 0; block < block_count; ++block)
      blend_block(sources, block, column).write(&rows[block * Joints::row_count], column);
    for (std::size_t row = block_count * Joints::row_count; row < rows.size(); ++row)
      store(blend_stretch(sources, row, column), rows[row], column);
    // Positions and scales blend by a plain sum, so the few that move are added afterwards.
    for (const BlendSource& source : sources) {
      if (source.keys == nullptr) continue;
      for (const PackedKeys::Track& track : std::span{source.keys->tracks}.subspan(source.keys->rotation_track_count)) {
        const Floats change = sample_track(source, track, column) * hn::Set(floats, source.weight);
        store(load(rows[track.row], column) + change, rows[track.row], column);
      }
    }
  }
}

// Layers.

/// Bends `share` so that a normalised straight line keeps the even speed of a slerp, to within 0.05 degrees.
/// The polynomial is from Kapoulkine's "Approximating slerp".
HWY_INLINE Rotations turn_towards(const Rotations& from, const Rotations& to, Floats share) {
  const Floats one = hn::Set(floats, 1.0f);
  const Floats cosine = dot(from, to);
  const Floats d = hn::Abs(cosine);
  const Floats a = hn::Set(floats, 1.0904f) +
                   d * (hn::Set(floats, -3.2452f) + d * (hn::Set(floats, 3.55645f) - d * hn::Set(floats, 1.43519f)));
  const Floats b = hn::Set(floats, 0.848013f) + d * (hn::Set(floats, -1.06021f) + d * hn::Set(floats, 0.215638f));
  const Floats off_middle = share - hn::Set(floats, 0.5f);
  const Floats bent = share + share * off_middle * (share - one) * (a * off_middle * off_middle + b);
  return normalised(from * (one - bent) + to * hn::IfThenElse(cosine < hn::Zero(floats), hn::Neg(bent), bent));
}

HWY_INLINE Floats stretch_of(const LocalPose& pose, std::size_t row, std::size_t column) {
  return pose.stretched() ? load(pose.rows()[row], column) : hn::Zero(floats);
}

/// Changes `pose` by a share of the way from `from` to `to`, either of which may be `pose`. Rotations are left to
/// `turn`, which takes the three poses' in that order, and the share.
template <class Turn>
HWY_INLINE void shift_pose(const LocalPose& from, const LocalPose& to, float weight, std::span<const float> mask,
                           LocalPose& pose, const Turn& turn) {
  const std::span<JointRow> rows = pose.edit_rows();
  const bool stretched = pose.stretched();
  for (std::size_t joint = 0; joint < pose.column_count(); joint += lanes) {
    const std::size_t block = joint / block_joints;
    const std::size_t column = joint % block_joints;
    const Floats share =
        hn::Set(floats, weight) * (mask.empty() ? hn::Set(floats, 1.0f) : hn::LoadU(floats, mask.data() + joint));
    const std::size_t first = block * Joints::row_count;
    const Joints start = Joints::read(BlockReader{&from.rows()[first], column});
    const Joints end = Joints::read(BlockReader{&to.rows()[first], column});
    const Joints now = Joints::read(BlockReader{&rows[first], column});
    Joints{turn(start.rotation, end.rotation, now.rotation, share),
           now.position + (end.position - start.position) * share, now.scale + (end.scale - start.scale) * share}
        .write(&rows[first], column);
    for (std::size_t row = pose.stretch_row(block); stretched && row < pose.stretch_row(block + 1); ++row) {
      const Floats change = stretch_of(to, row, column) - stretch_of(from, row, column);
      store(load(rows[row], column) + change * share, rows[row], column);
    }
  }
}

struct OverlayTurn {
  HWY_INLINE Rotations operator()(const Rotations& from, const Rotations& to, const Rotations& /*now*/,
                                  Floats share) const {
    return turn_towards(from, to, share);
  }
};

struct AddedTurn {
  HWY_INLINE Rotations operator()(const Rotations& from, const Rotations& to, const Rotations& now,
                                  Floats share) const {
    const Floats zero = hn::Zero(floats);
    const Floats one = hn::Set(floats, 1.0f);
    const Rotations change = compose({from.axis * hn::Neg(one), from.w}, to);
    return compose(now, turn_towards({{zero, zero, zero}, one}, change, share));
  }
};

void overlay_kernel(const LocalPose& over, float weight, std::span<const float> mask, LocalPose& pose) {
  shift_pose(pose, over, weight, mask, pose, OverlayTurn{});
}

void add_kernel(const LocalPose& added, const LocalPose& reference, float weight, std::span<const float> mask,
                LocalPose& pose) {
  shift_pose(reference, added, weight, mask, pose, AddedTurn{});
}

// The hierarchy.

/// Reads the rows of the ancestors that a step gives to one vector of joints.
struct AncestorReader {
  const Hierarchy::Step& step;
  std::array<const JointRow*, 2> sources;
  hn::Vec<decltype(indices)> columns;

  /// Right in the lanes whose ancestors lie in the vector that starts at `first`.
  HWY_INLINE Floats among(std::size_t first, std::size_t row) const {
    const auto is_second = hn::LoadU(indices, step.source_of_column.data() + first) > hn::Zero(indices);
    const Floats gathered =
        hn::IfThenElse(hn::RebindMask(floats, is_second), load(sources[1][row], first), load(sources[0][row], first));
    return hn::TableLookupLanes(gathered, hn::IndicesFromVec(floats, columns & hn::Set(indices, lanes - 1)));
  }

  HWY_INLINE Floats operator()(std::size_t row) const {
    if constexpr (lanes == 1) return among(hn::GetLane(columns) & (block_joints - 1), row);
    Floats result = among(0, row);
    for (std::size_t first = lanes; first < block_joints; first += lanes) {
      const auto is_here = columns > hn::Set(indices, static_cast<std::int32_t>(first) - 1);
      result = hn::IfThenElse(hn::RebindMask(floats, is_here), among(first, row), result);
    }
    return result;
  }
};

/// Gives the identity to the joints that wait in this step.
template <class Form>
struct OuterReader {
  AncestorReader ancestors;

  HWY_INLINE Floats operator()(std::size_t row) const {
    const auto waits = hn::RebindMask(floats, ancestors.columns == hn::Set(indices, Hierarchy::Step::waits));
    return Form::identity[row] == 0.0f ? hn::IfThenZeroElse(waits, ancestors(row))
                                       : hn::IfThenElse(waits, hn::Set(floats, 1.0f), ancestors(row));
  }
};

/// `local` and `out` may be the same rows.
template <class Form>
HWY_INLINE void place_joints(const Hierarchy& hierarchy, const JointRow* local, JointRow* out) {
  for (const Hierarchy::Step& step : hierarchy.steps) {
    const JointRow* own = (step.is_first ? local : out) + step.block * Form::row_count;
    const auto rows_of = [&](std::size_t block) { return block == step.block ? own : out + block * Form::row_count; };
    const std::array sources{rows_of(step.sources[0]), rows_of(step.sources[1])};
    // From the last column back, so that a narrow vector does not overwrite ancestors that the next one needs.
    for (std::size_t end = block_joints; end > 0; end -= lanes) {
      const std::size_t column = end - lanes;
      const OuterReader<Form> outer{{step, sources, hn::LoadU(indices, step.ancestor_column.data() + column)}};
      Form::read(BlockReader{own, column}).under(Form::read(outer)).write(out + step.block * Form::row_count, column);
    }
  }
}

HWY_INLINE Matrices local_matrices(const LocalPose& local, std::size_t block, std::size_t column) {
  const auto [q, position, scale] = Joints::read(BlockReader{&local.rows()[block * Joints::row_count], column});
  const BlockReader stretch{&local.rows()[local.stretch_row(block)], column};
  const Floats one = hn::Set(floats, 1.0f);
  const Vectors twice = q.axis + q.axis;
  const Vectors by_x = twice * q.axis.x;
  const Vectors by_y = twice * q.axis.y;
  const Vectors by_w = twice * q.w;
  const Floats zz = twice.z * q.axis.z;
  return {Vectors{one - (by_y.y + zz), by_x.y + by_w.z, by_x.z - by_w.y} * scale,
          Vectors{by_x.y - by_w.z, one - (by_x.x + zz), by_y.z + by_w.x} * (scale + stretch(0)),
          Vectors{by_x.z + by_w.y, by_y.z - by_w.x, one - (by_x.x + by_y.y)} * (scale + stretch(1)), position};
}

void hierarchy_kernel(const Hierarchy& hierarchy, const LocalPose& local, JointRow* out) {
  if (!local.stretched()) return place_joints<Joints>(hierarchy, local.rows().data(), out);
  for (std::size_t block = 0; block < local.block_count(); ++block) {
    for (std::size_t column = 0; column < block_joints; column += lanes)
      local_matrices(local, block, column).write(out + block * Matrices::row_count, column);
  }
  place_joints<Matrices>(hierarchy, out, out);
}

std::int64_t target_kernel() { return HWY_TARGET; }

}  // namespace
}  // namespace gambol::anim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol::anim {
namespace {

HWY_EXPORT(blend_kernel);
HWY_EXPORT(overlay_kernel);
HWY_EXPORT(add_kernel);
HWY_EXPORT(hierarchy_kernel);
HWY_EXPORT(target_kernel);

/// Most clips have evenly spaced frames, and need no search.
KeyPair find_frames(std::span<const float> times_s, float time_s) {
  if (time_s > 0.0f && time_s < times_s.back()) {
    const auto last = static_cast<int>(times_s.size()) - 1;
    const std::size_t guess = std::min(static_cast<int>(time_s / times_s.back() * static_cast<float>(last)), last - 1);
    if (times_s[guess] <= time_s && time_s < times_s[guess + 1])
      return {guess, guess + 1, (time_s - times_s[guess]) / (times_s[guess + 1] - times_s[guess])};
  }
  return find_keys(times_s, time_s);
}

const LocalPose& base_of(const ClipSample& sample) { return sample.clip->keys().base; }
const LocalPose& base_of(const WeightedPose& input) { return *input.pose; }

void aim_at_frames(const ClipSample& sample, BlendSource& source) {
  const PackedKeys& keys = sample.clip->keys();
  const auto [before, after, share] = find_frames(sample.clip->times_s(), sample.time_s);
  source.keys = &keys;
  source.before = &keys.frames[before * keys.frame_bytes];
  source.after = &keys.frames[after * keys.frame_bytes];
  source.before_share = 1.0f - share;
  source.after_share = share;
}

/// Drops inputs of no weight, and scales the rest to add up to one.
template <class Input>
void blend(std::span<const Input> inputs, LocalPose& out) {
  assert(inputs.size() <= max_blend_inputs);
  float total = 0.0f;
  bool stretched = false;
  for (const Input& input : inputs) {
    if (input.weight <= 0.0f) continue;
    assert(base_of(input).joint_count() == out.joint_count());
    total += input.weight;
    stretched = stretched || base_of(input).stretched();
  }
  assert(total > 0.0f);
  out.set_stretched(stretched);  // This may move its rows, and it may be an input.

  std::array<BlendSource, max_blend_inputs> sources;
  std::size_t count = 0;
  for (const Input& input : inputs) {
    if (input.weight <= 0.0f) continue;
    sources[count] = {base_of(input).rows().data(), input.weight / total, base_of(input).stretched()};
    if constexpr (std::is_same_v<Input, ClipSample>) aim_at_frames(input, sources[count]);
    ++count;
  }
  HWY_DYNAMIC_DISPATCH(blend_kernel)({sources.data(), count}, out);
}

/// Asked once, since after use_simd_target() Highway reports only the chosen one.
const std::vector<std::int64_t>& usable_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

void sample_clips(std::span<const ClipSample> samples, LocalPose& out) { blend(samples, out); }

void blend_poses(std::span<const WeightedPose> poses, LocalPose& out) { blend(poses, out); }

void overlay_pose(const LocalPose& over, float weight, std::span<const float> mask, LocalPose& pose) {
  assert(over.joint_count() == pose.joint_count() && (mask.empty() || mask.size() == pose.column_count()));
  pose.set_stretched(pose.stretched() || over.stretched());
  HWY_DYNAMIC_DISPATCH(overlay_kernel)(over, weight, mask, pose);
}

void add_pose(const LocalPose& added, const LocalPose& reference, float weight, std::span<const float> mask,
              LocalPose& pose) {
  assert(added.joint_count() == pose.joint_count() && reference.joint_count() == pose.joint_count());
  assert(mask.empty() || mask.size() == pose.column_count());
  pose.set_stretched(pose.stretched() || added.stretched() || reference.stretched());
  HWY_DYNAMIC_DISPATCH(add_kernel)(added, reference, weight, mask, pose);
}

void local_to_model(const Skeleton& skeleton, const LocalPose& local, ModelPose& out) {
  assert(local.joint_count() == skeleton.size() && out.joint_count() == skeleton.size());
  if (skeleton.size() == 0) return;
  out.set_sheared(local.stretched());
  HWY_DYNAMIC_DISPATCH(hierarchy_kernel)(skeleton.hierarchy(), local, out.edit_rows().data());
}

std::vector<std::string> simd_targets() {
  std::vector<std::string> names;
  for (const std::int64_t target : usable_targets()) names.push_back(lower_case(hwy::TargetName(target)));
  return names;
}

bool use_simd_target(std::string_view name) {
  const std::vector<std::string> names = simd_targets();
  const auto match = std::ranges::find(names, name);
  if (match == names.end()) return false;
  hwy::SetSupportedTargetsForTest(usable_targets()[match - names.begin()]);
  return true;
}

std::string simd_target_in_use() { return lower_case(hwy::TargetName(HWY_DYNAMIC_DISPATCH(target_kernel)())); }

}  // namespace gambol::anim
#endif
