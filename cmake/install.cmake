# `cmake --install` gives the program and the library. `cpack` makes a .deb of the program.
include(CMakePackageConfigHelpers)

install(TARGETS hollow_cli COMPONENT program)
install(FILES README.md CHANGELOG.md LICENSE NOTICE TYPE DOC COMPONENT program)
install(DIRECTORY docs TYPE DOC COMPONENT program)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hollow)
install(TARGETS hollow EXPORT hollow-targets COMPONENT library)

# The headers that docs/library.md names, and those that they include.
set(waiting creatures/controller.hpp creatures/mechanism.hpp world/process.hpp io/png_file.hpp io/scenario_file.hpp io/snapshot.hpp lab/audited.hpp
  lab/run.hpp lab/steering.hpp lab/sweep_folder.hpp lab/trial.hpp render/scene.hpp world/world.hpp)
set(installed "")
while(waiting)
  list(POP_FRONT waiting header)
  if(header IN_LIST installed)
    continue()
  endif()
  list(APPEND installed ${header})
  cmake_path(GET header PARENT_PATH folder)
  install(FILES src/hollow/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hollow/${folder} COMPONENT library)
  file(STRINGS src/hollow/${header} includes REGEX "^#include \"hollow/")
  list(TRANSFORM includes REPLACE "^#include \"hollow/(.*)\"$" "\\1")
  list(APPEND waiting ${includes})
endwhile()

install(EXPORT hollow-targets NAMESPACE hollow:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(hollow-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/hollow-config.cmake cmake/hollow-libraries.cmake
              ${PROJECT_BINARY_DIR}/hollow-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};hollow;program;/")
set(CPACK_PACKAGE_CONTACT "The Hollow")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Plants keep budgets, and creatures evolve their own brains.")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, xdg-utils")
include(CPack)
