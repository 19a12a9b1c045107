# Lets a target's sources hold a text file as a C string: `const char text[] = {` and
# `#include "path/from/here.inc"` give the file's bytes and a closing zero.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  file(WRITE "${OUTPUT}" "${bytes}0\n")
  return()
endif()

function(troupe_embed target)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
  foreach(input IN LISTS ARGN)
    file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${input}")
    add_custom_command(
      OUTPUT "${folder}/${name}.inc"
      COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${folder}/${name}.inc"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS "${input}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Embedding ${name}")
    list(APPEND outputs "${folder}/${name}.inc")
  endforeach()
  add_custom_target(${target}-embedded DEPENDS ${outputs})
  add_dependencies(${target} ${target}-embedded)
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
