# Games see the public headers alone, as any user's game does.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(troupe-games STATIC ${sources})
troupe_strict(troupe-games)
target_include_directories(troupe-games PUBLIC .)
target_link_libraries(troupe-games PUBLIC troupe::troupe troupe::rpg)
