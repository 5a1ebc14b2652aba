#include "app/game/presenter.h"

#include "gfx/window.h"
#include "screens/screens.h"

enum { SETTLE_US = 5000000, WARM_UP_FRAME_TICKS = 4 };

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

static bool fits_window(const Presenter *presenter) {
    const Rect window = presenter->run->input.layout.window;
    return presenter->area.w == window.w && presenter->area.h == window.h;
}

static void copy_input(Presenter *presenter) {
    const Input *input = &presenter->run->input;
    presenter->shown = *input;
    if (!fits_window(presenter)) {
        presenter->shown.layout = layout_for(presenter->area.w, presenter->area.h);
        presenter->shown.pointer =
            point_in(&presenter->shown.layout, &input->layout, input->pointer);
    }
    input_list_controls(&presenter->shown);
}

// Animations start when they are first drawn, so a seek draws frames that are never shown.
static void draw_unshown(Presenter *presenter) {
    canvas_begin(presenter->view->canvas);
    presenter_draw(presenter, 0);
}

static void follow(Observer *observer, bool stepped) {
    Presenter *presenter = (Presenter *)observer;
    const bool warm_up_step = presenter->warming_up && stepped;
    if (warm_up_step) {
        view_advance(presenter->view, TICK_US);
    }
    if (fits_window(presenter)) {
        presenter->view->input =
            &presenter->run->input; // a hundred copies a second would be a waste
    } else {
        copy_input(presenter);
    }
    view_observe(presenter->view);
    presenter->view->input = &presenter->shown;
    if (warm_up_step && presenter->run->sim->tick % WARM_UP_FRAME_TICKS == 0) {
        draw_unshown(presenter);
    }
}

bool presenter_open(Presenter *presenter, Runner *run, Canvas *canvas, ViewContext context,
                    Errors *errors) {
    *presenter = (Presenter){{follow}, run, .area = canvas_size(canvas)};
    copy_input(presenter);
    presenter->view = view_create(canvas, &presenter->shown, screen_view_table, context);
    if (!presenter->view) {
        return error_errno(errors, "gemreel", "start");
    }
    run->observer = &presenter->observer;
    sim_forget_events(run->sim);
    view_observe(presenter->view);
    return true;
}

void presenter_close(Presenter *presenter) {
    view_destroy(presenter->view);
    presenter->view = NULL;
}

bool presenter_seek(Presenter *presenter, Playback *playback, Tick tick, Tick warm_up,
                    Errors *errors) {
    View *view = presenter->view;
    Audio *audio = view->audio;
    const Tick start = max_i32(playback->run->sim->tick, tick - warm_up);
    const bool jumps = presenter->run != playback->run || start > playback->run->sim->tick;
    presenter->run = playback->run;
    presenter->run->observer = NULL;
    view->sim = presenter->run->sim;
    view->audio = NULL;

    // After a jump, whatever was under way has settled.
    bool valid = !jumps || playback_play_to(playback, start, errors);
    if (jumps) {
        effects_clear(view);
    }
    sim_forget_events(presenter->run->sim);
    follow(&presenter->observer, false);
    draw_unshown(presenter);
    view_advance(view, jumps ? SETTLE_US : 0);

    presenter->run->observer = &presenter->observer;
    presenter->warming_up = true;
    valid = valid && playback_play_to(playback, tick, errors);
    presenter->warming_up = false;
    view->audio = audio;
    return valid;
}

void presenter_draw(Presenter *presenter, int64_t ahead_us) {
    copy_input(presenter);
    view_update(presenter->view, presenter->area, ahead_us);
    view_draw(presenter->view);
}

void presenter_report(Presenter *presenter, BannerTopic topic, Errors *errors) {
    // An error's banner comes down when there is no error; a warning's goes in its own time.
    if (errors->count > 0 || topic < BANNER_WARNING) {
        banner_show(presenter->view, topic, errors->text);
    }
    if (errors->count > 0) {
        errors_report(errors);
    }
}
