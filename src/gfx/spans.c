#include "gfx/spans.h"

#include <string.h>

// Four pixels at a time, in the vector types that GCC and Clang offer on every processor.
enum { LANES = 4 };
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Channels __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));

// Each channel in sixteen bits, with room to multiply it by a weight of up to 256.
typedef struct Split {
    Channels blue_red;
    Channels green_alpha;
} Split;

static inline Pixels load(const uint32_t *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void store(uint32_t *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

static inline Pixels load_some(const uint32_t *from, int32_t count) {
    return (Pixels){from[0], count > 1 ? from[1] : 0, count > 2 ? from[2] : 0, 0};
}

static inline void store_some(uint32_t *to, Pixels pixels, int32_t count) {
    to[0] = pixels[0];
    if (count > 1) {
        to[1] = pixels[1];
    }
    if (count > 2) {
        to[2] = pixels[2];
    }
}

static inline Pixels repeat(uint32_t pixel) {
    return (Pixels){pixel, pixel, pixel, pixel};
}

static inline Split split(Pixels pixels) {
    return (Split){(Channels)pixels & 0xff, (Channels)pixels >> 8};
}

static inline Pixels join(Split parts) {
    return (Pixels)(parts.blue_red | parts.green_alpha << 8);
}

// One weight for all the channels of each pixel.
static inline Channels spread(Pixels weights) {
    return (Channels)(weights | weights << 16);
}

static inline Pixels scale(Pixels pixels, Split weights) {
    const Split parts = split(pixels);
    return (Pixels)((parts.blue_red * weights.blue_red) >> 8 |
                    ((parts.green_alpha * weights.green_alpha) & 0xff00));
}

static inline Split weights_of(uint32_t tint) {
    const Split parts = split(repeat(tint));
    return (Split){parts.blue_red + 1, parts.green_alpha + 1};
}

static inline Pixels over(Pixels front, Pixels back) {
    const Channels rest = 256 - spread(front >> 24);
    return front + scale(back, (Split){rest, rest});
}

static inline Pixels sum(Pixels front, Pixels back) {
    const Bytes total = (Bytes)front + (Bytes)back;
    return (Pixels)(total | (Bytes)(total < (Bytes)back));
}

static inline Split mix(Split a, Split b, Channels share) {
    const Channels rest = 256 - share;
    return (Split){(a.blue_red * rest + b.blue_red * share + 128) >> 8,
                   (a.green_alpha * rest + b.green_alpha * share + 128) >> 8};
}

static inline Pixels filter(Pixels top_left, Pixels top_right, Pixels left, Pixels right, Pixels u,
                            Pixels v) {
    const Channels across = spread(u >> 8 & 0xff);
    return join(mix(mix(split(top_left), split(top_right), across),
                    mix(split(left), split(right), across), spread(v >> 8 & 0xff)));
}

static inline const uint32_t *texel(const Image *image, uint32_t u, uint32_t v) {
    return image->pixels + (ptrdiff_t)(v / SPAN_ONE) * image_stride(image) + u / SPAN_ONE;
}

static inline Pixels gather(const Image *image, Pixels u, Pixels v) {
    const uint32_t *a = texel(image, u[0], v[0]);
    const uint32_t *b = texel(image, u[1], v[1]);
    const uint32_t *c = texel(image, u[2], v[2]);
    const uint32_t *d = texel(image, u[3], v[3]);
    const ptrdiff_t below = image_stride(image);
    return filter((Pixels){a[0], b[0], c[0], d[0]}, (Pixels){a[1], b[1], c[1], d[1]},
                  (Pixels){a[below], b[below], c[below], d[below]},
                  (Pixels){a[below + 1], b[below + 1], c[below + 1], d[below + 1]}, u, v);
}

const uint32_t *span_sample(const Image *image, Walk walk, int32_t count, uint32_t *room) {
    const Image source = *image;
    const uint32_t *top = texel(&source, (uint32_t)walk.u, (uint32_t)walk.v);
    const bool shifted = walk.du == SPAN_ONE && walk.dv == 0;
    if (shifted && walk.u % SPAN_ONE == 0 && walk.v % SPAN_ONE == 0) {
        return top;
    }
    const Pixels steps = {0, 1, 2, 3};
    Pixels u = (uint32_t)walk.u + steps * (uint32_t)walk.du;
    Pixels v = (uint32_t)walk.v + steps * (uint32_t)walk.dv;
    int32_t i = 0;
    if (shifted) {
        const uint32_t *bottom = top + image_stride(&source);
        for (; i + LANES <= count; i += LANES) {
            store(room + i, filter(load(top + i), load(top + i + 1), load(bottom + i),
                                   load(bottom + i + 1), u, v));
        }
        u += (uint32_t)i * SPAN_ONE;
    }
    for (; i + LANES <= count; i += LANES) {
        store(room + i, gather(&source, u, v));
        u += (uint32_t)walk.du * LANES;
        v += (uint32_t)walk.dv * LANES;
    }
    if (i < count) {
        const Pixels wanted = (Pixels)(steps < (uint32_t)(count - i));
        store_some(room + i, gather(&source, u & wanted, v & wanted), count - i);
    }
    return room;
}

static inline void compose(uint32_t *to, const uint32_t *from, int32_t count, uint32_t tint,
                           Pixels blend(Pixels, Pixels)) {
    const Split weights = weights_of(tint);
    int32_t i = 0;
    if (tint == UINT32_MAX) {
        for (; i + LANES <= count; i += LANES) {
            store(to + i, blend(load(from + i), load(to + i)));
        }
    }
    for (; i + LANES <= count; i += LANES) {
        store(to + i, blend(scale(load(from + i), weights), load(to + i)));
    }
    if (i < count) {
        const Pixels front = scale(load_some(from + i, count - i), weights);
        store_some(to + i, blend(front, load_some(to + i, count - i)), count - i);
    }
}

void span_over(uint32_t *to, const uint32_t *from, int32_t count, uint32_t tint) {
    compose(to, from, count, tint, over);
}

void span_add(uint32_t *to, const uint32_t *from, int32_t count, uint32_t tint) {
    compose(to, from, count, tint, sum);
}

void span_fill(uint32_t *to, uint32_t from, int32_t count, uint32_t tint) {
    const Pixels front = scale(repeat(from), weights_of(tint));
    int32_t i = 0;
    if (front[0] >> 24 == UINT8_MAX) {
        for (; i + LANES <= count; i += LANES) {
            store(to + i, front);
        }
    }
    for (; i + LANES <= count; i += LANES) {
        store(to + i, over(front, load(to + i)));
    }
    if (i < count) {
        store_some(to + i, over(front, load_some(to + i, count - i)), count - i);
    }
}
