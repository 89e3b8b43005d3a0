find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hollow_bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(hollow_bench PRIVATE hollow_twins benchmark::benchmark)

file(GLOB evidence CONFIGURE_DEPENDS evidence/*.cpp)
add_executable(hollow_evidence EXCLUDE_FROM_ALL ${evidence})
target_link_libraries(hollow_evidence PRIVATE hollow::hollow)
