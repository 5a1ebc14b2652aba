// SVG as editors save it, and what it may not do.
#define _POSIX_C_SOURCE 200809L

#include "gfx/image_folder.h"
#include "pixels.h"
#include "platform/files.h"
#include "support/folders.h"
#include "support/support.h"

#include <SDL_image.h>
#include <arpa/inet.h>
#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define RED OPAQUE(0xff0000)
#define WHITE OPAQUE(0xffffff)

// On white, 100 x 100.
static PRINTF_LIKE(1, 2) const Image *drawn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *body = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = g_strconcat(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
        "xmlns:xi='http://www.w3.org/2001/XInclude' viewBox='0 0 100 100'>"
        "<path d='M0 0H100V100H0' style='fill:#fff'/>",
        body, "</svg>", NULL);
    make_folders("cards/parts", &(Errors){0});
    write_text("cards/card.svg", text);
    return shown("cards/card.svg");
}

static void write_red(const char *path) {
    SDL_Surface *red = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(red, NULL, RED);
    assert_int_equal(IMG_SavePNG(red, path), 0);
    SDL_FreeSurface(red);
}

static void it_is_drawn_as_in_a_browser(void **state) {
    (void)state;
    // Each leaves the middle red, and the corner white.
    const char *const bodies[] = {
        "<defs><circle id='a' r='20' fill='red'/></defs><use xlink:href='#a' x='50' y='50'/>",
        "<rect width='99' height='99' fill='red' clip-path='url(#a)'/>"
        "<clipPath id='a'><circle cx='50' cy='50' r='20'/></clipPath>",
        "<mask id='a'><circle cx='50' cy='50' r='20' fill='#fff'/></mask>"
        "<rect width='99' height='99' fill='red' mask='url(#a)'/>",
        "<style><![CDATA[.a{fill:red}]]></style><circle class='a' cx='50' cy='50' r='20'/>",
        "<filter id='a'><feFlood flood-color='red'/></filter>"
        "<circle cx='50' cy='50' r='20' filter='url(#a)'/>",
        "<circle cx='0.52in' cy='37.5pt' r='3' fill='red'/>",
        "<text x='50' y='75' font-size='70' text-anchor='middle' font-family='sans-serif' "
        "fill='red' stroke='red' stroke-width='12'>I</text>",
    };
    for (int32_t i = 0; i < COUNT_OF(bodies); i++) {
        const Image *image = drawn("%s", bodies[i]);
        assert_pixel(image, 50, 50, RED, 0);
        assert_pixel(image, 5, 5, WHITE, 0);
    }
    assert_pixel(drawn("<circle r='20' fill='crimson'/>"), 5, 5, OPAQUE(0xdc143c), 0);
    assert_pixel(drawn("<circle r='20' fill='rgba(0,0,255,0.6)'/>"), 5, 5, OPAQUE(0x6666ff), 1);

    write_red("red.png");
    size_t size = 0;
    g_autofree char *png = NULL;
    assert_true(g_file_get_contents("red.png", &png, &size, NULL));
    g_autofree char *base64 = g_base64_encode((const guchar *)png, size);
    assert_pixel(drawn("<image width='100' height='100' href='data:image/png;base64,%s'/>", base64),
                 50, 50, RED, 0);
}

static void its_size_comes_from_whatever_it_states(void **state) {
    (void)state;
    const char *const sizes[] = {"width='40' height='20'", "viewBox='0 0 40 20'", "",
                                 "width='100%' height='100%' viewBox='0 0 40 20'",
                                 "width='8cm' height='40mm' viewBox='0 0 40 20'"};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        g_autofree char *text = g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' %s><path "
                                                "d='M20 10H40V20H20' fill='red'/></svg>",
                                                sizes[i]);
        write_text("size.svg", text);
        const Image *image = shown("size.svg");
        assert_int_equal(image->w, 200);
        assert_pixel(image, 102, 52, RED, 0);
        assert_pixel(image, 98, 98, 0, 0);
    }
    const Image *card = &read_picture("size.svg", PICTURE_CARD, 60, 100)->trimmed.image;
    assert_pixel(card, 31, 75, RED, 0);
    assert_pixel(card, 28, 75, 0, 0);

    write_text("size.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='0' height='9'/>");
    assert_contains(cause_of("size.svg"), "it has no width or no height");
    write_text("size.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='0'/>");
    assert_contains(cause_of("size.svg"), "it has no width or no height");
    write_text("size.svg", "<svg xmlns='http://www.w3.org/2000/svg'>\n\n<g></svg>");
    assert_contains(cause_of("size.svg"), "line 3");
    assert_int_equal(truncate("size.svg", 4 << 20), 0);
    assert_contains(cause_of("size.svg"), "line 3");
    assert_int_equal(truncate("size.svg", (4 << 20) + 1), 0);
    assert_contains(cause_of("size.svg"), "up to 4 MiB");
}

// Each way to bring in another file, with `stem` for its name. What is read turns the card red.
static void assert_links_give(const char *stem, uint32_t colour) {
    assert_pixel(drawn("<image width='100' height='100' href='%s.png'/>", stem), 50, 50, colour, 0);
    assert_pixel(drawn("<use href='%s.svg#a'/>", stem), 50, 50, colour, 0);
    assert_pixel(drawn("<xi:include href='%s.svg'><xi:fallback/></xi:include>", stem), 50, 50,
                 colour, 0);
    assert_pixel(
        drawn("<style>@import url(%s.css);</style><rect width='99' height='99' fill='#fff'/>",
              stem),
        50, 50, colour, 0);
}

static void it_reads_files_only_within_its_folder(void **state) {
    (void)state;
    fresh_folder("cards");
    fresh_folder("cards/parts");
    fresh_folder("cards-private");
    const char *const stems[] = {"cards/parts/red", "cards-private/red"};
    for (int32_t i = 0; i < COUNT_OF(stems); i++) {
        g_autofree char *png = g_strconcat(stems[i], ".png", NULL);
        g_autofree char *svg = g_strconcat(stems[i], ".svg", NULL);
        g_autofree char *css = g_strconcat(stems[i], ".css", NULL);
        write_red(png);
        write_text(svg, "<svg xmlns='http://www.w3.org/2000/svg'>"
                        "<rect id='a' width='99' height='99' fill='red'/></svg>");
        write_text(css, "rect { fill: red }");
    }
    assert_int_equal(symlink("../cards-private", "cards/link"), 0);
    g_autofree char *address = g_filename_to_uri(system_real_path(stems[1]).text, NULL, NULL);

    assert_links_give("parts/red", RED);
    assert_links_give("../cards-private/red", WHITE);
    assert_links_give("link/red", WHITE);
    assert_links_give(".?../../cards-private/red", WHITE);
    assert_links_give(address, WHITE);
    assert_int_equal(unlink("cards/link"), 0);

    write_text("cards/entity.svg",
               "<!DOCTYPE svg [<!ENTITY a SYSTEM '../cards-private/red.svg'>]>"
               "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>&a;</svg>");
    const PictureFile *entity = read_picture("cards/entity.svg", PICTURE_WHOLE, 9, 9);
    assert_true(entity->cause[0] || image_row(&entity->trimmed.image, 4)[4] == 0);
}

static void it_asks_no_address(void **state) {
    (void)state;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct sockaddr *any = (struct sockaddr *)&address;
    assert_int_equal(bind(listener, any, sizeof address), 0);
    assert_int_equal(listen(listener, 16), 0);
    assert_int_equal(getsockname(listener, any, &(socklen_t){sizeof address}), 0);

    g_autofree char *stem = g_strdup_printf("http://127.0.0.1:%d/red", ntohs(address.sin_port));
    assert_links_give(stem, WHITE);
    g_autofree char *text = g_strdup_printf(
        "<?xml-stylesheet type='text/css' href='%s.css'?><!DOCTYPE svg SYSTEM '%s.dtd'>"
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>",
        stem, stem);
    write_text("prologue.svg", text);
    cause_of("prologue.svg");
    struct pollfd callers = {.fd = listener, .events = POLLIN};
    assert_int_equal(poll(&callers, 1, 0), 0);

    // It would have heard.
    const int caller = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(caller, any, sizeof address), 0);
    assert_int_equal(poll(&callers, 1, 10000), 1);
    close(caller);
    close(listener);
}

static PictureFile load(Loader *loader, const char *path) {
    const PictureRequest request = {path_join("", path), PICTURE_WHOLE, {500, 500}};
    const int64_t number = loader_request(loader, &request, false);
    loader_wait(loader);
    PictureFile picture;
    assert_true(loader_collect(loader, number, &picture));
    return picture;
}

static void a_slow_one_is_given_up_and_the_next_still_shows(void **state) {
    (void)state;
    g_autoptr(GString) slow =
        g_string_new("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><filter id='a'>"
                     "<feTurbulence baseFrequency='1' numOctaves='9'/></filter>");
    for (int32_t i = 0; i < 20000; i++) {
        g_string_append(slow, "<rect width='9' height='9' filter='url(#a)'/>");
    }
    write_text("slow.svg", g_string_append(slow, "</svg>")->str);
    write_red("red.png");
    Loader *loader = loader_create();
    assert_string_equal(load(loader, "slow.svg").cause,
                        "cannot be shown: it takes more than 5 seconds to draw");
    PictureFile next = load(loader, "red.png");
    assert_pixel(&next.trimmed.image, 50, 50, RED, 0);
    image_free(&next.trimmed.image);
    loader_destroy(loader);
}

static void one_that_takes_all_memory_is_given_up(void **state) {
#ifdef GEMREEL_SANITIZED
    skip();
#endif
    write_text("dashes.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>"
               "<path d='M0 0L9000000 90' stroke='red' stroke-dasharray='.01'/></svg>");
    assert_contains(read_picture("dashes.svg", PICTURE_WHOLE, 350, 350)->cause, "cannot be shown");
    stop_reading(state);
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    assert_in_range(usage.ru_maxrss >> 10, 1, PICTURE_MEMORY_MIB_LIMIT);
}

static void closing_does_not_wait_for_one_that_hangs(void **state) {
    stop_reading(state);
    remove("pipe.css");
    assert_int_equal(mkfifo("pipe.css", 0600), 0);
    write_text("waits.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                            "<style>@import url(pipe.css);</style></svg>");
    Loader *loader = loader_create();
    loader_request(loader, &(PictureRequest){{"waits.svg"}, PICTURE_WHOLE, {9, 9}}, false);
    FILE *pipe = fopen("pipe.css", "w"); // returns once the picture is reading it
    assert_non_null(pipe);
    alarm(20); // before the picture's own limit would hide a wait
    loader_destroy(loader);
    alarm(0);
    fclose(pipe);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    assert_int_equal(errno, ECHILD);
}

// The map's panels meet edge to edge, so a column too many shows as a seam.
static void a_shipped_one_is_just_as_wide_as_asked(void **state) {
    (void)state;
    write_text("wide.svg", "<svg width='1600' height='9'><rect width='1600' height='9'/></svg>");
    for (int32_t width = 320; width <= 3840; width += 32) {
        PictureFile file = picture_file_read_shipped(
            &(PictureRequest){{"wide.svg"}, PICTURE_WHOLE, {width, width}});
        assert_int_equal(file.trimmed.size.x, width);
        image_free(&file.trimmed.image);
    }
}

static void a_tall_one_keeps_its_middle_whatever_the_case_of_its_name(void **state) {
    (void)state;
    write_text("a.tall.SVG", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 40'>"
                             "<path d='M0 20H10V25H0' fill='red'/></svg>");
    const Image *image = &read_picture("a.tall.SVG", PICTURE_SCENERY, 100, 100)->trimmed.image;
    static const Point inside[] = {{0, 50}, {49, 74}};
    static const Point outside[] = {{0, 49}, {50, 74}, {49, 75}};
    for (int32_t i = 0; i < COUNT_OF(outside); i++) {
        assert_pixel(image, inside[i % 2].x, inside[i % 2].y, RED, 0);
        assert_pixel(image, outside[i].x, outside[i].y, 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_drawn_as_in_a_browser),
        cmocka_unit_test(its_size_comes_from_whatever_it_states),
        cmocka_unit_test(it_reads_files_only_within_its_folder),
        cmocka_unit_test(a_shipped_one_is_just_as_wide_as_asked),
        cmocka_unit_test(it_asks_no_address),
        cmocka_unit_test(a_slow_one_is_given_up_and_the_next_still_shows),
        cmocka_unit_test(one_that_takes_all_memory_is_given_up),
        cmocka_unit_test(closing_does_not_wait_for_one_that_hangs),
        cmocka_unit_test(a_tall_one_keeps_its_middle_whatever_the_case_of_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, stop_reading);
}
