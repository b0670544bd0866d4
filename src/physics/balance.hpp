#pragma once

struct btDbvtNode;

namespace gambol::physics {

/// Bullet never balances its tree, so things that come in rows would make it as deep as a row is long. This rotates
/// each node above a new leaf, where that makes a box smaller.
void balance_above(btDbvtNode& leaf);

}  // namespace gambol::physics
