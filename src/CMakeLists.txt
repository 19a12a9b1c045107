pkg_check_modules(TROUPE_LIBS REQUIRED IMPORTED_TARGET GLOBAL
  sdl2 epoxy stb libunibreak yaml-0.1 jansson expat zlib libzstd assimp)
find_file(TROUPE_FONT_LATIN Quicksand-Bold.ttf REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/quicksand quicksand TTF)
find_file(TROUPE_FONT_CHINESE wqy-microhei.ttc REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/wqy wqy-microhei wenquanyi/wqy-microhei)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE kit_sources CONFIGURE_DEPENDS rpg/*.c)
list(REMOVE_ITEM sources ${kit_sources})
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS *.glsl *.yaml)

# One set of objects makes the static and the shared library. Only what lies between TR_API_BEGIN
# and TR_API_END is visible, and a program's linker can drop each function that it does not use.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_options(-fno-semantic-interposition -ffunction-sections -fdata-sections)

add_library(troupe STATIC ${sources})
add_library(troupe::troupe ALIAS troupe)
troupe_strict(troupe)
troupe_embed(troupe ${embedded})
target_include_directories(troupe PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
target_link_libraries(troupe PRIVATE PkgConfig::TROUPE_LIBS PUBLIC m)
target_compile_definitions(troupe PRIVATE TR_VERSION="${PROJECT_VERSION}")
set_property(SOURCE ui/frame.c PROPERTY COMPILE_DEFINITIONS
  TR_FONT_LATIN="${TROUPE_FONT_LATIN}" TR_FONT_CHINESE="${TROUPE_FONT_CHINESE}")

# Fused multiply-adds round differently, so games must be built without them too or their
# recordings will not replay. The other two flags change no result and let loops vectorise.
target_compile_options(troupe PUBLIC -ffp-contract=off PRIVATE -fno-math-errno -fno-trapping-math)
# gcc 12 still fuses alternating sums and differences, as in tr_quat_mul, if the processor can.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(troupe PUBLIC -mno-fma -mno-avx512f)
endif()

add_library(troupe-rpg STATIC ${kit_sources})
add_library(troupe::rpg ALIAS troupe-rpg)
troupe_strict(troupe-rpg)
target_include_directories(troupe-rpg PRIVATE .)
target_link_libraries(troupe-rpg PUBLIC troupe PRIVATE PkgConfig::TROUPE_LIBS)
