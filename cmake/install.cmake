# `cmake --install` gives the program and the library. `cpack` makes a .deb of the program.
include(CMakePackageConfigHelpers)

install(TARGETS hollow_cli COMPONENT program)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC COMPONENT program)
install(DIRECTORY docs TYPE DOC COMPONENT program)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hollow)
install(TARGETS hollow EXPORT hollow-targets COMPONENT library)
install(DIRECTORY src/hollow TYPE INCLUDE COMPONENT library FILES_MATCHING PATTERN *.hpp)
install(EXPORT hollow-targets NAMESPACE hollow:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(hollow-config-version.cmake COMPATIBILITY SameMinorVersion)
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
