# Turns on the project's warnings for one of its own targets. They never reach a user's code.
function(troupe_strict target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wconversion -Wformat=2 -Wvla -Wundef
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${TROUPE_WERROR}>:-Werror>)
  target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
endfunction()
