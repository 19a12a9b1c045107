// What every public header is wrapped in.
#ifndef TROUPE_API_H
#define TROUPE_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What lies between these has C linkage, and is all that the libraries export.
#ifdef __cplusplus
#define TR_API_BEGIN _Pragma("GCC visibility push(default)") extern "C" {
#define TR_API_END                \
    _Pragma("GCC visibility pop") \
    }
#else
#define TR_API_BEGIN _Pragma("GCC visibility push(default)")
#define TR_API_END _Pragma("GCC visibility pop")
#endif

// Has the compiler check a printf format against its arguments.
#define TR_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

#define TR_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
