# What Troupe needs of the system, and of the code that is linked with it.
if(EMSCRIPTEN)
  execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/web/libraries.sh" COMMAND_ERROR_IS_FATAL ANY
    OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS scripts/web/libraries.sh)
  add_library(PkgConfig::TROUPE_LIBS STATIC IMPORTED GLOBAL)
  set_target_properties(PkgConfig::TROUPE_LIBS PROPERTIES
    IMPORTED_LOCATION "${libraries}/libraries.a" INTERFACE_INCLUDE_DIRECTORIES "${libraries}/include")
else()
  find_package(PkgConfig REQUIRED)
  set(TROUPE_MODULES sdl2 epoxy stb libunibreak yaml-0.1 jansson expat zlib libzstd
    libjpeg vorbisfile ogg)
  pkg_check_modules(TROUPE_LIBS REQUIRED IMPORTED_TARGET GLOBAL ${TROUPE_MODULES})
  set(TROUPE_OTHER_LIBS -lmeshoptimizer -ldl) # those with no pkg-config file
  target_link_libraries(PkgConfig::TROUPE_LIBS INTERFACE ${TROUPE_OTHER_LIBS})
  pkg_check_modules(TROUPE_ASSIMP REQUIRED IMPORTED_TARGET assimp) # loaded when first needed

  find_file(TROUPE_FONT_LATIN Quicksand-Bold.ttf REQUIRED
    PATHS /usr/share/fonts PATH_SUFFIXES truetype/quicksand quicksand TTF)
  find_file(TROUPE_FONT_CHINESE wqy-microhei.ttc REQUIRED
    PATHS /usr/share/fonts PATH_SUFFIXES truetype/wqy wqy-microhei wenquanyi/wqy-microhei)
endif()

# Fused multiply-adds round differently, so games must be built without them too or their
# recordings will not replay. gcc 12 still fuses alternating sums and differences, as in
# tr_quat_mul, if the processor can. The compiler in question is that of whoever links Troupe.
set(TROUPE_GCC_FLAGS "")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(TROUPE_GCC_FLAGS -mno-fma -mno-avx512f)
endif()
set(TROUPE_EXACT_OPTIONS -ffp-contract=off)
foreach(flag IN LISTS TROUPE_GCC_FLAGS)
  list(APPEND TROUPE_EXACT_OPTIONS
    "$<$<OR:$<COMPILE_LANG_AND_ID:C,GNU>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:${flag}>")
endforeach()
