#include "input/tuner/tuner_layout.h"

#include "input/title/lanes.h"

#include <math.h>
#include <stdlib.h>

enum {
    PANEL_WIDTH = 430,
    SLIDER_HEIGHT = 34,
    HEADING_HEIGHT = 40,
    HELP_HEIGHT = 46,
    PATH_HEIGHT = 26,
    BUTTONS_HEIGHT = 44,
    ARROW_LENGTH = 130,
    REACH = 26,      // from a handle's centre
    POINT_STEP = 10, // thousandths of a unit: finer than a pixel, and short to read
    SNAP_SLOPE = 30, // `up` this near to an axis is on it: about 2 degrees
};

TunerLayout tuner_layout(const Layout *layout) {
    const int32_t columns = layout->portrait ? 2 : 1;
    const int32_t rows = TUNED_COUNT / columns;
    const int32_t gap = layout_px(layout, SPACE_TINY);
    const int32_t margin = layout_px(layout, SPACE_MEDIUM);
    const int32_t edge = layout_px(layout, 12);
    const int32_t row_height = layout_px(layout, SLIDER_HEIGHT + (layout->portrait ? 4 : 0));
    const int32_t height =
        2 * margin + rows * (row_height + gap) + 4 * gap +
        layout_px(layout, HEADING_HEIGHT + HELP_HEIGHT + PATH_HEIGHT + BUTTONS_HEIGHT);

    TunerLayout tuner = {.stage = rect_inset(layout->window, edge)};
    if (layout->portrait) {
        tuner.panel = rect_cut_bottom(&tuner.stage, height, 0);
    } else {
        const Rect side = rect_cut_left(&tuner.stage, layout_px(layout, PANEL_WIDTH), 0);
        tuner.panel = rect_around(rect_centre(side), side.w, height);
    }
    tuner.stage = rect_inset(tuner.stage, layout_px(layout, REACH));

    Rect rest = rect_inset(tuner.panel, margin);
    tuner.heading = rect_cut_top(&rest, layout_px(layout, HEADING_HEIGHT), gap);
    tuner.buttons = rect_cut_bottom(&rest, layout_px(layout, BUTTONS_HEIGHT), 2 * gap);
    tuner.path = rect_cut_bottom(&rest, layout_px(layout, PATH_HEIGHT), gap);
    for (int32_t row = 0; row < rows; row++) {
        const Rect strip = rect_cut_top(&rest, row_height, gap);
        for (int32_t column = 0; column < columns; column++) {
            tuner.sliders[column * rows + row] = rect_column(strip, column, columns, 2 * gap);
        }
    }
    tuner.help = rest;
    return tuner;
}

SettingId tuner_handle_setting(Handle handle) {
    static const SettingId settings[] = {[HANDLE_GAME] = SETTING_GAME_START_X,
                                         [HANDLE_MEMBER] = SETTING_MEMBER_START_X,
                                         [HANDLE_UP] = SETTING_UP_X};
    return settings[handle];
}

static Point keep_inside(Rect stage, Point point) {
    return (Point){clamp_i32(point.x, stage.x, stage.x + stage.w),
                   clamp_i32(point.y, stage.y, stage.y + stage.h)};
}

// In that direction, at that length.
static Point resized(int32_t x, int32_t y, int32_t length) {
    const double factor = length / sqrt((double)((int64_t)x * x + (int64_t)y * y));
    return (Point){(int32_t)lround(x * factor), (int32_t)lround(y * factor)};
}

Handles tuner_handles(const Layout *layout, const Settings *settings) {
    const Rect stage = tuner_layout(layout).stage;
    Handles handles = {0};
    for (Handle handle = 0; handle < HANDLE_NONE; handle++) {
        const int32_t *value = &settings->values[tuner_handle_setting(handle)];
        const WorldPoint spot = {(double)value[0] / MILLI, (double)value[1] / MILLI};
        const WorldPoint pixels = world_to_pixels(layout->window, spot);
        Point at = {(int32_t)lround(pixels.x), (int32_t)lround(pixels.y)};
        if (handle == HANDLE_UP) {
            const Point arrow = resized(value[0], -value[1], layout_px(layout, ARROW_LENGTH));
            at = (Point){handles.at[HANDLE_GAME].x + arrow.x, handles.at[HANDLE_GAME].y + arrow.y};
        }
        handles.at[handle] = keep_inside(stage, at);
        handles.pinned[handle] = handles.at[handle].x != at.x || handles.at[handle].y != at.y;
    }
    return handles;
}

Handle tuner_handle_at(const Layout *layout, const Settings *settings, Point point) {
    const Handles handles = tuner_handles(layout, settings);
    Handle nearest = HANDLE_NONE;
    int32_t min = layout_px(layout, REACH) + 1;
    for (Handle handle = 0; handle < HANDLE_NONE; handle++) {
        const int32_t distance = point_gap(point, handles.at[handle]);
        if (distance < min) {
            min = distance;
            nearest = handle;
        }
    }
    return nearest;
}

static int32_t setting_from_units(SettingId id, double units) {
    const int32_t value = (int32_t)lround(units * MILLI / POINT_STEP) * POINT_STEP;
    return clamp_i32(value, setting_spec(id)->min, setting_spec(id)->max);
}

bool tuner_handle_values(const Layout *layout, const Settings *settings, Handle handle, Point point,
                         int32_t values[2]) {
    if (handle != HANDLE_UP) {
        const SettingId id = tuner_handle_setting(handle);
        const WorldPoint spot =
            world_from_pixels(layout->window, keep_inside(tuner_layout(layout).stage, point));
        values[0] = setting_from_units(id, spot.x);
        values[1] = setting_from_units(id + 1, spot.y);
        return true;
    }
    const Point origin = tuner_handles(layout, settings).at[HANDLE_GAME];
    const int32_t x = point.x - origin.x;
    const int32_t y = origin.y - point.y;
    if (x == 0 && y == 0) {
        return false;
    }
    const Point up =
        resized(abs(x) < abs(y) / SNAP_SLOPE ? 0 : x, abs(y) < abs(x) / SNAP_SLOPE ? 0 : y, MILLI);
    values[0] = up.x;
    values[1] = up.y;
    return true;
}
