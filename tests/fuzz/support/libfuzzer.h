// The functions by which libFuzzer and a target call each other.
#ifndef TEST_FUZZ_SUPPORT_LIBFUZZER_H
#define TEST_FUZZ_SUPPORT_LIBFUZZER_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

#endif
