find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(hollow_viewer STATIC ${sources})
target_include_directories(hollow_viewer PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hollow_viewer PUBLIC hollow::hollow PRIVATE PkgConfig::httplib)
