#include "hollow/lab/sweep_folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <atomic>
#include <format>
#include <fstream>
#include <future>
#include <ranges>

#include "hollow/core/error.hpp"
#include "hollow/lab/runs/run_folder.hpp"
#include "hollow/lab/sweep/sweep_tables.hpp"
#include "hollow/platform/limits.hpp"

namespace hollow {
namespace {

constexpr std::string_view kPlanFile = "plan.txt";
constexpr std::string_view kJournals = "records";

std::string bytes_at(std::ifstream& file, std::uint64_t start, std::uint64_t size) {
  std::string bytes(size, '\0');
  file.seekg(static_cast<std::streamoff>(start))
      .read(bytes.data(), static_cast<std::streamsize>(size));
  return bytes;
}

}  // namespace

SweepFolder::SweepFolder(const Sweep& sweep, Path path, std::optional<RunRange> only)
    : sweep_(sweep),
      path_(std::move(path)),
      only_(only),
      range_(only.value_or(RunRange{0, sweep.runs() - 1})) {
  sweep.check_has(range_.first);
  if (range_.first > range_.last)
    throw InputError(std::format("runs {} to {} end before they start", range_.first, range_.last));
  range_.last = std::min(range_.last, sweep.runs() - 1);
  claim();
  journals_ = {path_ / kJournals /
               (only ? std::format("only-{}-{}", range_.first, range_.last) : "all")};
  lock_.emplace(path_, only ? 1 + range_.first * kMostRuns + range_.last : 0,
                std::format("another process is running this sweep in {}", path_.string()));
  own_.emplace(journals_.front(), O_WRONLY | O_CREAT | O_APPEND);
  for (const auto& entry : std::filesystem::directory_iterator(path_ / kJournals)) {
    // A task of a job array leaves the other tasks' journals unread, since there may be thousands.
    const std::string name = entry.path().filename().string();
    if (entry.path() != journals_.front() && entry.is_regular_file() &&
        (name == "all" || (!only && name.starts_with("only-"))))
      journals_.push_back(entry.path());
  }
  shelves_.resize(range_.last - range_.first + 1);
  for (int journal = 1; journal < std::ssize(journals_); ++journal) read_journal(journal);
  length_ = read_journal(0);
  std::filesystem::resize_file(journals_.front(), length_);
}

void SweepFolder::claim() {
  if (path_.empty()) throw InputError("a sweep needs the name of a folder");
  const auto plan = [&](int model) {
    return std::format("{} runs of model {}, with the fingerprint {}\n", sweep_.runs(), model,
                       sweep_.fingerprint());
  };
  const auto planned = [&] { return std::filesystem::exists(path_ / kPlanFile); };
  // One that an earlier release began can be finished as it stands.
  if (!planned()) sweep_.check_keys_act();
  make_folder(path_);
  for (const std::string_view name : {kResultsFile, kCensusFile, kReportFile, kJournals}) {
    if (std::filesystem::exists(path_ / name) && !planned())
      throw InputError(
          std::format("{} already has a {} that is not a sweep's; choose another folder",
                      path_.string(), name));
  }
  if (!planned()) {
    // The sweep's own file may be there already.
    if (!std::filesystem::exists(path_ / "sweep.toml"))
      write_file(path_ / "sweep.toml", sweep_.text());
    write_file(path_ / kPlanFile, plan(kModelVersion));
  }
  // An earlier model's sweep carries on, and each row says which model gave it.
  const std::string found = read_file(path_ / kPlanFile, 1 << 20);
  if (std::ranges::none_of(std::views::iota(1, kModelVersion + 1),
                           [&](int model) { return found == plan(model); })) {
    throw InputError(
        std::format("{} holds another sweep: the sweep's file, or one that it names, has changed; "
                    "put it back, or choose another folder",
                    path_.string()));
  }
  make_folder(path_ / kJournals);
}

// A record is its length and its bytes. Whatever follows one that is cut or damaged is run again.
std::uint64_t SweepFolder::read_journal(int journal) {
  std::ifstream file(journals_[journal], std::ios::binary);
  const std::uint64_t length = std::filesystem::file_size(journals_[journal]);
  std::uint64_t start = 0;
  for (std::uint64_t size = 0;
       file.read(reinterpret_cast<char*>(&size), sizeof size) && size <= length;
       start += sizeof size + size) {
    try {
      shelve(RunRecord::unpacked(bytes_at(file, start + sizeof size, size)),
             {journal, start + sizeof size, size});
    } catch (const InputError&) {
      break;
    }
  }
  return start;
}

void SweepFolder::shelve(const RunRecord& record, const Shelf& shelf) {
  if (record.run < range_.first || record.run > range_.last) return;
  Shelf& kept = shelves_[record.run - range_.first];
  if (!kept.settled) kept = {shelf.journal, shelf.start, shelf.size, record.settled()};
}

std::vector<std::int64_t> SweepFolder::missing() const {
  std::vector<std::int64_t> runs;
  for (std::int64_t run = range_.first; run <= range_.last; ++run) {
    if (!shelves_[run - range_.first].settled) runs.push_back(run);
  }
  return runs;
}

void SweepFolder::add(std::string_view packed) { append(RunRecord::unpacked(packed), packed); }

void SweepFolder::append(const RunRecord& record, std::string_view packed) {
  const std::uint64_t size = packed.size();
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the constructor opened it
  const File& own = *own_;
  bool sync = false;
  {
    const std::scoped_lock lock(adding_);
    own.write(std::string(reinterpret_cast<const char*>(&size), sizeof size).append(packed));
    shelve(record, {0, length_ + sizeof size, size});
    length_ += sizeof size + size;
    ++added_;
    simulation_seconds_ += record.simulation_seconds;
    sync = since_sync_.seconds() > 5;
    if (sync) since_sync_ = {};
  }
  if (sync) own.sync();
}

bool SweepFolder::run_missing(int jobs, const std::function<bool(std::int64_t)>& watch) {
  const std::vector<std::int64_t> runs = missing();
  const double fit =
      std::min(0.8 * memory_allowed() / sweep_.footprint(), static_cast<double>(runs.size()));
  jobs_ = std::max(1, static_cast<int>(std::min<double>(jobs > 0 ? jobs : Workers::cores(), fit)));
  // Cores that no job can have help those that there are.
  const int threads = jobs > 0 ? 1 : std::max(1, Workers::cores() / jobs_);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::int64_t> done = 0;
  std::atomic<bool> going = true;
  const auto work = [&] {
    for (std::size_t place = next++; place < runs.size() && going; place = next++) {
      const std::optional<RunRecord> record =
          run_one(sweep_, runs[place], threads, [&] { return going.load(); });
      if (!record) return;
      append(*record, record->packed());
      ++done;
    }
  };
  std::vector<std::future<void>> running(jobs_);
  try {
    for (std::future<void>& job : running) job = std::async(std::launch::async, work);
    for (std::future<void>& job : running) {
      while (job.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
        going = going && watch(done);
      job.get();
    }
  } catch (...) {
    going = false;
    throw;
  }
  return std::cmp_equal(done.load(), runs.size());
}

Json SweepFolder::collect() {
  std::optional<SweepTables> tables;
  if (!only_) tables.emplace(sweep_, path_);
  Json failures = Json::array();
  std::int64_t failed = 0;
  bool audit_failed = false;
  std::ifstream file;
  int open = -1;
  for (const Shelf& shelf : shelves_) {
    if (shelf.journal < 0)
      throw std::logic_error("a sweep cannot be collected while runs are missing");
    if (std::exchange(open, shelf.journal) != shelf.journal)
      file = std::ifstream(journals_[open], std::ios::binary);
    const RunRecord record = RunRecord::unpacked(bytes_at(file, shelf.start, shelf.size));
    if (tables) tables->add(record);
    if (record.error.empty()) continue;
    if (++failed <= 20) failures.push_back({{"run", record.run}, {"error", record.error}});
    audit_failed = audit_failed || record.audit_failed;
  }
  Json summary = {{"runs", shelves_.size()},
                  {"ran", added_},
                  {"failed", failed},
                  {"failures", failures},
                  {"audit_failed", audit_failed},
                  {"jobs", jobs_},
                  {"simulation_seconds", simulation_seconds_}};
  if (tables) tables->commit(summary);
  return summary;
}

}  // namespace hollow
