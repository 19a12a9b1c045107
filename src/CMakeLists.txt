file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE kit_sources CONFIGURE_DEPENDS rpg/*.c)
list(REMOVE_ITEM sources ${kit_sources})
troupe_choose_sources(sources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS *.glsl *.yaml)

# One set of objects makes the static and the shared library. Only what lies between TR_API_BEGIN
# and TR_API_END is visible, and a program's linker can drop each function that it does not use.
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition -ffunction-sections -fdata-sections)
endif()

add_library(troupe STATIC ${sources})
add_library(troupe::troupe ALIAS troupe)
troupe_strict(troupe)
troupe_embed(troupe ${embedded})
target_include_directories(troupe PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
target_link_libraries(troupe PRIVATE PkgConfig::TROUPE_LIBS PUBLIC m)
target_compile_definitions(troupe PRIVATE TR_VERSION="${PROJECT_VERSION}")
set_source_files_properties(asset/typefaces.c PROPERTIES
  COMPILE_DEFINITIONS "TR_FONT_LATIN=\"${TROUPE_FONT_LATIN}\";TR_FONT_CHINESE=\"${TROUPE_FONT_CHINESE}\""
  OBJECT_DEPENDS "${TROUPE_FONT_LATIN};${TROUPE_FONT_CHINESE}")
# The private flags change no result, and let loops vectorise.
target_compile_options(troupe
  PRIVATE -fno-math-errno -fno-trapping-math PUBLIC ${TROUPE_EXACT_OPTIONS})
if(EMSCRIPTEN)
  troupe_link_for_browser(troupe)
else()
  string(REGEX MATCH "^[0-9]+" major "${TROUPE_ASSIMP_VERSION}")
  set_source_files_properties(asset/model/assimp/library.c PROPERTIES COMPILE_DEFINITIONS
    "TR_ASSIMP_NAME=\"libassimp.so.${major}\";TR_ASSIMP_FOLDER=\"${TROUPE_ASSIMP_LIBDIR}\"")
  target_include_directories(troupe SYSTEM PRIVATE ${TROUPE_ASSIMP_INCLUDE_DIRS})
endif()

add_library(troupe-rpg STATIC EXCLUDE_FROM_ALL ${kit_sources})
add_library(troupe::rpg ALIAS troupe-rpg)
troupe_strict(troupe-rpg)
target_include_directories(troupe-rpg PRIVATE .)
target_link_libraries(troupe-rpg PUBLIC troupe PRIVATE PkgConfig::TROUPE_LIBS)
