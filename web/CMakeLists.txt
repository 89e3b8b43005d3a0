# Builds pages.inc, the pages as C++ strings. Packages go in the build folder, not in the source.
find_program(HOLLOW_NPM npm NO_CACHE)
find_program(HOLLOW_NODE node NO_CACHE)
if(NOT HOLLOW_NPM OR NOT HOLLOW_NODE)
  message(WARNING "This build has no viewer and writes no reports. For those, install Node.js 26 with npm.")
  file(CONFIGURE OUTPUT pages.inc CONTENT "")
  add_custom_target(hollow_pages)
  return()
endif()

execute_process(COMMAND ${HOLLOW_NODE} --print process.versions.node
  OUTPUT_VARIABLE node_version OUTPUT_STRIP_TRAILING_WHITESPACE)
if(node_version VERSION_LESS 26)
  message(FATAL_ERROR "The pages need Node.js 26 or later, but ${HOLLOW_NODE} is ${node_version}. "
    "Install Node.js 26 (nodejs on conda-forge), and put it first on the PATH.")
endif()

set(installed ${CMAKE_CURRENT_BINARY_DIR}/node_modules/.package-lock.json)
set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/package.json ${CMAKE_CURRENT_SOURCE_DIR}/package-lock.json)
add_custom_command(
  OUTPUT ${installed}
  DEPENDS ${manifest}
  COMMAND ${CMAKE_COMMAND} -E copy ${manifest} .
  COMMAND ${HOLLOW_NPM} ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error
  COMMENT "Installing the pages' packages")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
add_custom_command(
  OUTPUT pages.inc pages.stamp
  DEPENDS ${installed} build.mjs ${sources}
  COMMAND ${HOLLOW_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.mjs
  COMMAND ${CMAKE_COMMAND} -E touch pages.stamp
  COMMENT "Building the pages")
add_custom_target(hollow_pages DEPENDS pages.stamp)
