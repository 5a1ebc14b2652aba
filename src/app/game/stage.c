#include "app/game/stage.h"

#include "view/canvas/window.h"

enum { SETTLE_US = 5000000, TICKS_BETWEEN_REHEARSALS = 4 };

// From the window that the input was made in. Screens are laid out from the middle.
static Point point_in(const Layout *to, const Layout *from, Point point) {
    if (!rect_holds(from->window, point)) {
        return NO_POINT;
    }
    const Point old_centre = rect_centre(from->window);
    const Point centre = rect_centre(to->window);
    return (Point){
        centre.x + (int32_t)((int64_t)(point.x - old_centre.x) * to->scale / from->scale),
        centre.y + (int32_t)((int64_t)(point.y - old_centre.y) * to->scale / from->scale)};
}

static bool fits_window(const Stage *stage) {
    const Rect window = stage->run->input.layout.window;
    return stage->area.w == window.w && stage->area.h == window.h;
}

static void copy_input(Stage *stage) {
    const Input *input = &stage->run->input;
    stage->shown = *input;
    if (!fits_window(stage)) {
        stage->shown.layout = layout_for(stage->area.w, stage->area.h);
        stage->shown.pointer = point_in(&stage->shown.layout, &input->layout, input->pointer);
    }
    input_list_controls(&stage->shown);
}

static void follow(Observer *observer, bool stepped) {
    Stage *stage = (Stage *)observer;
    const bool rehearsed_step = stage->rehearsing && stepped;
    if (rehearsed_step) {
        view_advance(stage->view, TICK_US);
    }
    if (fits_window(stage)) {
        stage->view->input = &stage->run->input; // a hundred copies a second would be a waste
    } else {
        copy_input(stage);
    }
    view_observe(stage->view);
    stage->view->input = &stage->shown;
    if (rehearsed_step && stage->run->sim->tick % TICKS_BETWEEN_REHEARSALS == 0) {
        canvas_begin(stage->view->canvas);
        stage_draw(stage, 0);
    }
}

bool stage_open(Stage *stage, Runner *run, Canvas *canvas, Surroundings around, Faults *faults) {
    *stage = (Stage){{follow}, run, .area = canvas_size(canvas)};
    copy_input(stage);
    stage->view = view_create(canvas, &stage->shown, around);
    if (!stage->view) {
        return fault_errno(faults, "gemreel", "start");
    }
    run->observer = &stage->observer;
    sim_forget_events(run->sim);
    view_observe(stage->view);
    return true;
}

void stage_close(Stage *stage) {
    view_destroy(stage->view);
    stage->view = NULL;
}

static void rehearse_frame(Stage *stage) {
    sim_forget_events(stage->run->sim);
    follow(&stage->observer, false);
    canvas_begin(stage->view->canvas);
    stage_draw(stage, 0);
}

bool stage_seek(Stage *stage, Playback *playback, Tick tick, Tick rehearsed, Faults *faults) {
    View *view = stage->view;
    Audio *audio = view->audio;
    const Tick start = max_i32(playback->run->sim->tick, tick - rehearsed);
    stage->run = playback->run;
    stage->run->observer = NULL;
    view->sim = stage->run->sim;
    view->audio = NULL;

    // From tick 0 the view sees it all; from later, whatever was under way has settled.
    bool sound = start == 0 || playback_play_to(playback, start, faults);
    effects_clear(view);
    rehearse_frame(stage);
    view_advance(view, start == 0 ? 0 : SETTLE_US);

    stage->run->observer = &stage->observer;
    stage->rehearsing = true;
    sound = sound && playback_play_to(playback, tick, faults);
    stage->rehearsing = false;
    view->audio = audio;
    return sound;
}

void stage_draw(Stage *stage, int64_t ahead_us) {
    copy_input(stage);
    view_draw(stage->view, stage->area, ahead_us);
}

void stage_report(Stage *stage, BannerTopic topic, Faults *faults) {
    // A fault's banner comes down when there is no fault; a warning's goes in its own time.
    if (faults->count > 0 || topic < BANNER_WARNING) {
        banner_show(stage->view, topic, faults->text);
    }
    if (faults->count > 0) {
        faults_report(faults);
    }
}
