include_directories(. "${PROJECT_SOURCE_DIR}/include")

# Every build makes this one, beside the troupe program.
add_executable(bench-nav nav/main.c nav/movingai.c worker/worker.c)
troupe_strict(bench-nav)
target_link_libraries(bench-nav PRIVATE troupe)
set_target_properties(bench-nav PROPERTIES EXCLUDE_FROM_ALL OFF)

# `./dev bench` builds the rest; a plain build leaves them out.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB driver CONFIGURE_DEPENDS driver/*.c)
add_executable(bench-driver ${driver})
troupe_strict(bench-driver)
target_link_libraries(bench-driver PRIVATE bench-worker m)

add_library(bench-worker STATIC worker/worker.c worker/heap.c)
troupe_strict(bench-worker)

file(GLOB_RECURSE sweep CONFIGURE_DEPENDS sweep/*.c)
add_executable(bench-sweep ${sweep})
troupe_strict(bench-sweep)
target_include_directories(bench-sweep PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(bench-sweep PRIVATE bench-worker troupe-games)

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

add_library(bench-maps STATIC nav/movingai.c nav/work.c)
troupe_strict(bench-maps)
target_link_libraries(bench-maps PUBLIC bench-worker troupe)

add_library(bench-chase STATIC crowd/work.c)
troupe_strict(bench-chase)
target_link_libraries(bench-chase PUBLIC bench-worker m)

bench_worker(actions/troupe.c troupe)
bench_worker(actions/bare.c bench-bare)
bench_worker(battle/troupe.c troupe::rpg)
bench_worker(campaign/troupe.c troupe::rpg)
foreach(worker battle-troupe campaign-troupe)
  target_include_directories(${worker} PRIVATE "${PROJECT_SOURCE_DIR}/src") # for a bank of sounds
endforeach()
bench_worker(crowd/troupe.c bench-chase troupe)
bench_worker(models/troupe.c troupe)
target_include_directories(models-troupe PRIVATE "${PROJECT_SOURCE_DIR}/src") # for the renderer
bench_worker(nav/troupe.c bench-maps)
bench_worker(nav/door.c bench-maps)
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
  find_path(RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation)
  if(RECAST_HEADERS)
    include_directories(SYSTEM "${RECAST_HEADERS}")
    add_library(bench-mesh STATIC nav/mesh.cpp)
    troupe_strict(bench-mesh)
    target_link_libraries(bench-mesh PUBLIC Recast Detour)
    bench_worker(nav/detour.cpp bench-maps bench-mesh)
    bench_worker(crowd/detour.cpp bench-chase bench-mesh DetourCrowd)
  endif()
  pkg_check_modules(OGRE QUIET IMPORTED_TARGET OGRE)
  if(OGRE_FOUND)
    bench_worker(scene/ogre.cpp PkgConfig::OGRE)
  endif()
endif()
