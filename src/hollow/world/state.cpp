#include "hollow/world/state.hpp"

#include <format>
#include <type_traits>
#include <utility>

#include "hollow/core/numbers/digest.hpp"
#include "hollow/ground/blank.hpp"

namespace hollow {
namespace {

template <class T>
constexpr std::string_view type_of() {
  if constexpr (std::is_enum_v<T>) {
    return type_of<std::underlying_type_t<T>>();
  } else if constexpr (std::is_class_v<T>) {
    return "quanta";
  } else if constexpr (std::is_floating_point_v<T>) {
    return sizeof(T) == 4 ? "f32" : "f64";
  } else {
    constexpr int kSize = std::countr_zero(sizeof(T));
    return T(-1) < T(0) ? std::array{"i8", "i16", "i32", "i64", "i128"}[kSize]
                        : std::array{"u8", "u16", "u32", "u64", "u128"}[kSize];
  }
}

template <class Byte>
std::vector<FieldBytes<Byte>> list_fields(auto& state, auto& sorted_herd,
                                          const Parameters& parameters) {
  std::vector<FieldBytes<Byte>> fields;
  const auto add = [&]<class T>(std::string name, T* values, std::size_t count = 1) {
    fields.push_back({std::move(name),
                      type_of<std::remove_const_t<T>>(),
                      count,
                      {reinterpret_cast<Byte*>(values), count * sizeof(T)}});
  };
  const auto under = [&](std::string_view layer) {
    return [&add, layer](FieldName field, auto& values) {
      if constexpr (!std::is_same_v<std::remove_cvref_t<decltype(values)>, std::vector<Genome>>) {
        add(std::format("{}.{}", layer, field.name), values.data(), values.size());
      }
    };
  };
  const auto add_vitals = [&](const std::string& row, auto& vitals) {
    add(row + ".births", &vitals.births);
    for (std::size_t cause = 0; cause < kCauseNames.size(); ++cause) {
      add(std::format("{}.deaths.{}", row, kCauseNames[cause]), &vitals.deaths[cause]);
      add(std::format("{}.latest.{}", row, kCauseNames[cause]), &vitals.latest[cause]);
    }
  };

  add("tick", &state.tick);
  add("next_id", &state.next_id);
  add("creature_ticks", &state.creature_ticks);
  Ground::each_field(under("ground"), state.ground);
  add("ground.scent", state.scent.data(), state.scent.size());
  Stand::each_field(under("plants"), state.stand);
  Herd::each_field(under("creatures"), sorted_herd.herd);
  add("creatures.genome", sorted_herd.weights.data(), sorted_herd.weights.size());
  Phylogeny::each_field(under("phylogeny"), state.phylogeny);
  for (const Book book : kBooks) {
    add(std::format("books.{}.opening", name_of(book)), &state.opening[std::to_underlying(book)]);
  }
  const auto add_flows = [&](std::size_t line, std::size_t end) {
    for (; line < end; ++line) {
      const FlowName& flow = state.schema.flows[line];
      add(std::format("books.{}.{}", name_of(flow.book), flow.name),
          &state.accounts.ledger.lines[line]);
    }
  };
  add_flows(0, kFlowNames.size());
  for (std::size_t row = 0; row < parameters.plants.species.size(); ++row) {
    add_vitals("species." + parameters.plants.species[row].name, state.accounts.species[row]);
  }
  for (std::size_t row = 0; row < parameters.kinds.size(); ++row) {
    add_vitals("kinds." + parameters.kinds[row].name, state.accounts.kinds[row]);
  }

  const std::size_t usual = fields.size();
  const Schema& schema = state.schema;
  for (std::size_t place = 0; auto& column : sorted_herd.herd.declared)
    add(std::format("creatures.{}", schema.columns[place++].name), column.data(), column.size());
  for (std::size_t place = 0; auto& grid : state.grids)
    add(std::format("ground.{}", schema.grids[place++].name), grid.data(), grid.size());
  add_flows(kFlowNames.size(), schema.flows.size());
  if (schema.uses(kTaxonomyProcess)) {
    Taxonomy::each_table(
        [&](std::string_view name, auto& rows) {
          fields.push_back({std::format("taxonomy.{}", name),
                            "i64",
                            rows.size() * (sizeof rows[0] / 8),
                            {reinterpret_cast<Byte*>(rows.data()), rows.size() * sizeof rows[0]}});
        },
        state.taxonomy);
    add("taxonomy.news_count", &state.taxonomy.news_count);
    add("taxonomy.last_number", &state.taxonomy.last_number);
    add("taxonomy.has_hunters", &state.taxonomy.has_hunters);
    add("taxonomy.naming", &state.taxonomy.naming);
  }
  for (auto& field : std::span(fields).subspan(usual)) field.optional = true;
  return fields;
}

}  // namespace

State::State(Ground land, const Parameters& parameters, const Workers& workers)
    : ground(std::move(land)),
      stand(blank<Stand>(extent(), workers)),
      scent(extent()),
      schema(schema_of(parameters)),
      grids(schema.grids.size(), schema.grids.empty() ? Grid<Holding>() : Grid<Holding>(extent())),
      bands(extent(), workers.threads()),
      herds(empty_herds()),
      accounts{{},
               std::vector<VitalCounts>(parameters.plants.species.size()),
               std::vector<VitalCounts>(parameters.kinds.size())} {}

SortedHerd::SortedHerd(const Schema& schema, std::size_t creatures, Order weights_order)
    : order(weights_order) {
  Herd::each_field([&](FieldName /*name*/, auto& column) { column.resize(creatures); }, herd);
  for (const DeclaredColumn& column : schema.columns)
    herd.declared.emplace_back(creatures, column.initial);
}

SortedHerd::SortedHerd(const State& state, const Workers& workers, Order weights_order)
    : SortedHerd(state.schema, state.creatures(), weights_order) {
  const std::vector<Place> places = places_by_id(state.herds);
  const int size = herd.size();
  const auto wiring_of = [&](int band, int index) -> const Wiring& {
    return state.schema.anatomies[state.herds[band].kind[index]].wiring;
  };
  std::vector<std::size_t> starts = {0};
  for (const auto [band, index] : places)
    starts.push_back(starts.back() + weights_of(wiring_of(band, index)));
  weights.resize(starts.back());
  // Band by band, since the columns of one are together in the cache.
  std::vector<std::vector<int>> rows(state.herds.size());
  for (std::size_t band = 0; band < rows.size(); ++band)
    rows[band].resize(state.herds[band].size());
  for (int row = 0; row < size; ++row) rows[places[row].band][places[row].index] = row;
  workers.each(static_cast<int>(rows.size()), [&](int band) {
    const auto copy = [&]<class T>(FieldName /*name*/, const std::vector<T>& from,
                                   std::vector<T>& to) {
      for (int index = 0; const int row : rows[band]) {
        if constexpr (std::is_same_v<T, Genome>) {
          const std::span own =
              std::span(weights).subspan(starts[row], starts[row + 1] - starts[row]);
          if (order == Order::by_neuron) {
            list_by_neuron(wiring_of(band, index), from[index].get(), own);
          } else {
            std::copy_n(from[index].get(), own.size(), own.begin());
          }
        } else {
          to[row] = from[index];
        }
        ++index;
      }
    };
    Herd::each_field(copy, state.herds[band], herd);
    for (std::size_t place = 0; place < herd.declared.size(); ++place)
      copy({}, state.herds[band].declared[place], herd.declared[place]);
  });
}

void SortedHerd::disperse(State& state, const Workers& workers) && {
  std::vector<std::vector<int>> rows(state.herds.size());
  std::vector<std::size_t> starts = {0};
  for (int row = 0; row < herd.size(); ++row) {
    rows[state.bands.of_row(cell_of(herd.y[row]))].push_back(row);
    starts.push_back(starts.back() + weights_of(state.schema.anatomies[herd.kind[row]].wiring));
  }
  workers.each(static_cast<int>(rows.size()), [&](int band) {
    for (const int row : rows[band]) {
      Creature creature = herd.at(row);
      const std::span own = std::span(weights).subspan(starts[row], starts[row + 1] - starts[row]);
      creature.genome = order == Order::by_neuron
                            ? genome_from_list(state.schema.anatomies[creature.kind].wiring, own)
                            : genome_of(own);
      state.herds[band].add(std::move(creature));
    }
  });
  *this = SortedHerd(state.schema, 0, order);
}

std::int64_t State::creatures() const {
  std::int64_t count = 0;
  for (const Herd& herd : herds) count += herd.size();
  return count;
}

void State::add(Creature creature) {
  Herd& herd = herds[band_of(creature)];
  herd.add(std::move(creature));
}

std::vector<Herd> State::empty_herds() const {
  Herd empty;
  empty.declared.resize(schema.columns.size());
  return {static_cast<std::size_t>(bands.size()), empty};
}

void State::recut(int threads) {
  const Bands wanted(extent(), threads);
  if (std::exchange(bands, wanted) == wanted) return;
  for (const Herd& herd : std::exchange(herds, empty_herds())) {
    for (int index = 0; index < herd.size(); ++index) add(herd.at(index));
  }
}

std::vector<FieldBytes<const std::byte>> fields_of(const State& state,
                                                   const SortedHerd& sorted_herd,
                                                   const Parameters& parameters) {
  return list_fields<const std::byte>(state, sorted_herd, parameters);
}

std::vector<FieldBytes<std::byte>> fields_of(State& state, SortedHerd& sorted_herd,
                                             const Parameters& parameters) {
  return list_fields<std::byte>(state, sorted_herd, parameters);
}

std::string digest_of(const State& state, const Parameters& parameters, const Workers& workers) {
  const SortedHerd sorted_herd(state, workers);
  const std::array<std::int32_t, 2> size = {state.extent().width, state.extent().height};
  Digest digest;
  digest.add(std::as_bytes(std::span(size)));
  for (const auto& field : fields_of(state, sorted_herd, parameters)) digest.add(field.bytes);
  return digest.text();
}

}  // namespace hollow
