include(${PROJECT_SOURCE_DIR}/cmake/hollow-libraries.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/layers.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/typeface.cmake)

# The built-in scenarios are compiled in, so that the program runs from anywhere.
set(built_in "")
foreach(name valley origins terrarium meadow continent showcase paddock)
  set(file ${PROJECT_SOURCE_DIR}/scenarios/${name}.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(APPEND built_in "BuiltIn{\"${name}\", R\"toml(${text})toml\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/built_in_scenarios.inc CONTENT "@built_in@" @ONLY)

# The library that is installed, and that the fronts link: every layer in one archive.
add_library(hollow STATIC)
add_library(hollow::hollow ALIAS hollow)
target_link_libraries(hollow
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE hwy::hwy PkgConfig::hollow_turbojpeg PkgConfig::hollow_xxhash PNG::PNG TBB::tbb Threads::Threads TIFF::TIFF
          zstd::libzstd_shared)

# As headers alone, so no exception has to cross from another C++ runtime into ours.
hollow_find_headers(fast_float fast_float/fast_float.h)
hollow_find_headers(stb stb/stb_truetype.h)
hollow_find_headers(toml toml++/toml.h)

hollow_add_layer(core PUBLIC hwy::hwy PRIVATE PkgConfig::hollow_xxhash)
hollow_add_layer(platform PUBLIC hollow_core PRIVATE TBB::tbb Threads::Threads)
hollow_add_layer(ground PUBLIC hollow_core hollow_platform)
hollow_add_layer(plants PUBLIC hollow_core hollow_platform hollow_ground)
hollow_add_layer(creatures PUBLIC hollow_core hollow_platform hollow_plants PRIVATE fast_float)
hollow_add_layer(world PUBLIC hollow_core hollow_platform hollow_ground hollow_plants hollow_creatures)
hollow_add_layer(render PUBLIC hollow_core hollow_platform hollow_plants hollow_creatures hollow_world PRIVATE stb)
hollow_add_layer(io
  PUBLIC hollow_core hollow_platform hollow_ground hollow_plants hollow_creatures hollow_world hollow_render
  PRIVATE Boost::headers fast_float nlohmann_json::nlohmann_json PkgConfig::hollow_turbojpeg PNG::PNG TIFF::TIFF toml
          zstd::libzstd_shared)
hollow_add_layer(lab
  PUBLIC hollow_core hollow_platform hollow_ground hollow_plants hollow_creatures hollow_world hollow_render hollow_io
         nlohmann_json::nlohmann_json
  PRIVATE Boost::headers Threads::Threads)

# What any code that includes our headers needs. The other layers have it from core.
foreach(target hollow hollow_core)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_include_directories(${target} SYSTEM PUBLIC $<BUILD_INTERFACE:${RANDOM123_INCLUDE_DIR}>)
  target_compile_features(${target} PUBLIC cxx_std_23)
  # A fused multiply-add rounds once where two operations round twice, which would change a history.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
endforeach()

target_compile_definitions(hollow_core
  PUBLIC HWY_COMPILE_ALL_ATTAINABLE "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)"
  PRIVATE HOLLOW_VERSION="${PROJECT_VERSION}")
target_compile_definitions(hollow_platform PRIVATE $<$<BOOL:${HOLLOW_PLAIN_THREADS}>:HOLLOW_PLAIN_THREADS>)

# Both compilers have #embed, which C++ gains only after C++23.
set_source_files_properties(hollow/render/typeface.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS HOLLOW_TYPEFACE="${HOLLOW_TYPEFACE}"
  COMPILE_OPTIONS $<IF:$<CXX_COMPILER_ID:GNU>,-Wno-c++26-extensions,-Wno-c23-extensions>)

target_include_directories(hollow_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

set_source_files_properties(hollow/lab/estimate.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(hollow_lab hollow_pages)
set_source_files_properties(hollow/lab/runs/pages.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -Wno-overlength-strings
  INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/web)
