# What differs when Emscripten builds Troupe for a browser.

# emcc takes longer to start than clang takes over most files, so it only supplies the flags, and links.
if(EMSCRIPTEN)
  execute_process(COMMAND "${CMAKE_C_COMPILER}" --cflags COMMAND_ERROR_IS_FATAL ANY
    OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
  string(REGEX MATCH "^[0-9]+" release "${CMAKE_C_COMPILER_VERSION}")
  string(REPLACE "<CMAKE_C_COMPILER>" "/usr/bin/clang-${release} ${flags}"
    CMAKE_C_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")
endif()

# Chooses from a list of sources. FOLDER/browser/NAME.c is for the browser alone, where it replaces
# any FOLDER/NAME.c. assimp is too big to download, so models are converted beforehand.
function(troupe_choose_sources list)
  set(sources ${${list}})
  set(twins ${sources})
  list(FILTER twins INCLUDE REGEX "/browser/[^/]*$")
  if(EMSCRIPTEN)
    list(TRANSFORM twins REPLACE "/browser/([^/]*)$" "/\\1")
    list(FILTER sources EXCLUDE REGEX "/assimp/[^/]*$")
  endif()
  list(REMOVE_ITEM sources ${twins})
  set(${list} ${sources} PARENT_SCOPE)
endfunction()

# Makes each program that links `target` a module, createGame, for the page in web/ to start.
function(troupe_link_for_browser target)
  file(GLOB_RECURSE libraries CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.js")
  set(unpack "${PROJECT_SOURCE_DIR}/scripts/web/unpack.js")
  set_property(TARGET ${target} PROPERTY INTERFACE_LINK_DEPENDS ${libraries} "${unpack}")
  list(TRANSFORM libraries PREPEND --js-library=)
  target_link_options(${target} INTERFACE ${libraries} "--pre-js=${unpack}"
    -sMODULARIZE -sEXPORT_NAME=createGame -sENVIRONMENT=web
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,callMain
    -sFORCE_FILESYSTEM -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB) # the stack of a Linux program
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src/platform/browser")
endfunction()
