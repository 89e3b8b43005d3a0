# The compiler that the project needs, and how its runtime gets to machines that lack it.
include(CheckCXXSourceCompiles)

# Clang will do too, as long as it reads this library.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
check_cxx_source_compiles("#include <cstddef>\nstatic_assert(_GLIBCXX_RELEASE >= 16);" HOLLOW_HAS_GCC_16)
unset(CMAKE_TRY_COMPILE_TARGET_TYPE)
if(NOT HOLLOW_HAS_GCC_16)
  message(FATAL_ERROR "The Hollow needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Install GCC 16 (gxx on conda-forge), "
    "put it first on the PATH or name it in CXX, and delete ${CMAKE_BINARY_DIR}.")
endif()

# Debian 12's libstdc++ is too old, so what is shipped links its own. That copy is hidden, so that
# Debian's libraries keep to theirs. Both share the system's unwinder, since two cannot work together.
function(hollow_carry_runtime target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_link_options(${target} PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
    # std::format calls arithmetic helpers that Debian's libgcc_s lacks. The archive has no unwinder.
    target_link_libraries(${target} PRIVATE hollow::hollow -lgcc)
  endif()
endfunction()
