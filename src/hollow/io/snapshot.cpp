#include "hollow/io/snapshot.hpp"

#include <format>
#include <fstream>
#include <nlohmann/json.hpp>

#include "hollow/core/version.hpp"
#include "hollow/creatures/heredity/traits.hpp"
#include "hollow/ground/blank.hpp"
#include "hollow/io/packing.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/world/footprint.hpp"
#include "hollow/world/integrity.hpp"

namespace hollow {
namespace {

using Json = nlohmann::json;

// JSON's escapes can double the scenario.
constexpr std::uint64_t kMostHeaderBytes = 3 * std::uint64_t{kMostScenarioBytes};
constexpr std::size_t kMostLinks = 1024;
constexpr std::size_t kMostFileBytes = std::size_t{128} << 30U;

std::int64_t whole(const Json& object, const char* key, std::int64_t most) {
  const Json& value = object.at(key);
  if (!value.is_number_unsigned() ||
      value.get<std::uint64_t>() > static_cast<std::uint64_t>(most)) {
    throw InputError(std::format("its {} is not a whole number from 0 to {}", key, most));
  }
  return value.get<std::int64_t>();
}

Json read_header(Unpacker& content) {
  std::uint64_t size = 0;
  content.read(std::as_writable_bytes(std::span(&size, 1)));
  if (size > kMostHeaderBytes) throw InputError("its header is too long");
  std::string text;
  while (text.size() < size) {
    const std::size_t known = text.size();
    text.resize(std::min<std::size_t>(size, 2 * known + 65536));
    content.read(std::as_writable_bytes(std::span(text).subspan(known)));
  }
  return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, const Json& /*parsed*/) {
    if (depth > 8) throw InputError("its header is nested too deeply");
    return true;
  });
}

/// The bytes of one value of each of a struct's fields.
template <class Fields>
std::uint64_t row_bytes() {
  std::uint64_t bytes = 0;
  const Fields fields;
  Fields::each_field(
      [&](FieldName /*name*/, const auto& column) { bytes += sizeof *column.data(); }, fields);
  return bytes;
}

/// The lengths of a snapshot's fields.
struct Sizes {
  explicit Sizes(const Json& header)
      : extent(checked_extent(whole(header, "width", kMostCells),
                              whole(header, "height", kMostCells), "its grid")),
        creatures(whole(header, "creatures", kMostCreatures)),
        weights(whole(header, "weights", kMostFileBytes)),
        ancestors(whole(header, "ancestors", 1 << 30)) {}

  Extent extent;
  std::int64_t creatures;
  std::int64_t weights;
  std::int64_t ancestors;
};

/// Refuses a header that claims more than the file holds, before any room is made for the claim.
void check_size(const Json& header, const Sizes& sizes, Unpacker& content) {
  std::uint64_t bytes = 0;
  for (const Json& field : header.at("fields")) bytes += whole(field, "bytes", kMostFileBytes);
  const std::uint64_t least = (row_bytes<Ground>() + row_bytes<Stand>()) * sizes.extent.cells() +
                              (row_bytes<Herd>() - sizeof(Genome)) * sizes.creatures +
                              sizes.weights + row_bytes<Phylogeny>() * sizes.ancestors;
  if (bytes < least || bytes > kMostFileBytes) throw InputError("its fields do not fit its size");
  content.expect(bytes + whole(header, "survey_bytes", kMostSurveyBytes));
}

void read_fields(const Json& listed, std::vector<FieldBytes<std::byte>> wanted, Unpacker& content) {
  for (const Json& field : listed) {
    const auto name = field.at("name").get<std::string>();
    const auto found = std::ranges::find(wanted, name, &FieldBytes<std::byte>::name);
    if (found == wanted.end())
      throw InputError(std::format("its field {} is unknown or repeated", spelled(name)));
    if (field.at("type") != found->type || field.at("count") != found->count ||
        field.at("bytes") != found->bytes.size()) {
      throw InputError(std::format("its field {} must be {} values of type {}", name, found->count,
                                   found->type));
    }
    content.read(found->bytes);
    wanted.erase(found);
  }
  for (const FieldBytes<std::byte>& field : wanted) {
    if (!field.optional) throw InputError(std::format("it lacks the field {}", field.name));
  }
}

/// Their bytes are known to be in the file.
void make_room(const Json& listed, Taxonomy& taxonomy) {
  Taxonomy::each_table(
      [&](std::string_view table, auto& rows) {
        const Json name = std::format("taxonomy.{}", table);
        for (const Json& field : listed) {
          if (field.at("name") == name)
            rows.resize(whole(field, "bytes", 1 << 26) / sizeof rows[0]);
        }
      },
      taxonomy);
}

/// Puts the saved weights in the order of today's links.
void rewire(const Json& saved, const Schema& schema, SortedHerd& sorted_herd) {
  const auto links = saved.get<std::vector<std::vector<std::string>>>();
  if (std::ranges::equal(links, schema.anatomies, {}, {},
                         [](const Anatomy& one) { return one.wiring.names(); }))
    return;
  if (links.size() != schema.anatomies.size() || std::ranges::any_of(links, [](const auto& names) {
        return names.empty() || names.size() > kMostLinks;
      }))
    throw InputError("its links do not fit its kinds");
  std::vector<Rewiring> rewirings;
  rewirings.reserve(links.size());
  for (std::size_t kind = 0; kind < links.size(); ++kind)
    rewirings.emplace_back(links[kind], schema.anatomies[kind].wiring.names());

  const auto old = std::exchange(sorted_herd.weights, {});
  std::span rest(old);
  for (const std::size_t kind : sorted_herd.herd.kind) {
    // The check of its integrity says what is wrong.
    if (kind >= links.size()) return;
    const std::size_t count = links[kind].size() * schema.anatomies[kind].wiring.neurons;
    if (count > rest.size()) return;
    sorted_herd.weights.append_range(rewirings[kind](rest.first(count)));
    rest = rest.subspan(count);
  }
  sorted_herd.weights.append_range(rest);
}

/// A trait that the snapshot lacks has its kind's founding value.
void fill_missing_traits(const Json& listed, const Schema& schema, Herd& herd) {
  for (std::size_t kind = 0; kind < schema.anatomies.size(); ++kind) {
    for (const Anatomy::Trait& trait : schema.anatomies[kind].traits) {
      const Json name = std::format("creatures.{}", trait.declared->name);
      if (std::ranges::any_of(listed, [&](const Json& field) { return field.at("name") == name; }))
        continue;
      for (int index = 0; index < herd.size(); ++index) {
        if (herd.kind[index] == kind)
          herd.declared[trait.column][index] =
              held_value(*trait.declared, trait.founders * kTraitParts);
      }
    }
  }
}

Scenario saved_scenario(const std::string& text, const std::string& survey, Extent extent,
                        Provenance provenance) {
  const bool older = provenance.first_model < kModelVersion && !survey.empty();
  std::optional<Scenario> scenario;
  try {
    scenario =
        parse_scenario(text, "its scenario", {}, [&](const Path& /*path*/) { return survey; });
  } catch (const InputError&) {
    if (!older) throw;
  }
  if (!scenario || (older && scenario->extent() != extent)) {
    // Its elevation is now refused, or has another shape. The state holds the land as it was read.
    Survey level{.relief = {Surface(extent), Mask(extent)}};
    std::ranges::fill(level.relief.open, 1);
    scenario = parse_scenario_on({.survey = std::make_shared<const Survey>(std::move(level)),
                                  .survey_file = std::make_shared<const std::string>(survey)},
                                 text, "its scenario");
    provenance.diverged = true;
  }
  scenario->provenance = provenance;
  scenario->notices.clear();
  return std::move(*scenario);
}

World read_checked(const Json& header, Unpacker& content, Compute compute) {
  const Sizes sizes(header);
  check_size(header, sizes, content);

  std::string survey(header.at("survey_bytes").get<std::size_t>(), '\0');
  content.read(std::as_writable_bytes(std::span(survey)));
  const Provenance provenance{
      header.value("diverged", false),
      static_cast<int>(
          whole(header, content.format() == 1 ? "model" : "first_model", kModelVersion))};
  Scenario scenario =
      portable(saved_scenario(header.at("scenario"), survey, sizes.extent, provenance));
  if (scenario.extent() != sizes.extent)
    throw InputError("its grid is not the size that its scenario gives");
  check_footprint(sizes.extent, sizes.creatures, scenario.parameters.kinds);

  const Workers workers(threads_for(compute, sizes.extent));
  State state(blank<Ground>(sizes.extent, workers), scenario.parameters, workers);
  SortedHerd sorted_herd(
      state.schema, sizes.creatures,
      content.format() == 1 ? SortedHerd::Order::by_block : SortedHerd::Order::by_neuron);
  sorted_herd.weights.resize(sizes.weights);

  Phylogeny::each_field([&](FieldName /*name*/, auto& column) { column.resize(sizes.ancestors); },
                        state.phylogeny);
  make_room(header.at("fields"), state.taxonomy);
  read_fields(header.at("fields"), fields_of(state, sorted_herd, scenario.parameters), content);
  fill_missing_traits(header.at("fields"), state.schema, sorted_herd.herd);
  if (header.contains("links") && content.format() > 1)
    rewire(header.at("links"), state.schema, sorted_herd);
  check_integrity(state, sorted_herd, scenario.parameters);
  std::move(sorted_herd).disperse(state, workers);

  World world(std::move(scenario), std::move(state), compute);
  check_integrity(world.census());
  return world;
}

void write_world(const World& world, const std::function<void(std::string_view)>& write) {
  const SortedHerd sorted_herd(world.state(), world.workers(), SortedHerd::Order::by_neuron);
  // What the reader would refuse is not written.
  const Census census = world.census();
  census.audit();
  at_place("the world cannot be saved", [&] {
    check_integrity(world.state(), sorted_herd, world.parameters());
    check_integrity(census);
  });
  const auto& file = world.scenario().survey_file;
  const std::string_view survey = file ? std::string_view(*file) : "";
  Json header = {
      {"release", release_name()},
      {"model", kModelVersion},
      {"first_model", world.scenario().provenance.first_model},
      {"diverged", world.scenario().provenance.diverged},
      {"width", world.state().extent().width},
      {"height", world.state().extent().height},
      {"creatures", sorted_herd.herd.size()},
      {"weights", sorted_herd.weights.size()},
      {"ancestors", world.state().phylogeny.size()},
      {"scenario", scenario_text(portable(world.scenario()))},
      {"survey_bytes", survey.size()},
  };
  header["links"] = Json::array();
  for (const Anatomy& anatomy : world.state().schema.anatomies)
    header["links"].push_back(anatomy.wiring.names());
  std::vector<Bytes> parts = {{}, {}, std::as_bytes(std::span(survey))};
  for (const auto& field : fields_of(world.state(), sorted_herd, world.parameters())) {
    header["fields"].push_back({{"name", field.name},
                                {"type", field.type},
                                {"count", field.count},
                                {"bytes", field.bytes.size()}});
    parts.push_back(field.bytes);
  }
  const std::string text = header.dump();
  const std::uint64_t size = text.size();
  parts[0] = std::as_bytes(std::span(&size, 1));
  parts[1] = std::as_bytes(std::span(text));

  pack(parts, world.workers(), write);
}

}  // namespace

void save_snapshot(const Path& path, const World& world) {
  const Replacement replacement(path);
  write_world(world, [&](std::string_view bytes) { replacement.write(bytes); });
  replacement.commit();
}

std::string snapshot_of(const World& world) {
  std::string snapshot;
  write_world(world, [&](std::string_view bytes) { snapshot += bytes; });
  snapshot.shrink_to_fit();
  return snapshot;
}

World world_from(std::string_view snapshot, Compute compute) {
  Unpacker content(snapshot, compute.threads);
  try {
    const Json header = read_header(content);
    if (const std::int64_t model = whole(header, "model", kMostCells); model > kModelVersion) {
      throw InputError(
          std::format("it is of model {}, but this release runs model {}; use a newer release",
                      model, kModelVersion));
    }
    return read_checked(header, content, compute);
  } catch (const Json::exception& error) {
    throw InputError(
        std::format("the snapshot cannot be opened: its header is malformed: {}", error.what()));
  } catch (const InputError& error) {
    throw InputError(std::format("the snapshot cannot be opened: {}", error.what()));
  }
}

World load_snapshot(const Path& path, Compute compute, const FileReader& read) {
  // A large file given by mistake is turned away by its first bytes.
  std::string start(kLabelBytes, '\0');
  if (std::ifstream(path, std::ios::binary).read(start.data(), kLabelBytes)) {
    at_place(path.string(), [&] { check_label(start); });
  }
  const std::string file = read(path, kMostFileBytes);
  return at_place(path.string(), [&] { return world_from(file, compute); });
}

}  // namespace hollow
