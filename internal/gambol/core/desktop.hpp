#pragma once

#include <functional>

#include "gambol/core/files.hpp"

/// Where the program runs: its terminal, its folders and its time zone.
namespace gambol {

/// Whether standard error is a terminal.
bool errors_go_to_terminal();

/// Runs `work` with standard error shut, for a library that prints what it should only return.
void without_error_output(const std::function<void()>& work);

/// Where Gambol keeps this user's saves and settings: $XDG_DATA_HOME/gambol. It may not exist yet.
Path user_data_folder();

/// A name for one folder or file, which differs for any two texts. A short one of a-z, 0-9, - and _ is left as it is.
std::string safe_file_name(std::string_view text);

/// A moment in the user's time zone, as "2026-12-25 14:31".
std::string local_time_text(std::int64_t unix_ms);

/// The running program's file.
Path program_path();

}  // namespace gambol
