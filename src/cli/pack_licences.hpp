#pragma once

#include "pack_parcel.hpp"
#include "report.hpp"

namespace gambol::cli {

/// Fills a parcel's licences/: Gambol's, those of what is compiled into it, and those of the `borrowed` files, which
/// were taken from this system. It warns of each file whose licence it cannot find.
Result<> add_licences(const Parcel::Sources& borrowed, Parcel& parcel, Report& report);

}  // namespace gambol::cli
