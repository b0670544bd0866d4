#include "gambol/anim/pose_jobs.hpp"

#include <array>
#include <cassert>

#include "blend_source.hpp"
#include "gambol/core/text.hpp"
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

HWY_INLINE Vectors load_vectors(const float* rows, std::size_t stride) {
  return {hn::LoadU(floats, rows), hn::LoadU(floats, rows + stride), hn::LoadU(floats, rows + 2 * stride)};
}
HWY_INLINE Rotations load_rotations(const float* rows, std::size_t stride) {
  return {load_vectors(rows, stride), hn::LoadU(floats, rows + 3 * stride)};
}
HWY_INLINE void store(const Vectors& v, float* rows, std::size_t stride) {
  hn::StoreU(v.x, floats, rows);
  hn::StoreU(v.y, floats, rows + stride);
  hn::StoreU(v.z, floats, rows + 2 * stride);
}
HWY_INLINE void store(const Rotations& q, float* rows, std::size_t stride) {
  store(q.axis, rows, stride);
  hn::StoreU(q.w, floats, rows + 3 * stride);
}

HWY_INLINE Vectors blend_vectors(std::span<const BlendSource> sources, std::size_t joint,
                                 Clip::Track Clip::Block::*part, std::size_t pose_row) {
  const std::size_t lane = joint % block_joints;
  Vectors sum{hn::Zero(floats), hn::Zero(floats), hn::Zero(floats)};
  for (const BlendSource& source : sources) {
    const SourceRows rows = rows_of(source, joint / block_joints, part, pose_row);
    sum = sum + (load_vectors(rows.before + lane, rows.stride) * hn::Set(floats, source.before_weight) +
                 load_vectors(rows.after + lane, rows.stride) * hn::Set(floats, source.after_weight));
  }
  return sum;
}

HWY_INLINE Rotations blend_rotations(std::span<const BlendSource> sources, std::size_t joint) {
  const std::size_t lane = joint % block_joints;
  const Floats zero = hn::Zero(floats);
  const Floats one = hn::Set(floats, 1.0f);
  Rotations sum{{zero, zero, zero}, zero};
  for (const BlendSource& source : sources) {
    const SourceRows rows = rows_of(source, joint / block_joints, &Clip::Block::rotation, JointRows::rotation_row);
    const Rotations next = load_rotations(rows.before + lane, rows.stride) * hn::Set(floats, source.before_weight) +
                           load_rotations(rows.after + lane, rows.stride) * hn::Set(floats, source.after_weight);
    // q and -q are one rotation; the one nearer the sum so far takes the short way round.
    sum = sum + next * hn::IfThenElse(dot(sum, next) < zero, hn::Neg(one), one);
  }
  return sum * (one / hn::Sqrt(dot(sum, sum)));
}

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
  const Rotations sum = from * (one - bent) + to * hn::IfThenElse(cosine < hn::Zero(floats), hn::Neg(bent), bent);
  return sum * (one / hn::Sqrt(dot(sum, sum)));
}

HWY_INLINE Floats masked(float weight, std::span<const float> mask, std::size_t joint) {
  return hn::Set(floats, weight) * (mask.empty() ? hn::Set(floats, 1.0f) : hn::LoadU(floats, mask.data() + joint));
}

HWY_INLINE Rotations rotations_of(const LocalPose& pose, std::size_t joint) {
  return load_rotations(pose.row(JointRows::rotation_row) + joint, pose.stride());
}

/// Adds a share of how the positions and scales of `to` differ from those of `from`.
HWY_INLINE void shift_vectors(const LocalPose& from, const LocalPose& to, Floats share, std::size_t joint,
                              LocalPose& pose) {
  const std::size_t stride = pose.stride();
  for (const std::size_t row : {JointRows::position_row, JointRows::scale_row}) {
    const Vectors change = load_vectors(to.row(row) + joint, stride) - load_vectors(from.row(row) + joint, stride);
    store(load_vectors(pose.row(row) + joint, stride) + change * share, pose.row(row) + joint, stride);
  }
}

void overlay_kernel(const LocalPose& over, float weight, std::span<const float> mask, LocalPose& pose) {
  for (std::size_t joint = 0; joint < pose.joint_count(); joint += lanes) {
    const Floats share = masked(weight, mask, joint);
    store(turn_towards(rotations_of(pose, joint), rotations_of(over, joint), share),
          pose.row(JointRows::rotation_row) + joint, pose.stride());
    shift_vectors(pose, over, share, joint, pose);
  }
}

void add_kernel(const LocalPose& added, const LocalPose& reference, float weight, std::span<const float> mask,
                LocalPose& pose) {
  const Floats zero = hn::Zero(floats);
  const Floats one = hn::Set(floats, 1.0f);
  for (std::size_t joint = 0; joint < pose.joint_count(); joint += lanes) {
    const Floats share = masked(weight, mask, joint);
    const Rotations from = rotations_of(reference, joint);
    const Rotations change = compose({from.axis * hn::Neg(one), from.w}, rotations_of(added, joint));
    store(compose(rotations_of(pose, joint), turn_towards({{zero, zero, zero}, one}, change, share)),
          pose.row(JointRows::rotation_row) + joint, pose.stride());
    shift_vectors(reference, added, share, joint, pose);
  }
}

/// The parents of one vector of joints, read from the pose that is being written.
struct Parents {
  const ModelPose& pose;
  hn::Vec<decltype(indices)> columns;

  HWY_INLINE Floats row(std::size_t index) const { return hn::GatherIndex(floats, pose.row(index), columns); }
  HWY_INLINE Vectors vectors(std::size_t first) const { return {row(first), row(first + 1), row(first + 2)}; }
};

HWY_INLINE void place_uniform(const LocalPose& local, const Parents& parents, std::size_t joint, ModelPose& out) {
  constexpr std::size_t rotation = JointRows::rotation_row;
  constexpr std::size_t position = JointRows::position_row;
  constexpr std::size_t scale = JointRows::scale_row;
  const std::size_t stride = local.stride();
  const Rotations parent_rotation{parents.vectors(rotation), parents.row(rotation + 3)};
  const Vectors parent_position = parents.vectors(position);
  const Floats parent_scale = parents.row(scale);
  const Vectors offset = load_vectors(local.row(position) + joint, stride) * parent_scale;
  store(compose(parent_rotation, load_rotations(local.row(rotation) + joint, stride)), out.row(rotation) + joint,
        stride);
  store(parent_position + rotate(parent_rotation, offset), out.row(position) + joint, stride);
  hn::StoreU(parent_scale * hn::LoadU(floats, local.row(scale) + joint), floats, out.row(scale) + joint);
}

HWY_INLINE Vectors multiply(const std::array<Vectors, 4>& matrix, const Vectors& v) {
  return matrix[0] * v.x + matrix[1] * v.y + matrix[2] * v.z;
}

HWY_INLINE void place_sheared(const LocalPose& local, const Parents& parents, std::size_t joint, ModelPose& out) {
  const std::size_t stride = local.stride();
  const std::array parent{parents.vectors(0), parents.vectors(3), parents.vectors(6), parents.vectors(9)};
  const Rotations rotation = load_rotations(local.row(JointRows::rotation_row) + joint, stride);
  const Vectors scale = load_vectors(local.row(JointRows::scale_row) + joint, stride);
  const Vectors position = load_vectors(local.row(JointRows::position_row) + joint, stride);
  const Floats zero = hn::Zero(floats);
  store(multiply(parent, rotate(rotation, {scale.x, zero, zero})), out.row(0) + joint, stride);
  store(multiply(parent, rotate(rotation, {zero, scale.y, zero})), out.row(3) + joint, stride);
  store(multiply(parent, rotate(rotation, {zero, zero, scale.z})), out.row(6) + joint, stride);
  store(multiply(parent, position) + parent[3], out.row(9) + joint, stride);
}

void blend_kernel(std::span<const BlendSource> sources, LocalPose& out) {
  constexpr std::size_t position = JointRows::position_row;
  constexpr std::size_t scale = JointRows::scale_row;
  const std::size_t stride = out.stride();
  for (std::size_t joint = 0; joint < out.joint_count(); joint += lanes) {
    store(blend_rotations(sources, joint), out.row(JointRows::rotation_row) + joint, stride);
    store(blend_vectors(sources, joint, &Clip::Block::position, position), out.row(position) + joint, stride);
    store(blend_vectors(sources, joint, &Clip::Block::scale, scale), out.row(scale) + joint, stride);
  }
}

/// A vector may run past its batch. What it writes there is overwritten by the batches that follow.
void hierarchy_kernel(const Skeleton& skeleton, const LocalPose& local, ModelPose& out) {
  for (const Skeleton::Batch& batch : skeleton.batches()) {
    for (std::size_t joint = batch.first; joint < batch.first + batch.count; joint += lanes) {
      const Parents parents{out, hn::LoadU(indices, skeleton.parent_columns().data() + joint)};
      if (out.sheared()) {
        place_sheared(local, parents, joint, out);
      } else {
        place_uniform(local, parents, joint, out);
      }
    }
  }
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

/// Drops inputs of no weight, and scales the rest to add up to one.
template <class Input, class MakeSource>
void blend(std::span<const Input> inputs, LocalPose& out, const MakeSource& make_source) {
  assert(inputs.size() <= max_blend_inputs);
  float total = 0.0f;
  for (const Input& input : inputs) total += std::max(input.weight, 0.0f);
  assert(total > 0.0f);

  std::array<BlendSource, max_blend_inputs> sources;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::size_t count = 0;
  bool stretched = false;
  for (const Input& input : inputs) {
    if (input.weight <= 0.0f) continue;
    const BlendSource& source = sources[count++] = make_source(input, input.weight / total);
    stretched = stretched || (source.clip != nullptr ? source.clip->stretched() : source.pose->stretched());
  }
  HWY_DYNAMIC_DISPATCH(blend_kernel)({sources.data(), count}, out);
  out.set_stretched(stretched);
}

void write_identity(ModelPose& pose, std::size_t column) {
  constexpr std::array<float, 12> as_matrix{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
  constexpr std::array<float, 12> as_parts{0, 0, 0, 1, 0, 0, 0, 1};
  for (std::size_t row = 0; row < pose.rows_in_use(); ++row) {
    pose.row(row)[column] = pose.sheared() ? as_matrix[row] : as_parts[row];
  }
}

/// Asked once, since after use_simd_target() Highway reports only the chosen one.
const std::vector<std::int64_t>& usable_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

void sample_clips(std::span<const ClipSample> samples, LocalPose& out) {
  blend(samples, out, [&](const ClipSample& sample, float weight) {
    assert(sample.clip->blocks().size() * block_joints >= out.joint_count());
    const KeyPair keys = find_keys(sample.clip->times_s(), sample.time_s);
    return BlendSource{sample.clip,        nullptr, keys.before, keys.after, weight * (1.0f - keys.share),
                       weight * keys.share};
  });
}

void blend_poses(std::span<const WeightedPose> poses, LocalPose& out) {
  blend(poses, out, [&](const WeightedPose& input, float weight) {
    assert(input.pose->joint_count() == out.joint_count());
    return BlendSource{nullptr, input.pose, 0, 0, weight, 0.0f};
  });
}

void overlay_pose(const LocalPose& over, float weight, std::span<const float> mask, LocalPose& pose) {
  assert(over.joint_count() == pose.joint_count() && (mask.empty() || mask.size() == pose.stride()));
  HWY_DYNAMIC_DISPATCH(overlay_kernel)(over, weight, mask, pose);
  pose.set_stretched(pose.stretched() || over.stretched());
}

void add_pose(const LocalPose& added, const LocalPose& reference, float weight, std::span<const float> mask,
              LocalPose& pose) {
  assert(added.joint_count() == pose.joint_count() && reference.joint_count() == pose.joint_count());
  assert(mask.empty() || mask.size() == pose.stride());
  HWY_DYNAMIC_DISPATCH(add_kernel)(added, reference, weight, mask, pose);
  pose.set_stretched(pose.stretched() || added.stretched() || reference.stretched());
}

void local_to_model(const Skeleton& skeleton, const LocalPose& local, ModelPose& out) {
  assert(local.joint_count() == skeleton.size() && out.joint_count() == skeleton.size());
  out.set_sheared(local.stretched());
  write_identity(out, out.stride() - 1);
  HWY_DYNAMIC_DISPATCH(hierarchy_kernel)(skeleton, local, out);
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
