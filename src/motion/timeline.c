#include "motion/timeline.h"

#include "motion/easing.h"

static uint8_t to_byte(float channel) {
    return (uint8_t)lroundf(clamp(channel, 0, 255));
}

gr_color gr_value_as_color(Value value) {
    return (gr_color){to_byte(value.channel[0]), to_byte(value.channel[1]),
                      to_byte(value.channel[2]), to_byte(value.channel[3])};
}

int64_t gr_timeline_length(const Timeline *timeline) {
    const int64_t passes = (int64_t)timeline->repeat + 1;
    return timeline->repeat == GR_REPEAT_FOREVER ? NEVER : timeline->duration * passes;
}

static float rate_of(const Timeline *timeline) {
    return timeline->paused ? 0 : timeline->time_scale;
}

/* When it will have played `length` more. */
static int64_t time_after(const Timeline *timeline, int64_t length) {
    const int64_t span = time_to_play(length, rate_of(timeline));
    return span == NEVER ? NEVER : timeline->since + span;
}

int64_t gr_timeline_end(const Timeline *timeline) {
    if (timeline->backwards) {
        return time_after(timeline, timeline->position);
    }
    const int64_t length = gr_timeline_length(timeline);
    return length == NEVER ? NEVER : time_after(timeline, length - timeline->position);
}

int64_t gr_timeline_next_change(const Timeline *timeline) {
    const int64_t wake = rate_of(timeline) > 0 ? time_after(timeline, -timeline->position) : NEVER;
    return earlier(wake, gr_timeline_end(timeline));
}

int64_t gr_timeline_position(const Timeline *timeline, int64_t time) {
    if (time >= gr_timeline_end(timeline)) {
        return timeline->backwards ? 0 : gr_timeline_length(timeline);
    }
    const int64_t played = played_in(time - timeline->since, rate_of(timeline));
    return timeline->backwards ? timeline->position - played : timeline->position + played;
}

static bool is_return_pass(const Timeline *timeline, int64_t pass) {
    return timeline->yoyo && pass % 2 != 0;
}

/* How far along the path from `from` to `to`, in time. */
static int64_t time_on_path(const Timeline *timeline, int64_t position) {
    const int64_t within = position % timeline->duration;
    return is_return_pass(timeline, position / timeline->duration) ? timeline->duration - within
                                                                   : within;
}

static float progress_at(const Timeline *timeline, int64_t time) {
    if (timeline->shape == GR_SHAPE_CURVE) {
        const double length = (double)clamp_span(gr_curve_duration_us(&timeline->curve));
        const double stretched = (double)time * length / (double)timeline->duration;
        return gr_curve_sample(&timeline->curve, (int64_t)stretched);
    }
    const float t = (float)time / (float)timeline->duration;
    if (timeline->shape == GR_SHAPE_FUNCTION) {
        return timeline->function(t, timeline->context);
    }
    return timeline->shape == GR_SHAPE_BEZIER ? gr_bezier_ease(timeline->bezier, t)
                                              : gr_ease((gr_easing)timeline->easing, t);
}

static int channels_of(const Timeline *timeline) {
    static const int counts[] = {[VALUE_FLOAT] = 1, [VALUE_VEC2] = 2, [VALUE_COLOR] = CHANNELS};
    return counts[timeline->kind];
}

static SpringState spring_at(const Timeline *timeline, int channel, int64_t time) {
    const SpringState start = {timeline->from.channel[channel] - timeline->to.channel[channel],
                               timeline->first_speed.channel[channel]};
    return gr_spring_after(timeline->spring, start, time);
}

static Value value_on_path(const Timeline *timeline, int64_t time) {
    Value value = timeline->to;
    if (timeline->shape == GR_SHAPE_SPRING) {
        for (int i = 0; i < channels_of(timeline); i++) {
            value.channel[i] += spring_at(timeline, i, time).offset;
        }
        return value;
    }
    const float progress = progress_at(timeline, time);
    for (int i = 0; i < CHANNELS; i++) {
        value.channel[i] = lerp(timeline->from.channel[i], timeline->to.channel[i], progress);
    }
    return value;
}

static Value value_at(const Timeline *timeline, int64_t position) {
    if (position < 0 || (position == 0 && timeline->backwards)) {
        return timeline->from;
    }
    if (position >= gr_timeline_length(timeline)) {
        return is_return_pass(timeline, timeline->repeat) ? timeline->from : timeline->to;
    }
    if (position == 0 && timeline->shape == GR_SHAPE_SPRING) {
        return timeline->from; /* which its formula, working from `to`, may miss by a rounding */
    }
    return value_on_path(timeline, time_on_path(timeline, position));
}

Value gr_timeline_value(const Timeline *timeline, int64_t time) {
    return value_at(timeline, gr_timeline_position(timeline, time));
}

Value gr_timeline_speed(const Timeline *timeline) {
    const int64_t position = later(timeline->position, 0);
    const bool returning = is_return_pass(timeline, position / timeline->duration);
    const float direction = returning == timeline->backwards ? 1 : -1;
    Value speed = {{0}};
    for (int i = 0; i < channels_of(timeline); i++) {
        speed.channel[i] =
            direction * spring_at(timeline, i, time_on_path(timeline, position)).speed;
    }
    return speed;
}

void gr_timeline_write(const Timeline *timeline, int64_t time) {
    const int64_t position = gr_timeline_position(timeline, time);
    if (timeline->target == NULL || position < 0) {
        return;
    }
    const Value value = value_at(timeline, position);
    switch ((ValueKind)timeline->kind) {
    case VALUE_FLOAT: *(float *)timeline->target = value.channel[0]; break;
    case VALUE_VEC2: *(gr_vec2 *)timeline->target = value_as_vec2(value); break;
    case VALUE_COLOR: *(gr_color *)timeline->target = gr_value_as_color(value); break;
    }
}
