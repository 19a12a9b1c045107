# `./dev bench` builds these; a plain build leaves them out.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
include_directories(. "${PROJECT_SOURCE_DIR}/include")

file(GLOB driver CONFIGURE_DEPENDS driver/*.c)
add_executable(bench-driver ${driver})
troupe_strict(bench-driver)
target_link_libraries(bench-driver PRIVATE m)

add_library(bench-worker STATIC worker/worker.c)
troupe_strict(bench-worker)

# bench_worker(BENCH/CONTESTANT.EXT LIBRARY...) makes the program BENCH-CONTESTANT, as part of
# the target BENCH-workers.
function(bench_worker source)
  cmake_path(GET source PARENT_PATH bench)
  cmake_path(GET source STEM contestant)
  set(name ${bench}-${contestant})
  add_executable(${name} ${source})
  troupe_strict(${name})
  target_link_libraries(${name} PRIVATE bench-worker m ${ARGN})
  if(NOT TARGET ${bench}-workers)
    add_custom_target(${bench}-workers)
  endif()
  add_dependencies(${bench}-workers ${name})
endfunction()

add_library(bench-bare INTERFACE)
target_compile_options(bench-bare INTERFACE -O2)

bench_worker(actions/troupe.c troupe)
bench_worker(actions/bare.c bench-bare)
bench_worker(pick/troupe.c troupe)
bench_worker(scene/troupe.c troupe)
bench_worker(scene/bare.c bench-bare)

if(TROUPE_BENCH_PEERS)
  enable_language(CXX)
  set(CMAKE_CXX_STANDARD 17)
  find_package(embree 3 QUIET)
  if(embree_FOUND)
    bench_worker(pick/embree.cpp embree)
  endif()
  pkg_check_modules(OGRE QUIET IMPORTED_TARGET OGRE)
  if(OGRE_FOUND)
    bench_worker(scene/ogre.cpp PkgConfig::OGRE)
  endif()
endif()
