#include "hollow/io/snapshot.hpp"

#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "hollow/core/version.hpp"
#include "hollow/io/packing.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/io/scenario_text.hpp"
#include "hollow/world/footprint.hpp"
#include "hollow/world/soundness.hpp"

namespace hollow {
namespace {

using Json = nlohmann::json;

constexpr std::uint64_t kMostHeaderBytes = std::uint64_t{64} << 20U;
constexpr std::size_t kMostFileBytes = std::size_t{16} << 30U;

std::int64_t whole(const Json& object, const char* key, std::int64_t most) {
  const Json& value = object.at(key);
  if (!value.is_number_unsigned() ||
      value.get<std::uint64_t>() > static_cast<std::uint64_t>(most)) {
    throw InputError(fmt::format("its {} is not a whole number from 0 to {}", key, most));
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

std::pair<std::uint64_t, std::uint64_t> bytes_a_cell_and_creature() {
  std::pair<std::uint64_t, std::uint64_t> bytes{sizeof(Scent), 0};
  const auto cell = [&]<class T>(FieldName /*name*/, const Grid<T>& /*grid*/) {
    bytes.first += sizeof(T);
  };
  const Ground ground;
  const Stand stand;
  const Creature creature;
  Ground::each_field(cell, ground);
  Stand::each_field(cell, stand);
  Herd::each_field([&](FieldName /*name*/, const auto& value) { bytes.second += sizeof value; },
                   creature);
  return bytes;
}

/// Refuses a header that claims more than the file holds, before any room is made for the claim.
void check_size(const Json& header, Extent extent, std::int64_t creatures, Unpacker& content) {
  const auto [cell_bytes, creature_bytes] = bytes_a_cell_and_creature();
  std::uint64_t bytes = 0;
  for (const Json& field : header.at("fields")) bytes += whole(field, "bytes", kMostFileBytes);
  if (bytes < cell_bytes * extent.cells() + creature_bytes * creatures || bytes > kMostFileBytes) {
    throw InputError("its fields do not fit its size");
  }
  check_footprint(extent, creatures);
  content.expect(bytes + whole(header, "survey_bytes", kMostSurveyBytes));
}

void read_fields(const Json& listed, std::vector<FieldBytes<std::byte>> wanted, Unpacker& content) {
  for (const Json& field : listed) {
    const auto name = field.at("name").get<std::string>();
    const auto found = std::ranges::find(wanted, name, &FieldBytes<std::byte>::name);
    if (found == wanted.end())
      throw InputError(fmt::format("its field {} is unknown or repeated", spelled(name)));
    if (field.at("type") != found->type || field.at("count") != found->count ||
        field.at("bytes") != found->bytes.size()) {
      throw InputError(fmt::format("its field {} must be {} values of type {}", name, found->count,
                                   found->type));
    }
    content.read(found->bytes);
    wanted.erase(found);
  }
  if (!wanted.empty()) throw InputError(fmt::format("it lacks the field {}", wanted.front().name));
}

World read_checked(const Json& header, Unpacker& content, Compute compute) {
  const Extent extent = checked_extent(whole(header, "width", kMostCells),
                                       whole(header, "height", kMostCells), "its grid");
  const std::int64_t creatures = whole(header, "creatures", kMostCreatures);
  check_size(header, extent, creatures, content);

  std::string survey(header.at("survey_bytes").get<std::size_t>(), '\0');
  content.read(std::as_writable_bytes(std::span(survey)));
  Scenario scenario =
      portable(parse_scenario(header.at("scenario").get<std::string>(), "its scenario", {},
                              [&](const Path& /*path*/) { return std::move(survey); }));
  if (scenario.extent() != extent)
    throw InputError("its grid is not the size that its scenario gives");

  State state(blank<Ground>(extent), scenario.parameters);
  Herd herd;
  Herd::each_field([&](FieldName /*name*/, auto& column) { column.resize(creatures); }, herd);
  read_fields(header.at("fields"), fields_of(state, herd, scenario.parameters), content);
  check_soundness(state, herd, scenario.parameters);
  for (int index = 0; index < herd.size(); ++index)
    state.herds[band_of(herd.y[index])].add(herd.at(index));

  World world(std::move(scenario), std::move(state), compute);
  check_soundness(world.census());
  return world;
}

}  // namespace

void save_snapshot(const Path& path, const World& world) {
  const Herd herd = gathered(world.state().herds);
  const auto& file = world.scenario().survey_file;
  const std::string_view survey = file ? std::string_view(*file) : "";
  Json header = {
      {"release", release_name()},
      {"model", kModelVersion},
      {"width", world.state().extent().width},
      {"height", world.state().extent().height},
      {"creatures", herd.size()},
      {"scenario", scenario_text(portable(world.scenario()))},
      {"survey_bytes", survey.size()},
  };
  std::vector<Bytes> parts = {{}, {}, std::as_bytes(std::span(survey))};
  for (const auto& field : fields_of(world.state(), herd, world.parameters())) {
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

  const Replacement replacement(path);
  pack(parts, world.workers(), [&](std::string_view bytes) { replacement.write(bytes); });
  replacement.commit();
}

World read_world(Unpacker& content, Compute compute) {
  try {
    const Json header = read_header(content);
    if (const std::int64_t model = whole(header, "model", kMostCells); model > kModelVersion) {
      throw InputError(
          fmt::format("it is of model {}, but this release runs model {}; use a newer release",
                      model, kModelVersion));
    }
    return read_checked(header, content, compute);
  } catch (const Json::exception& error) {
    throw InputError(
        fmt::format("the snapshot cannot be opened: its header is malformed: {}", error.what()));
  } catch (const InputError& error) {
    throw InputError(fmt::format("the snapshot cannot be opened: {}", error.what()));
  }
}

World load_snapshot(const Path& path, Compute compute) {
  // A large file given by mistake is turned away by its first bytes.
  std::string start(kLabelBytes, '\0');
  if (std::ifstream(path, std::ios::binary).read(start.data(), kLabelBytes)) {
    at_place(path.string(), [&] { check_label(start); });
  }
  const std::string file = read_file(path, kMostFileBytes);
  return at_place(path.string(), [&] {
    Unpacker content(file);
    return read_world(content, compute);
  });
}

}  // namespace hollow
