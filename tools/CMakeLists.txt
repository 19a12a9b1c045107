add_executable(troupe-program campaign.c convert.c inspect.c main.c new.c
  view/command.c view/hud.c view/load.c view/scene.c view/stage.c)
set_target_properties(troupe-program PROPERTIES OUTPUT_NAME troupe)
troupe_strict(troupe-program)
target_include_directories(troupe-program PRIVATE .)
set_source_files_properties(convert.c PROPERTIES INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(troupe-program PRIVATE troupe-games PkgConfig::TROUPE_LIBS)
troupe_link_content(troupe-program ../content)
