/* Exits with 0 only if it was built with AddressSanitizer, and that can run. */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif

int main(void) {
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
    return 0;
#else
    return 1;
#endif
}
