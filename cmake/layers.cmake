# How a folder of src/hollow becomes a target.

# Declares `name` for a library that is used as headers alone.
function(hollow_find_headers name header)
  string(TOUPPER ${name}_INCLUDE_DIR folder)
  find_path(${folder} ${header} REQUIRED)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${${folder}})
endfunction()

# hollow_add_layer(name [PUBLIC targets...] [PRIVATE targets...])
# Builds hollow/<name> as hollow_<name>, and puts its objects into `hollow`. PUBLIC is for what its
# headers include, and PRIVATE for what only its sources do.
function(hollow_add_layer name)
  set(layer hollow_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS hollow/${name}/*.cpp)
  add_library(${layer} STATIC ${sources})
  target_link_libraries(${layer} ${ARGN})
  target_compile_options(${layer} PRIVATE -fno-math-errno -fno-semantic-interposition)
  # It goes into the Python module, and users' own.
  set_target_properties(${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_sources(hollow PRIVATE $<TARGET_OBJECTS:${layer}>)

  # Compiling a layer at once reads the standard headers once, which cuts a fresh build to a third.
  # Highway includes a kernel's file again for each instruction set, so those stand alone.
  set_target_properties(${layer} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    file(STRINGS ${source} kernel REGEX "foreach_target|-inl\\.hpp")
    if(NOT kernel)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endif()
  endforeach()
endfunction()
