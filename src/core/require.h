#ifndef TR_CORE_REQUIRE_H
#define TR_CORE_REQUIRE_H

// Stops the program on misuse of the API, in every build, and says which rule was broken.
#define TR_REQUIRE(condition, rule) ((condition) ? (void)0 : tr_abort(__func__, rule))

_Noreturn void tr_abort(const char *function, const char *rule);

#endif
