find_package(GTest REQUIRED)
find_package(PNG REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(TIFF REQUIRED)
include(GoogleTest)

# The plain twins, which the benchmarks use too.
file(GLOB twins CONFIGURE_DEPENDS twins/*.cpp)
add_library(hollow_twins STATIC ${twins})
target_include_directories(hollow_twins PUBLIC .)
target_link_libraries(hollow_twins PUBLIC hollow::hollow)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(hollow_support STATIC ${support})
target_compile_definitions(hollow_support PRIVATE
  HOLLOW_PROGRAM="$<TARGET_FILE:hollow_cli>"
  HOLLOW_SOURCE="${PROJECT_SOURCE_DIR}")
# RapidCheck uses std::aligned_storage, and clang reports that within our templates.
set_source_files_properties(support/property.cpp PROPERTIES COMPILE_OPTIONS -Wno-deprecated-declarations)
target_link_libraries(hollow_support PUBLIC hollow_twins GTest::gmock GTest::gtest_main rapidcheck)
add_dependencies(hollow_support hollow_cli)

file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
add_executable(hollow_tests ${tests})
target_link_libraries(hollow_tests PRIVATE hollow_support hollow_viewer PNG::PNG TIFF::TIFF)
# The tests spend their time in the library, and build in half the time unoptimised.
target_compile_options(hollow_tests PRIVATE -O0)
gtest_discover_tests(hollow_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

# A program of its own, since what it declares would show in the others' reference pages.
file(GLOB declarations ${PROJECT_SOURCE_DIR}/examples/mechanisms/*.cpp)
list(FILTER declarations EXCLUDE REGEX "main\\.cpp$")
add_executable(hollow_mechanism_tests mechanisms/declared.cpp ${declarations})
set_target_properties(hollow_mechanism_tests PROPERTIES UNITY_BUILD OFF)
target_link_libraries(hollow_mechanism_tests PRIVATE hollow_support)
target_compile_options(hollow_mechanism_tests PRIVATE -O0)
gtest_discover_tests(hollow_mechanism_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

file(GLOB soaks CONFIGURE_DEPENDS soak/*_soak.cpp)
add_executable(hollow_soak EXCLUDE_FROM_ALL ${soaks})
target_link_libraries(hollow_soak PRIVATE hollow_support)

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL fuzz/entry.cpp)
target_link_libraries(fuzz_entry PUBLIC hollow::hollow)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  # Declared in every build, so that the linter reads them; only the fuzz preset can link them.
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE fuzz_entry)
endforeach()

# Declared for the linter; scripts/check-packages builds them against an installed library.
add_executable(mechanisms EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/mechanisms/main.cpp)
target_link_libraries(mechanisms PRIVATE hollow::hollow)
add_executable(homing EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/controller/homing.cpp)
target_link_libraries(homing PRIVATE hollow::hollow)
