/* ALWAYS_INLINE is for a function that is fast only once a constant argument is folded into it.
 * NEVER_INLINE is for a seldom-taken path whose registers and stack would burden the usual one. */
#ifndef MOTION_INLINE_H
#define MOTION_INLINE_H

#ifdef __GNUC__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
#else
#define NEVER_INLINE static
#define ALWAYS_INLINE static inline
#endif

#endif
