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

SPAN_INLINE Neighbours gather(const uint32_t *from, Pixels at) {
    const __m256 a = (__m256)(Pairs){pair_at(from + at[0]), pair_at(from + at[1]),
                                     pair_at(from + at[4]), pair_at(from + at[5])};
    const __m256 b = (__m256)(Pairs){pair_at(from + at[2]), pair_at(from + at[3]),
                                     pair_at(from + at[6]), pair_at(from + at[7])};
    return (Neighbours){(Pixels)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)),
                        (Pixels)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1))};
}

SPAN_INLINE Channels between(Channels a, Channels b, Channels share) {
    return a + (Channels)_mm256_mulhrs_epi16((__m256i)(b - a), (__m256i)(share << 7));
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

SPAN_INLINE Neighbours gather(const uint32_t *from, Pixels at) {
    const Pixels a = (Pixels)(Pairs){pair_at(from + at[0]), pair_at(from + at[1])};
    const Pixels b = (Pixels)(Pairs){pair_at(from + at[2]), pair_at(from + at[3])};
    return (Neighbours){{a[0], a[2], b[0], b[2]}, {a[1], a[3], b[1], b[3]}};
}

SPAN_INLINE Channels between(Channels a, Channels b, Channels share) {
    return (a * (256 - share) + b * share + 128) >> 8;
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

SPAN_INLINE Pixels sum(Pixels front, Pixels back) {
    const Bytes total = (Bytes)front + (Bytes)back;
    return (Pixels)(total | (Bytes)(total < (Bytes)back));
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

SPAN_INLINE void span_blend(uint32_t *to, const uint32_t *from, int32_t count, Brush brush) {
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        put(to + i, load(from + i, count - i), count - i, brush);
    }
}

SPAN_INLINE void span_fill(uint32_t *to, uint32_t from, int32_t count, Brush brush) {
    const Pixels front = scale(repeat(from), brush.weights);
    brush.tinted = false;
    if (front[0] >> 24 == UINT8_MAX && !brush.additive) {
        for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
            store(to + i, front, count - i);
        }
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

// One coordinate at steps `first` onwards. Those from `count` are past the end, and stay at zero.
SPAN_INLINE Pixels steps_of(int32_t start, int32_t step, int32_t first, int32_t count) {
    const Pixels steps =
        (uint32_t)start + (uint32_t)first * (uint32_t)step + PIXEL_NUMBERS * (uint32_t)step;
    return count - first < VECTOR_PIXELS
               ? steps & (Pixels)(PIXEL_NUMBERS < (uint32_t)(count - first))
               : steps;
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

// Filters the image along any path.
SPAN_INLINE void span_sample(uint32_t *to, Image image, Sampler path, int32_t count, Brush brush) {
    const uint32_t stride = (uint32_t)image_stride(&image);
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        const Pixels u = steps_of(path.u, path.du, i, count);
        const Pixels v = steps_of(path.v, path.dv, i, count);
        const Pixels at = v / SPAN_ONE * stride + u / SPAN_ONE;
        const Neighbours top = gather(image.pixels, at);
        const Neighbours bottom = gather(image.pixels + stride, at);
        if (!are_clear(top.left | top.right | bottom.left | bottom.right)) {
            put(to + i, join(mix(mix_across(top, u), mix_across(bottom, u), v)), count - i, brush);
        }
    }
}

// An upright image is filtered across once for each of its rows, however many rows then show it.
enum { STRIP_WIDTH = 1024 };

typedef struct FilteredRow {
    int32_t number; // counted from the image's border
    Split vectors[STRIP_WIDTH / VECTOR_PIXELS];
} FilteredRow;

SPAN_INLINE const Split *filtered_row(FilteredRow rows[2], int32_t number, Image image,
                                      Sampler path, int32_t count) {
    FilteredRow *row = &rows[number % 2];
    const uint32_t *from = image.pixels + number * image_stride(&image);
    for (int32_t i = 0; row->number != number && i < count; i += VECTOR_PIXELS) {
        const Pixels u = steps_of(path.u, path.du, i, count);
        row->vectors[i / VECTOR_PIXELS] = mix_across(gather(from, u / SPAN_ONE), u);
    }
    row->number = number;
    return row->vectors;
}

// `rows` start with no number, and then serve only paths that differ in nothing but `v`.
SPAN_INLINE void span_sample_level(uint32_t *to, Image image, Sampler path, int32_t count,
                                   Brush brush, FilteredRow rows[2]) {
    const Split *top = filtered_row(rows, path.v / SPAN_ONE, image, path, count);
    const Split *bottom = filtered_row(rows, path.v / SPAN_ONE + 1, image, path, count);
    for (int32_t i = 0; i < count; i += VECTOR_PIXELS) {
        const Pixels pixels = join(mix(*top++, *bottom++, repeat((uint32_t)path.v)));
        if (!are_clear(pixels)) {
            put(to + i, pixels, count - i, brush);
        }
    }
}
