// Each frame has a palette of its own, chosen for the pixels that changed; the rest are
// transparent. giflib's quantiser keeps only five bits of a channel, which bands the dark
// backgrounds.
#include "gfx/animation.h"

#include <gif_lib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 3, PALETTE_SIZE = 256, UNCHANGED = PALETTE_SIZE - 1 };

// Pixels of one colour, side by side.
typedef struct Run {
    int32_t start;
    uint8_t length;
    uint8_t rgb[CHANNELS];
} Run;

// The runs that will share a colour of the palette.
typedef struct Cluster {
    Run *runs;
    int32_t count;
    int32_t widest; // the channel that varies most
    double error;   // its sum of squares about the mean
    double mean[CHANNELS];
} Cluster;

static Cluster cluster_of(Run *runs, int32_t count) {
    Cluster cluster = {runs, .count = count};
    int64_t pixels = 0;
    int64_t sums[CHANNELS] = {0};
    int64_t squares[CHANNELS] = {0};
    for (const Run *run = runs; run < runs + count; run++) {
        pixels += run->length;
        for (int32_t i = 0; i < CHANNELS; i++) {
            const int64_t weighed = (int64_t)run->rgb[i] * run->length;
            sums[i] += weighed;
            squares[i] += weighed * run->rgb[i];
        }
    }
    for (int32_t i = 0; pixels > 0 && i < CHANNELS; i++) {
        cluster.mean[i] = (double)sums[i] / (double)pixels;
        const double error = (double)squares[i] - cluster.mean[i] * (double)sums[i];
        if (error > cluster.error) {
            cluster.error = error;
            cluster.widest = i;
        }
    }
    return cluster;
}

// Keeps the runs up to the mean of its widest channel, and gives the others.
static Cluster split(Cluster *cluster) {
    Run *runs = cluster->runs;
    const int32_t count = cluster->count;
    const int32_t channel = cluster->widest;
    const int32_t mean = (int32_t)cluster->mean[channel];
    int32_t low = 0;
    for (int32_t i = 0; i < count; i++) {
        const Run run = runs[i];
        runs[i] = runs[low];
        runs[low] = run;
        low += run.rgb[channel] <= mean;
    }
    *cluster = cluster_of(runs, low);
    return cluster_of(runs + low, count - low);
}

static int32_t find_runs(const AnimationFrame *frame, Run *runs) {
    const SDL_Rect area = frame->changed;
    int32_t count = 0;
    for (int32_t y = 0; y < area.h; y++) {
        Run *open = NULL;
        for (int32_t x = 0; x < area.w; x++) {
            const uint8_t *rgb = rgb_at(frame->picture, area.x + x, area.y + y);
            if (frame->before &&
                memcmp(rgb, rgb_at(frame->before, area.x + x, area.y + y), CHANNELS) == 0) {
                open = NULL;
            } else if (open && open->length < UINT8_MAX && memcmp(rgb, open->rgb, CHANNELS) == 0) {
                open->length++;
            } else {
                open = &runs[count++];
                *open = (Run){y * area.w + x, 1, {rgb[0], rgb[1], rgb[2]}};
            }
        }
    }
    return count;
}

// Splits the cluster that is furthest from one colour, until the palette is full or exact.
static void quantise(Run *runs, int32_t run_count, GifColorType *palette, GifPixelType *pixels) {
    Cluster clusters[UNCHANGED] = {cluster_of(runs, run_count)};
    int32_t count = run_count > 0;
    while (count < UNCHANGED) {
        Cluster *worst = clusters;
        for (int32_t i = 1; i < count; i++) {
            worst = clusters[i].error > worst->error ? &clusters[i] : worst;
        }
        if (worst->error < 0.25) { // two colours give at least a half
            break;
        }
        clusters[count++] = split(worst);
    }
    for (int32_t i = 0; i < count; i++) {
        const Cluster *cluster = &clusters[i];
        palette[i] = (GifColorType){(GifByteType)lround(cluster->mean[0]),
                                    (GifByteType)lround(cluster->mean[1]),
                                    (GifByteType)lround(cluster->mean[2])};
        for (const Run *run = cluster->runs; run < cluster->runs + cluster->count; run++) {
            memset(pixels + run->start, i, run->length);
        }
    }
}

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
    return (int)fwrite(bytes, 1, (size_t)count, gif->UserData);
}

GifFileType *gif_begin(FILE *out, int32_t w, int32_t h) {
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    GifFileType *gif = EGifOpen(out, write_bytes, NULL);
    if (gif) { // a write that fails leaves its mark on the stream
        EGifSetGifVersion(gif, true);
        EGifPutScreenDesc(gif, w, h, 8, 0, NULL);
        EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE);
        EGifPutExtensionBlock(gif, sizeof application - 1, application);
        EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever);
        EGifPutExtensionTrailer(gif);
    }
    return gif;
}

bool gif_add(GifFileType *gif, const AnimationFrame *frame) {
    const SDL_Rect area = frame->changed;
    const size_t size = (size_t)area.w * (size_t)area.h;
    Run *runs = malloc(size * sizeof *runs);
    GifPixelType *pixels = malloc(size);
    bool added = runs && pixels;
    if (added) {
        GifColorType palette[PALETTE_SIZE] = {0};
        memset(pixels, UNCHANGED, size);
        quantise(runs, find_runs(frame, runs), palette, pixels);
        GifByteType control[4];
        EGifGCBToExtension(
            &(GraphicsControlBlock){DISPOSE_DO_NOT, false, frame->ms / 10,
                                    frame->before ? UNCHANGED : NO_TRANSPARENT_COLOR},
            control);
        added = EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
                EGifPutImageDesc(gif, area.x, area.y, area.w, area.h, false,
                                 &(ColorMapObject){PALETTE_SIZE, 8, false, palette}) &&
                EGifPutLine(gif, pixels, (int)size);
    }
    free(runs);
    free(pixels);
    return added;
}

bool gif_end(GifFileType *gif) {
    return EGifCloseFile(gif, NULL) == GIF_OK;
}
