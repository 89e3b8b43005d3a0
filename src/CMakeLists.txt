include(${PROJECT_SOURCE_DIR}/cmake/hollow-libraries.cmake)

# The built-in scenarios are compiled in, so that the program runs from anywhere.
set(built_in "")
foreach(name valley terrarium meadow continent showcase paddock)
  set(file ${PROJECT_SOURCE_DIR}/scenarios/${name}.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(APPEND built_in "BuiltIn{\"${name}\", R\"toml(${text})toml\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/built_in_scenarios.inc CONTENT "@built_in@" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS hollow/*.cpp)
add_library(hollow STATIC ${sources})
add_library(hollow::hollow ALIAS hollow)
# Compiling a layer at once reads the standard headers once, which cuts a fresh build to a third.
# Highway includes a kernel's file again for each instruction set, so those stand alone.
set_target_properties(hollow PROPERTIES UNITY_BUILD_MODE GROUP)
# It goes into the Python module, and users' own.
set_target_properties(hollow PROPERTIES POSITION_INDEPENDENT_CODE ON)
foreach(source ${sources})
  file(STRINGS ${source} kernel REGEX "foreach_target|-inl\\.hpp")
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/hollow OUTPUT_VARIABLE within)
  string(REGEX MATCH "^[^/]+" layer ${within})
  if(NOT kernel)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${layer})
  endif()
endforeach()
set_source_files_properties(hollow/lab/estimate.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(hollow hollow_pages)
set_source_files_properties(hollow/lab/runs/pages.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -Wno-overlength-strings
  INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/web)
target_include_directories(hollow
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(hollow SYSTEM PUBLIC $<BUILD_INTERFACE:${RANDOM123_INCLUDE_DIR}>)
# Both are used as headers alone, so no exception has to cross from another C++ runtime into ours.
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(hollow SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR} ${TOML_INCLUDE_DIR})
target_compile_features(hollow PUBLIC cxx_std_23)
# A fused multiply-add rounds once where two operations round twice, which would change a history.
target_compile_options(hollow PUBLIC -ffp-contract=off PRIVATE -fno-math-errno -fno-semantic-interposition)
target_compile_definitions(hollow PRIVATE
  HOLLOW_VERSION="${PROJECT_VERSION}"
  HWY_COMPILE_ALL_ATTAINABLE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)"
  $<$<BOOL:${HOLLOW_PLAIN_THREADS}>:HOLLOW_PLAIN_THREADS>)
target_link_libraries(hollow
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE $<BUILD_INTERFACE:Boost::headers> hwy::hwy PkgConfig::hollow_turbojpeg PkgConfig::hollow_xxhash PNG::PNG TBB::tbb Threads::Threads TIFF::TIFF
          zstd::libzstd_shared)
