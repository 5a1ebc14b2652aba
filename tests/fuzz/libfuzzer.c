// libFuzzer's way in to the reader that FUZZ_READER names.
#include "fuzz/readers.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FUZZ_READER((Bytes){(const char *)data, size});
    return 0;
}
