find_package(Python 3.14 REQUIRED COMPONENTS Interpreter Development.Module Development.SABIModule)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
nanobind_add_module(_core STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_core PRIVATE hollow::hollow)
hollow_carry_runtime(_core)
# nanobind's own sources are not for us to batch or lint.
set_target_properties(nanobind-static-abi3 PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

if(NOT SKBUILD)
  # Only pip installs the module; other builds declare it for the linter.
  set_target_properties(_core PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()
# For the tests: the same objects, with the examples' declarations beside them.
file(GLOB declarations ${PROJECT_SOURCE_DIR}/examples/mechanisms/*.cpp)
list(FILTER declarations EXCLUDE REGEX "main\\.cpp$")
nanobind_add_module(core_with_examples STABLE_ABI $<TARGET_OBJECTS:_core> ${declarations})
target_link_libraries(core_with_examples PRIVATE hollow::hollow)
hollow_carry_runtime(core_with_examples)
set_target_properties(core_with_examples PROPERTIES
  EXCLUDE_FROM_ALL ON UNITY_BUILD OFF OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY with_examples)

nanobind_add_stub(core_stub MODULE _core OUTPUT _core.pyi PYTHON_PATH $<TARGET_FILE_DIR:_core> DEPENDS _core)
install(TARGETS _core DESTINATION hollow COMPONENT python)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION hollow COMPONENT python)
install(TARGETS hollow_cli DESTINATION hollow/bin COMPONENT python)
