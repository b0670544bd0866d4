#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

/// This process and others: outliving a crash, running a program, and what we are linked to.
namespace gambol {

/// While it lives, a crash calls `last_words` before the program dies. There can be one at a time.
///
/// They run on a thread of their own, since the one that crashed may have no stack left, or hold the heap's lock. The
/// program dies after some seconds even if they have not finished.
class CrashGuard {
 public:
  /// `cause` is such as "segmentation fault".
  explicit CrashGuard(std::function<void(std::string_view cause)> last_words);
  ~CrashGuard();
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;

 private:
  std::vector<char> spare_stack_;
  std::thread witness_;
};

/// Hands a job's result back. A job may call it from a CrashGuard's last words.
using Reply = std::function<void(std::string_view bytes)>;

struct ApartSettings {
  int processes = 0;      ///< At once. Zero means one for each core.
  int cpu_limit_s = 120;  ///< A job that takes longer crashes, with "cpu time limit exceeded".
};

/// Runs each of `count` jobs in a copy of this process, where it can harm nothing, and returns their replies in order.
/// That of a job which died without one is empty. Only the calling thread is copied, so a job must need no other.
std::vector<std::string> run_apart(std::size_t count, const ApartSettings& settings,
                                   const std::function<void(std::size_t index, const Reply& reply)>& job);

/// What a program on the PATH prints, given these words and no shell. Its errors and its exit status are dropped.
std::string output_of(std::vector<std::string> command);

/// The files of the shared libraries that this program needs, by name ("libfmt.so.9"), with all that they need in turn.
/// One that `skip` is true of is neither listed nor looked into.
std::map<std::string, std::string> linked_libraries(const std::function<bool(std::string_view name)>& skip);

/// While it lasts, this thread reads and writes numbers, and sorts text, as C does. A host may have set the user's
/// locale, with its decimal commas, and SDL does while it starts.
class PlainLocale {
 public:
  PlainLocale();
  ~PlainLocale();
  PlainLocale(const PlainLocale&) = delete;
  PlainLocale& operator=(const PlainLocale&) = delete;

 private:
  void* earlier_;
};

/// How long this thread has spent working, and not waiting.
double thread_cpu_time_s();

}  // namespace gambol
