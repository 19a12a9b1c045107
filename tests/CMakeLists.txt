pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test-support OBJECT ${support})
troupe_strict(test-support)
target_include_directories(test-support PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(test-support PUBLIC troupe-games PkgConfig::TROUPE_LIBS PkgConfig::CMOCKA)
target_link_options(test-support INTERFACE "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc")
target_compile_definitions(test-support PUBLIC TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Each FOLDER/NAME_test.c is a program, and a test called FOLDER.NAME.
file(GLOB programs RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */*_test.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "(.*)/(.*)_test.c" "\\1.\\2" name "${source}")
  add_executable(${name} ${source})
  troupe_strict(${name})
  target_link_libraries(${name} PRIVATE test-support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_libraries(asset.model_formats PRIVATE PkgConfig::TROUPE_ASSIMP) # to write its files
add_dependencies(nav.movingai bench-nav)
target_compile_definitions(nav.movingai PRIVATE BENCH_NAV="$<TARGET_FILE:bench-nav>")

set_target_properties(bench-soak PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME app.soak COMMAND bench-soak 0 138) # six tours of the scenes

add_subdirectory(fuzz)
add_subdirectory(starter)

# Each NAME_test.sh tests the built program from outside, and is called program.NAME.
file(GLOB scripts RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */*_test.sh)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "(.*)/(.*)_test.sh" "\\1.\\2" name "${script}")
  add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}"
                                $<TARGET_FILE:troupe-program>)
endforeach()

# The tutorial's game is built afresh for each step, with this build's flags and library.
set(libraries ${TROUPE_LIBS_LDFLAGS} ${TROUPE_OTHER_LIBS} -lm)
list(JOIN libraries " " libraries)
set_property(TEST manual.tutorial PROPERTY ENVIRONMENT
  "COMPILE=${CMAKE_C_COMPILER} ${CMAKE_C_FLAGS} -std=c11 -I${PROJECT_SOURCE_DIR}/include"
  "LIBRARIES=$<TARGET_FILE:troupe> ${libraries}")

# The longest start first, so that no core is left waiting for one at the end.
set_tests_properties(program.hours PROPERTIES COST 100)

# Each web/NAME_test.js runs in Chromium, one at a time. All of web/ is skipped on a system where
# ./dev test cannot make the site.
set_tests_properties(web.replay web.site PROPERTIES SKIP_RETURN_CODE 77)
file(GLOB pages RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/web" CONFIGURE_DEPENDS web/*_test.js)
foreach(page IN LISTS pages)
  string(REGEX REPLACE "(.*)_test.js" "web.\\1" name "${page}")
  add_test(NAME ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMAND sh -c "[ -d build/web ] || exit 77 && exec tests/web/run.sh ${page}")
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK chromium COST 50)
endforeach()
