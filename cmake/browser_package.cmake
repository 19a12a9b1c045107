# Lets find_package(troupe) find this WebAssembly build where it lies, so that a user's game only
# compiles its own code. scripts/web/own.py configures the game with package/settings.cmake.
include(CMakePackageConfigHelpers)
set(package "${PROJECT_BINARY_DIR}/package")

set_property(TARGET troupe-rpg PROPERTY EXPORT_NAME rpg)
export(TARGETS troupe troupe-rpg NAMESPACE troupe:: FILE "${package}/troupe-targets.cmake")
write_basic_package_version_file("${package}/troupe-config-version.cmake"
  COMPATIBILITY SameMinorVersion)
get_target_property(archive PkgConfig::TROUPE_LIBS IMPORTED_LOCATION)

file(CONFIGURE OUTPUT "${package}/troupe-config.cmake" @ONLY CONTENT [=[
if(NOT TARGET troupe::troupe)
  add_library(PkgConfig::TROUPE_LIBS STATIC IMPORTED)
  set_property(TARGET PkgConfig::TROUPE_LIBS PROPERTY IMPORTED_LOCATION [[@archive@]])
  include([[@package@/troupe-targets.cmake]])
endif()
include([[@PROJECT_SOURCE_DIR@/cmake/game.cmake]])
]=])

# A game that fetches Troupe gets this checkout, whose page and converter its site will have.
file(CONFIGURE OUTPUT "${package}/settings.cmake" @ONLY CONTENT [=[
set(CMAKE_TOOLCHAIN_FILE [[@CMAKE_TOOLCHAIN_FILE@]] CACHE FILEPATH "")
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "")
set(troupe_DIR [[@package@]] CACHE PATH "" FORCE)
set(FETCHCONTENT_SOURCE_DIR_TROUPE [[@PROJECT_SOURCE_DIR@]] CACHE PATH "" FORCE)
]=])
