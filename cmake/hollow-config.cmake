include(${CMAKE_CURRENT_LIST_DIR}/hollow-libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/hollow-targets.cmake)
target_include_directories(hollow::hollow SYSTEM INTERFACE ${RANDOM123_INCLUDE_DIR})
