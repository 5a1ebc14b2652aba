// tweeny, whose tweens are values that the caller keeps and steps: here, in a vector.
#include "contestant.h"

#include <tweeny/tweeny.h>

#include <vector>

namespace {

struct Entry {
    tweeny::tween<float> tween;
    float *target;
};

using Pool = std::vector<Entry>;

#define FAMILY(NAME, name)                                                \
    case GR_EASE_IN_##NAME: tween.via(tweeny::easing::name##In); break;   \
    case GR_EASE_OUT_##NAME: tween.via(tweeny::easing::name##Out); break; \
    case GR_EASE_IN_OUT_##NAME: tween.via(tweeny::easing::name##InOut); break

void set_easing(tweeny::tween<float> &tween, gr_easing easing) {
    switch (easing) {
        FAMILY(QUAD, quadratic);
        FAMILY(CUBIC, cubic);
        FAMILY(QUART, quartic);
        FAMILY(QUINT, quintic);
        FAMILY(SINE, sinusoidal);
        FAMILY(EXPO, exponential);
        FAMILY(CIRC, circular);
        FAMILY(BACK, back);
        FAMILY(ELASTIC, elastic);
        FAMILY(BOUNCE, bounce);
    default: tween.via(tweeny::easing::linear); break;
    }
}

void *create(size_t capacity) {
    Pool *pool = new Pool;
    pool->reserve(capacity);
    return pool;
}

void start(void *memory, const Job *jobs, size_t count) {
    Pool &pool = *static_cast<Pool *>(memory);
    for (const Job *job = jobs; job < jobs + count; job++) {
        pool.push_back({tweeny::from(job->from), job->target});
        tweeny::tween<float> &tween = pool.back().tween;
        if (job->delay_ms > 0) {
            // It has no delay, so this is a stretch that goes nowhere.
            tween.to(job->from).during(job->delay_ms);
        }
        set_easing(tween.to(job->to).during(job->duration_ms), job->easing);
    }
}

void step(void *memory, int32_t elapsed_ms) {
    Pool &pool = *static_cast<Pool *>(memory);
    for (size_t i = pool.size(); i-- > 0;) {
        *pool[i].target = pool[i].tween.step(elapsed_ms);
        if (pool[i].tween.progress() >= 1) {
            if (i + 1 < pool.size()) {
                pool[i] = std::move(pool.back());
            }
            pool.pop_back();
        }
    }
}

void destroy(void *memory) {
    delete static_cast<Pool *>(memory);
}

} // namespace

const Contestant TWEENY = {"tweeny", create, start, step, destroy};
