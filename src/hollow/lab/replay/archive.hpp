#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "hollow/lab/runs/summary.hpp"
#include "hollow/world/world.hpp"

namespace hollow {

/// Where a timeline records what is new in its history. It steps the world itself, so as to stop
/// at each tick that it records. `tip` is the world at the latest tick, and is the same object from
/// one `close` to the next. Whatever audits it throws AuditError if a book fails to close.
class Archive {
 public:
  Archive() = default;
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  virtual ~Archive() = default;

  /// Starts a record, unless one is open. `advance` and `intervene` do so as they need.
  virtual void open(World& tip) = 0;
  /// Leaves the record as it stands, and lets go of the world. The next record is a new one, which
  /// shares this one's past.
  virtual void close() = 0;

  /// Runs at least one tick and at most `ticks`, with the audits of a run, and returns soon.
  virtual void advance(World& tip, std::int64_t ticks) = 0;
  /// Makes events happen now. If it throws std::system_error, they may have happened unrecorded.
  virtual void intervene(World& tip, std::span<const Event> events) = 0;

  /// Saves a checkpoint, if a record is open.
  virtual void checkpoint() = 0;
  /// Makes the record a finished run, if it has anything new. The history can still go on.
  virtual void keep(World& tip) = 0;
  /// Makes sure that there is a finished run that ends at the tip, even with nothing new.
  virtual void complete(World& tip) = 0;

  /// Where a user finds the history; empty while that is nowhere.
  [[nodiscard]] virtual std::string location() const = 0;
  /// What the charts are drawn from, up to a tick, if any of it is recorded.
  virtual std::optional<Json> chronicle(std::int64_t until) = 0;
  /// The recorded rows of the census before a tick, if they are laid out as `header` says.
  virtual std::string census_rows(std::int64_t before, std::string_view header,
                                  const RunParameters& run) = 0;
};

/// Records nothing, and so needs no disk.
class NullArchive final : public Archive {
 public:
  void open(World& /*tip*/) override {}
  void close() override {}

  void advance(World& tip, std::int64_t ticks) override;
  void intervene(World& tip, std::span<const Event> events) override;

  void checkpoint() override {}
  void keep(World& /*tip*/) override {}
  void complete(World& tip) override;

  [[nodiscard]] std::string location() const override { return {}; }
  std::optional<Json> chronicle(std::int64_t /*until*/) override { return std::nullopt; }
  std::string census_rows(std::int64_t /*before*/, std::string_view /*header*/,
                          const RunParameters& /*run*/) override {
    return {};
  }
};

}  // namespace hollow
