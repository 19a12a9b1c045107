cmake_minimum_required(VERSION 3.21)
project(troupe VERSION 0.2.0 LANGUAGES C)

option(TROUPE_TESTS "Build the tests" OFF)
option(TROUPE_WERROR "Treat warnings as errors" OFF)
option(TROUPE_BENCH_PEERS "Build the benchmarks of the C++ peers that are installed" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

find_package(PkgConfig REQUIRED)
include(cmake/strict.cmake)
include(cmake/embed.cmake)

add_subdirectory(src)
add_subdirectory(games)
add_subdirectory(tools)
add_subdirectory(examples)
add_subdirectory(bench EXCLUDE_FROM_ALL)
if(TROUPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
