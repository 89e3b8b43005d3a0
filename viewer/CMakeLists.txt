file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(hollow_viewer STATIC ${sources})
# Beast is slow to compile, and seldom needs it again.
set_source_files_properties(server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(hollow_viewer PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hollow_viewer PUBLIC hollow::hollow PRIVATE Boost::headers)
