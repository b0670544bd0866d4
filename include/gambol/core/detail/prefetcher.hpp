#pragma once

namespace gambol::detail {

/// The friend of each class that has a private prefetch(), by which our own loops over a crowd call it.
struct Prefetcher;

}  // namespace gambol::detail
