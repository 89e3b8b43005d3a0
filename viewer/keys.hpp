#pragma once

// Reading a request's keys. Each function throws InputError, naming the key.

#include <format>
#include <string>

#include "hollow/core/error.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/lab/runs/summary.hpp"

namespace hollow::viewer {

/// Text as it is, or a number as it is spelt.
inline std::string text_in(const Json& keys, const std::string& key) {
  if (!keys.contains(key) || !(keys[key].is_string() || keys[key].is_number()))
    throw InputError(std::format("the request needs {}, as a number or text", spelled(key)));
  return keys[key].is_string() ? keys[key].get<std::string>() : keys[key].dump();
}

template <class Number>
Number number_in(const Json& keys, const std::string& key, double least, double most) {
  Number number{};
  const Setting setting{key, &number, between(least, most)};
  assign(setting, key, Override{key, text_in(keys, key)}.value_for(setting));
  return number;
}

}  // namespace hollow::viewer
