find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hollow_cli ${sources})
set_target_properties(hollow_cli PROPERTIES
  OUTPUT_NAME hollow
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(hollow_cli PRIVATE hollow_viewer CLI11::CLI11)
hollow_carry_runtime(hollow_cli)
