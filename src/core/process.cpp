#include "gambol/core/process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <map>

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <poll.h>
#include <semaphore.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gambol/core/text.hpp"

namespace gambol {
namespace {

constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};
constexpr unsigned last_words_s = 10;
constexpr std::size_t spare_stack_bytes = 1U << 16U;

// NOLINTBEGIN(*-non-const-global-variables): a signal handler can reach nothing else.
sem_t witness_called;
std::atomic<int> crash_signal = 0;
// NOLINTEND(*-non-const-global-variables)

[[noreturn]] void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  std::raise(signal);
  ::_exit(EXIT_FAILURE);
}

void on_crash(int signal) {
  if (int none = 0; crash_signal.compare_exchange_strong(none, signal)) ::sem_post(&witness_called);
  ::sleep(last_words_s);
  die_of(crash_signal);
}

/// An exception must end the copy, and not unwind into what only the original should run.
[[noreturn]] void run_child(int pipe, int cpu_limit_s, const std::function<void(const Reply&)>& job) noexcept {
  const rlimit cpu{static_cast<rlim_t>(cpu_limit_s), static_cast<rlim_t>(cpu_limit_s) + last_words_s};
  const rlimit no_core_file{0, 0};
  ::setrlimit(RLIMIT_CPU, &cpu);
  ::setrlimit(RLIMIT_CORE, &no_core_file);
  job([&](std::string_view bytes) {
    for (ssize_t written = 0; !bytes.empty() && (written = ::write(pipe, bytes.data(), bytes.size())) > 0;)
      bytes.remove_prefix(static_cast<std::size_t>(written));
  });
  ::_exit(EXIT_SUCCESS);
}

struct Child {
  pid_t id;
  std::size_t index;
};

/// Waits until some have written or ended. `children` are by their pipes.
void hear_from(std::map<int, Child>& children, std::vector<std::string>& replies) {
  std::vector<pollfd> pipes;
  pipes.reserve(children.size());
  for (const auto& [pipe, child] : children) pipes.push_back({pipe, POLLIN, 0});
  if (pipes.empty() || ::poll(pipes.data(), pipes.size(), -1) <= 0) return;
  for (const pollfd& pipe : pipes) {
    if (pipe.revents == 0) continue;
    const Child child = children.at(pipe.fd);
    std::array<char, 1U << 16U> bytes{};
    if (const ssize_t size = ::read(pipe.fd, bytes.data(), bytes.size()); size > 0) {
      replies[child.index].append(bytes.data(), static_cast<std::size_t>(size));
      continue;
    }
    ::close(pipe.fd);
    ::waitpid(child.id, nullptr, 0);
    children.erase(pipe.fd);
  }
}

/// A library that is loaded already, or with no name the program itself.
const link_map* find_loaded(const char* name) {
  link_map* object = nullptr;
  if (void* handle = ::dlopen(name, RTLD_LAZY | RTLD_NOLOAD)) {
    ::dlinfo(handle, RTLD_DI_LINKMAP, &object);
    ::dlclose(handle);
  }
  return object;
}

std::vector<std::string> needs_of(const link_map& object) {
  std::uintptr_t strings = 0;
  for (const auto* entry = object.l_ld; entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag == DT_STRTAB) strings = entry->d_un.d_ptr;
  }
  if (strings < object.l_addr) strings += object.l_addr;  // On some processors the loader leaves it as an offset.
  std::vector<std::string> names;
  for (const auto* entry = object.l_ld; entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag == DT_NEEDED) names.emplace_back(std::bit_cast<const char*>(strings + entry->d_un.d_val));
  }
  return names;
}

}  // namespace

CrashGuard::CrashGuard(std::function<void(std::string_view cause)> last_words) : spare_stack_(spare_stack_bytes) {
  ::sem_init(&witness_called, 0, 0);
  witness_ = std::thread{[speak = std::move(last_words)] {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, nullptr);
    while (::sem_wait(&witness_called) != 0) {
    }
    if (crash_signal == 0) return;
    speak(lower_case(::strsignal(crash_signal)));
    die_of(crash_signal);
  }};
  const stack_t stack{.ss_sp = spare_stack_.data(), .ss_flags = 0, .ss_size = spare_stack_.size()};
  ::sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_handler = on_crash;
  action.sa_flags = SA_ONSTACK;
  for (const int signal : crash_signals) ::sigaction(signal, &action, nullptr);
}

CrashGuard::~CrashGuard() {
  for (const int signal : crash_signals) std::signal(signal, SIG_DFL);
  const stack_t none{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};
  ::sigaltstack(&none, nullptr);
  ::sem_post(&witness_called);
  witness_.join();
  ::sem_destroy(&witness_called);
}

std::vector<std::string> run_apart(std::size_t count, const ApartSettings& settings,
                                   const std::function<void(std::size_t index, const Reply& reply)>& job) {
  const std::size_t most =
      settings.processes > 0 ? settings.processes : std::max(std::thread::hardware_concurrency(), 1U);
  std::vector<std::string> replies(count);
  std::map<int, Child> children;
  for (std::size_t index = 0; index < count; ++index) {
    while (children.size() >= most) hear_from(children, replies);
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) continue;
    const pid_t id = ::fork();
    if (id == 0) run_child(ends[1], settings.cpu_limit_s, [&](const Reply& reply) { job(index, reply); });
    ::close(ends[1]);
    if (id < 0) {
      ::close(ends[0]);
    } else {
      children.emplace(ends[0], Child{id, index});
    }
  }
  while (!children.empty()) hear_from(children, replies);
  return replies;
}

std::string output_of(std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  if (command.empty() || ::pipe2(ends.data(), O_CLOEXEC) != 0) return {};
  posix_spawn_file_actions_t streams{};
  ::posix_spawn_file_actions_init(&streams);
  ::posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
  ::posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t id = 0;
  const bool began = ::posix_spawnp(&id, words[0], &streams, nullptr, words.data(), environ) == 0;
  ::posix_spawn_file_actions_destroy(&streams);
  ::close(ends[1]);
  if (!began) {
    ::close(ends[0]);
    return {};
  }
  std::map<int, Child> children{{ends[0], {id, 0}}};
  std::vector<std::string> replies(1);
  while (!children.empty()) hear_from(children, replies);
  return replies[0];
}

std::map<std::string, std::string> linked_libraries(const std::function<bool(std::string_view name)>& skip) {
  std::map<std::string, std::string> files;
  for (std::vector<const link_map*> waiting{find_loaded(nullptr)}; !waiting.empty();) {
    const link_map& object = *waiting.back();
    waiting.pop_back();
    for (const std::string& name : needs_of(object)) {
      const link_map* library = skip(name) ? nullptr : find_loaded(name.c_str());
      if (library != nullptr && files.emplace(name, library->l_name).second) waiting.push_back(library);
    }
  }
  return files;
}

PlainLocale::PlainLocale() {
  static const auto plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
  earlier_ = ::uselocale(plain);
}

PlainLocale::~PlainLocale() { ::uselocale(static_cast<locale_t>(earlier_)); }

double thread_cpu_time_s() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

}  // namespace gambol
