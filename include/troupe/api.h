// What every public header is wrapped in.
#ifndef TROUPE_API_H
#define TROUPE_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define TR_API_BEGIN extern "C" {
#define TR_API_END }
#else
#define TR_API_BEGIN
#define TR_API_END
#endif

// Has the compiler check a printf format against its arguments.
#define TR_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

#define TR_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
