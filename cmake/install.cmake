# What `cmake --install` puts in a prefix. Nothing there names the prefix, so it can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(made "${PROJECT_BINARY_DIR}/installed")

# The RPG kit calls the engine's hidden functions, so each installed library holds both.
set(objects "$<TARGET_OBJECTS:troupe>" "$<TARGET_OBJECTS:troupe-rpg>")

add_library(troupe-shared SHARED ${objects})
target_link_libraries(troupe-shared PRIVATE PkgConfig::TROUPE_LIBS)
target_link_options(troupe-shared PRIVATE
  "LINKER:-Bsymbolic-functions,--as-needed,--gc-sections,--version-script=${packaging}/exports.map")
set_target_properties(troupe-shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# An archive of many objects would have to export what they share, so they are joined into one.
add_custom_command(OUTPUT troupe.o
  COMMAND "${CMAKE_LINKER}" -r --unique -o troupe.o ${objects}
  COMMAND "${CMAKE_OBJCOPY}" --localize-hidden troupe.o
  DEPENDS troupe troupe-rpg
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(troupe-static STATIC troupe.o)
target_link_libraries(troupe-static INTERFACE PkgConfig::TROUPE_LIBS ${TROUPE_OTHER_LIBS})
target_link_options(troupe-static INTERFACE "LINKER:--gc-sections")

foreach(kind static shared)
  set_target_properties(troupe-${kind} PROPERTIES
    OUTPUT_NAME troupe EXPORT_NAME ${kind} LINKER_LANGUAGE C)
  target_link_libraries(troupe-${kind} PUBLIC m)
  target_compile_options(troupe-${kind} INTERFACE ${TROUPE_EXACT_OPTIONS})
endforeach()
install(TARGETS troupe-static troupe-shared EXPORT troupe INCLUDES DESTINATION include)
install(DIRECTORY include/troupe DESTINATION include)

# For CMake.
set(cmake_dir "${CMAKE_INSTALL_LIBDIR}/cmake/troupe")
list(JOIN TROUPE_MODULES " " modules)
configure_file("${packaging}/troupe-config.cmake.in" "${made}/troupe-config.cmake" @ONLY)
write_basic_package_version_file("${made}/troupe-config-version.cmake"
  COMPATIBILITY SameMinorVersion)
install(EXPORT troupe NAMESPACE troupe:: FILE troupe-targets.cmake DESTINATION "${cmake_dir}")
install(FILES "${made}/troupe-config.cmake" "${made}/troupe-config-version.cmake" cmake/game.cmake
  DESTINATION "${cmake_dir}")

# For pkg-config, which cannot tell the user's compiler. clang takes gcc's flags too.
file(RELATIVE_PATH up "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" up "${up}")
list(JOIN TROUPE_OTHER_LIBS " " other_libs)
list(JOIN TROUPE_GCC_FLAGS " " gcc_flags)
foreach(name troupe troupe-static troupe-rpg)
  configure_file("${packaging}/${name}.pc.in" "${made}/${name}.pc" @ONLY)
  install(FILES "${made}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()

# The program looks for share/ beside its own folder.
install(TARGETS troupe-program DESTINATION bin)
install(DIRECTORY content starter DESTINATION share/troupe PATTERN build EXCLUDE)
install(FILES "${packaging}/troupe.desktop" DESTINATION share/applications)
install(FILES "${packaging}/troupe.svg" DESTINATION share/icons/hicolor/scalable/apps)

add_custom_command(OUTPUT "${made}/troupe.1.gz"
  COMMAND sh "${packaging}/man.sh" "$<TARGET_FILE:troupe-program>" > "${made}/troupe.1"
  COMMAND gzip -9nf "${made}/troupe.1"
  DEPENDS troupe-program "${packaging}/man.sh"
  VERBATIM)
add_custom_command(OUTPUT "${made}/changelog.gz"
  COMMAND gzip -9nc "${PROJECT_SOURCE_DIR}/CHANGELOG.md" > "${made}/changelog.gz"
  DEPENDS CHANGELOG.md
  VERBATIM)
add_custom_target(troupe-installable ALL
  DEPENDS "${made}/troupe.1.gz" "${made}/changelog.gz" troupe-static troupe-shared)
install(FILES "${made}/troupe.1.gz" DESTINATION share/man/man1)

set(doc_dir share/doc/troupe)
install(FILES README.md CHANGELOG.md LICENSE NOTICES.md "${made}/changelog.gz"
  DESTINATION ${doc_dir})
install(FILES LICENSE DESTINATION ${doc_dir} RENAME copyright)
install(DIRECTORY docs examples DESTINATION ${doc_dir} REGEX "/examples/CMakeLists\\.txt$" EXCLUDE)
# The fonts' licences, as Debian keeps them.
foreach(font quicksand wqy-microhei)
  install(FILES /usr/share/doc/fonts-${font}/copyright
    DESTINATION ${doc_dir}/fonts RENAME ${font}.txt OPTIONAL)
endforeach()
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${doc_dir}/fonts OPTIONAL)
