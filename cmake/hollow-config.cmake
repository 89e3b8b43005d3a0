include(${CMAKE_CURRENT_LIST_DIR}/hollow-libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/hollow-targets.cmake)
