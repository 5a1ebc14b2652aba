// Arithmetic on runs of premultiplied pixels: the inner loops of painting without a GPU. All of it
// is in integers, so a pixel's result depends neither on where its run starts nor on how many
// pixels a vector holds. It uses the vector types that GCC and Clang offer on every processor.
#pragma once

#include "gfx/image.h"

#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
enum { VECTOR_PIXELS = 8 };
#else
enum { VECTOR_PIXELS = 4 };
#endif

#define SPAN_INLINE static inline __attribute__((always_inline, unused))

typedef uint32_t Pixels __attribute__((vector_size(4 * VECTOR_PIXELS)));
typedef uint16_t Channels __attribute__((vector_size(4 * VECTOR_PIXELS)));
typedef uint8_t Bytes __attribute__((vector_size(4 * VECTOR_PIXELS)));
typedef uint64_t Pairs __attribute__((vector_size(4 * VECTOR_PIXELS)));

// Pixels, and those to the right of them.
typedef struct Neighbours {
    Pixels left;
    Pixels right;
} Neighbours;

SPAN_INLINE uint64_t pair_at(const uint32_t *from) {
    uint64_t pair;
    memcpy(&pair, from, sizeof pair);
    return pair;
}

// Only these differ with the processor. A share is of 256, and `count` is less than a vector.
#ifdef __AVX2__

#define PIXEL_NUMBERS ((Pixels){0, 1, 2, 3, 4, 5, 6, 7})

SPAN_INLINE Pixels load_some(const uint32_t *from, int32_t count) {
    return (Pixels)_mm256_maskload_epi32((const int *)from,
                                         (__m256i)(PIXEL_NUMBERS < (uint32_t)count));
}

SPAN_INLINE void store_some(uint32_t *to, Pixels pixels, int32_t count) {
    _mm256_maskstore_epi32((int *)to, (__m256i)(PIXEL_NUMBERS < (uint32_t)count), (__m256i)pixels);
}

// Loading into every lane is free, and so is blending, where inserting into one lane is not.
SPAN_INLINE __m256 four_pairs(const uint32_t *from, const uint32_t *at) {
    const Pairs none = {0};
    return _mm256_blend_ps(_mm256_blend_ps((__m256)(none + pair_at(from + at[0])),
                                           (__m256)(none + pair_at(from + at[1])), 0x0c),
                           _mm256_blend_ps((__m256)(none + pair_at(from + at[4])),
                                           (__m256)(none + pair_at(from + at[5])), 0xc0),
                           0xf0);
}

SPAN_INLINE Neighbours gather(const uint32_t *from, const uint32_t *at) {
    const __m256 a = four_pairs(from, at);
    const __m256 b = four_pairs(from, at + 2);
    return (Neighbours){(Pixels)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)),
                        (Pixels)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1))};
}

SPAN_INLINE Channels between(Channels a, Channels b, Channels share) {
    return a + (Channels)_mm256_mulhrs_epi16((__m256i)(b - a), (__m256i)(share << 7));
}

SPAN_INLINE Pixels sum(Pixels front, Pixels back) {
    return (Pixels)_mm256_adds_epu8((__m256i)front, (__m256i)back);
}

SPAN_INLINE bool are_clear(Pixels pixels) {
    return _mm256_testz_si256((__m256i)pixels, (__m256i)pixels);
}

#else

#define PIXEL_NUMBERS ((Pixels){0, 1, 2, 3})

SPAN_INLINE Pixels load_some(const uint32_t *from, int32_t count) {
    return (Pixels){from[0], count > 1 ? from[1] : 0, count > 2 ? from[2] : 0, 0};
}

SPAN_INLINE void store_some(uint32_t *to, Pixels pixels, int32_t count) {
    to[0] = pixels[0];
    if (count > 1) {
        to[1] = pixels[1];
    }
    if (count > 2) {
        to[2] = pixels[2];
    }
}

SPAN_INLINE Neighbours gather(const uint32_t *from, const uint32_t *at) {
    const Pixels a = (Pixels)(Pairs){pair_at(from + at[0]), pair_at(from + at[1])};
    const Pixels b = (Pixels)(Pairs){pair_at(from + at[2]), pair_at(from + at[3])};
    return (Neighbours){{a[0], a[2], b[0], b[2]}, {a[1], a[3], b[1], b[3]}};
}

SPAN_INLINE Channels between(Channels a, Channels b, Channels share) {
    return (a * (256 - share) + b * share + 128) >> 8;
}

SPAN_INLINE Pixels sum(Pixels front, Pixels back) {
    const Bytes total = (Bytes)front + (Bytes)back;
    return (Pixels)(total | (Bytes)(total < (Bytes)back));
}

SPAN_INLINE bool are_clear(Pixels pixels) {
    return (((Pairs)pixels)[0] | ((Pairs)pixels)[1]) == 0;
}

#endif

// These take a vector's worth, or the `count` that are left.
SPAN_INLINE Pixels load(const uint32_t *from, int32_t count) {
    if (count < VECTOR_PIXELS) {
        return load_some(from, count);
    }
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

SPAN_INLINE void store(uint32_t *to, Pixels pixels, int32_t count) {
    if (count < VECTOR_PIXELS) {
        store_some(to, pixels, count);
    } else {
        memcpy(to, &pixels, sizeof pixels);
    }
}

SPAN_INLINE Pixels repeat(uint32_t pixel) {
    return (Pixels){0} + pixel;
}

// Each channel in sixteen bits, with room to multiply it by a weight of up to 256.
typedef struct Split {
    Channels blue_red;
    Channels green_alpha;
} Split;

SPAN_INLINE Split split(Pixels pixels) {
    return (Split){(Channels)pixels & 0xff, (Channels)pixels >> 8};
}

SPAN_INLINE Pixels join(Split parts) {
    return (Pixels)(parts.blue_red | parts.green_alpha << 8);
}

// One weight for all the channels of each pixel.
SPAN_INLINE Channels spread(Pixels weights) {
    return (Channels)(weights | weights << 16);
}

SPAN_INLINE Pixels scale(Pixels pixels, Split weights) {
    const Split parts = split(pixels);
    return (Pixels)((parts.blue_red * weights.blue_red) >> 8 |
                    ((parts.green_alpha * weights.green_alpha) & 0xff00));
}

SPAN_INLINE Pixels over(Pixels front, Pixels back) {
    const Channels rest = 256 - spread(front >> 24);
    return front + scale(back, (Split){rest, rest});
}

// How pixels are put down: multiplied by a tint, and then laid over what is there or added to it.
typedef struct Brush {
    Split weights;
    bool tinted;
    bool additive;
} Brush;

SPAN_INLINE Brush brush_of(uint32_t tint, bool additive) {
    const Split parts = split(repeat(tint));
    return (Brush){{parts.blue_red + 1, parts.green_alpha + 1}, tint != UINT32_MAX, additive};
}

SPAN_INLINE void put(uint32_t *to, Pixels pixels, int32_t count, Brush brush) {
    const Pixels front = brush.tinted ? scale(pixels, brush.weights) : pixels;
    const Pixels back = load(to, count);
    store(to, brush.additive ? sum(front, back) : over(front, back), count);
}

// The processor does not foresee rows that are short and far apart.
SPAN_INLINE void span_prefetch(const uint32_t *from, int32_t count) {
    enum { CACHE_LINE_PIXELS = 16 };
    for (int32_t i = 0; i < count; i += CACHE_LINE_PIXELS) {
        __builtin_prefetch(from + i);
    }
}

SPAN_INLINE void span_blend(uint32_t *to, const uint32_t *from, int32_t count, Brush brush) {
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        put(to + i, load(from + i, count - i), count - i, brush);
    }
}

SPAN_INLINE void span_set(uint32_t *to, uint32_t pixel, int32_t count) {
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        store(to + i, repeat(pixel), count - i);
    }
}

SPAN_INLINE void span_fill(uint32_t *to, uint32_t from, int32_t count, Brush brush) {
    const Pixels front = scale(repeat(from), brush.weights);
    brush.tinted = false;
    if (front[0] >> 24 == UINT8_MAX && !brush.additive) {
        span_set(to, front[0], count);
    } else if (front[0] != 0) {
        for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
            put(to + i, front, count - i, brush);
        }
    }
}

enum { SPAN_ONE = 1 << 16 };

// A straight path through an image, in 1/SPAN_ONE of a pixel from the centre of its border's first
// pixel. Each step is less than the image's size plus one from there.
typedef struct Sampler {
    int32_t u, v;
    int32_t du, dv;
} Sampler;

// One coordinate at a vector's worth of steps, from `first`.
SPAN_INLINE Pixels steps_of(int32_t start, int32_t step, int32_t first) {
    return (uint32_t)start + ((uint32_t)first + PIXEL_NUMBERS) * (uint32_t)step;
}

// By how far a coordinate is from one pixel to the next.
SPAN_INLINE Split mix(Split a, Split b, Pixels coordinate) {
    const Channels share = spread(coordinate >> 8 & 0xff);
    return (Split){between(a.blue_red, b.blue_red, share),
                   between(a.green_alpha, b.green_alpha, share)};
}

SPAN_INLINE Split mix_across(Neighbours pixels, Pixels u) {
    return mix(split(pixels.left), split(pixels.right), u);
}

enum { STRIP_WIDTH = 1024 };

// Where in the image each step reads; any past the end read its first pixel. Loading these back is
// faster than taking a vector apart.
SPAN_INLINE void list_steps(uint32_t at[STRIP_WIDTH], Sampler path, uint32_t stride,
                            int32_t count) {
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        const Pixels places = steps_of(path.v, path.dv, i) / SPAN_ONE * stride +
                              steps_of(path.u, path.du, i) / SPAN_ONE;
        store(at + i, places & (Pixels)(PIXEL_NUMBERS < (uint32_t)(count - i)), VECTOR_PIXELS);
    }
}

// Filters the image along any path of up to STRIP_WIDTH steps.
SPAN_INLINE void span_sample(uint32_t *to, Image image, Sampler path, int32_t count, Brush brush) {
    const uint32_t stride = (uint32_t)image_stride(&image);
    uint32_t at[STRIP_WIDTH];
    list_steps(at, path, stride, count);
    Pixels u = steps_of(path.u, path.du, 0);
    Pixels v = steps_of(path.v, path.dv, 0);
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        const Neighbours top = gather(image.pixels, at + i);
        const Neighbours bottom = gather(image.pixels + stride, at + i);
        if (!are_clear(top.left | top.right | bottom.left | bottom.right)) {
            put(to + i, join(mix(mix_across(top, u), mix_across(bottom, u), v)), count - i, brush);
        }
        u += VECTOR_PIXELS * (uint32_t)path.du;
        v += VECTOR_PIXELS * (uint32_t)path.dv;
    }
}

// An upright image is filtered across once for each of its rows, however many rows then show it.
typedef struct Strip {
    Sampler path;
    int32_t count;
    uint32_t at[STRIP_WIDTH];
    int32_t numbers[2]; // of the rows, counted from the image's border
    Split rows[2][STRIP_WIDTH / VECTOR_PIXELS];
} Strip;

SPAN_INLINE void strip_start(Strip *strip, Sampler path, int32_t count) {
    strip->path = path;
    strip->count = count;
    strip->numbers[0] = strip->numbers[1] = -1;
    list_steps(strip->at, path, 0, count);
}

SPAN_INLINE const Split *filtered_row(Strip *strip, int32_t number, Image image) {
    Split *row = strip->rows[number % 2];
    if (strip->numbers[number % 2] == number) {
        return row;
    }
    strip->numbers[number % 2] = number;
    const uint32_t *from = image.pixels + number * image_stride(&image);
    const Sampler path = strip->path;
    const int32_t count = strip->count;
    Pixels u = steps_of(path.u, path.du, 0);
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        row[i / VECTOR_PIXELS] = mix_across(gather(from, strip->at + i), u);
        u += VECTOR_PIXELS * (uint32_t)path.du;
    }
    return row;
}

SPAN_INLINE void span_sample_level(uint32_t *to, Image image, Strip *strip, int32_t v,
                                   Brush brush) {
    const Split *top = filtered_row(strip, v / SPAN_ONE, image);
    const Split *bottom = filtered_row(strip, v / SPAN_ONE + 1, image);
    const int32_t count = strip->count;
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        const Pixels pixels = join(mix(*top++, *bottom++, repeat((uint32_t)v)));
        if (!are_clear(pixels)) {
            put(to + i, pixels, count - i, brush);
        }
    }
}
