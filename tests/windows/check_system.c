// Checks src/platform/ in the current folder. It runs under Wine, where there is no cmocka.
#include "platform/child.h"
#include "platform/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

static void check(bool holds, const char *condition, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\n", __FILE__, line, condition);
        exit(1);
    }
}

static bool save(const char *path, const char *text) {
    static Errors errors;
    Draft draft;
    return draft_begin(&draft, path, &errors) && fputs(text, draft.file) >= 0 &&
           draft_commit(&draft, &errors);
}

static bool holds(const char *path, const char *text) {
    static Errors errors;
    TextFile file;
    const bool same = text_file_read(path, 100, &file, &errors) && strcmp(file.text, text) == 0;
    text_file_free(&file);
    return same;
}

static FILE *open_file(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    CHECK(file != NULL);
    return file;
}

static void paths(void) {
    static Errors errors;
    CHECK(make_folders("폴더/안\\깊이/", &errors) && make_folders("폴더", &errors));
    CHECK(system_file_info("폴더\\안\\").kind == FILE_KIND_FOLDER);
    CHECK(system_file_info("폴더/없음").kind == FILE_KIND_MISSING);
    CHECK(system_file_info("NUL").kind == FILE_KIND_OTHER);
    CHECK(save("폴더/Name", "") && !system_make_folder("폴더/Name") && errno == EEXIST);
    CHECK(paths_name_one_file("폴더/안/../NAME", "폴더\\name"));
    CHECK(!paths_name_one_file("폴더/Name", "폴더/안"));
    CHECK(make_folders("Mixed", &errors) && path_is_inside("MIXED\\new", "mixed"));
    CHECK(strcmp(path_relative("Mixed", "폴더\\안\\깊이").text, "../폴더/안/깊이") == 0);
    CHECK(strcmp(system_real_path(path_folder("Z:\\a").text).text, "Z:/") == 0);
    CHECK(system_file_info(system_program_path().text).kind == FILE_KIND_PLAIN);
    CHECK(system_file_info(system_home_folder()).kind == FILE_KIND_FOLDER);

    PathList list = paths_in("폴더", &errors);
    CHECK(list.count == 2 && strcmp(list.items[1], "폴더/안") == 0);
    paths_free(&list);
    CHECK(!system_list_folder("없음", NULL) && errno == ENOENT);
}

static void replacing(void) {
    CHECK(save("저장", "one\n") && save("저장", "two\n") && holds("저장", "two\n"));
    FILE *reader = open_file("저장", "rb");
    CHECK(!save("저장", "three\n") && holds("저장", "two\n"));
    fclose(reader);
    CHECK(save("저장", "three\n") && holds("저장", "three\n"));
}

// Twice, since a second may have begun in the first.
static void stamps(void) {
    for (int32_t i = 0; i < 2; i++) {
        const uint64_t before = system_file_info("저장").stamp;
        system_sleep(50); // past the file system's own tick
        FILE *file = open_file("저장", "r+b");
        fputc('0' + i, file);
        fclose(file);
        CHECK(system_file_info("저장").stamp != before);
    }
}

static void locks(void) {
    FILE *first = open_file("lock", "ab");
    FILE *second = open_file("lock", "ab");
    CHECK(system_lock(first) && !system_lock(second));
    fclose(first);
    CHECK(system_lock(second));
    fclose(second);

    FILE *writer = system_open_to_write("recording");
    CHECK(system_claim(writer) && fputs("a\n", writer) >= 0 && system_sync(writer));
    FILE *reader = system_open_to_read("recording");
    CHECK(!system_claim(reader) && errno == EWOULDBLOCK && holds("recording", "a\n"));
    fclose(writer);
    CHECK(system_claim(reader));
    fclose(reader);
}

static void children(void) {
    Child child = {0};
    CHECK(!child_start(&child, "absent") && errno == ENOENT);
    FILE *lock = open_file("lock", "ab");
    CHECK(system_lock(lock));
    const Path folder = path_folder(system_program_path().text);
    CHECK(child_start(&child, path_join(folder.text, "gemreel-picture").text));
    CHECK(child_receive(&child, &(char){0}, 1, 20) == 0);
    fclose(lock);
    CHECK(remove("lock") == 0); // the child does not have it open
    CHECK(!child_stop(&child) && child.id == 0);
}

static void the_rest(void) {
    FILE *temporary = system_open_temporary();
    CHECK(temporary && fputs("\n", temporary) >= 0 && ftell(temporary) == 1);
    CHECK(!system_is_terminal(temporary));
    fclose(temporary);
    CHECK(llabs(system_time().tv_sec - time(NULL)) < 600);
    const int64_t start_ms = system_uptime_ms();
    system_sleep(30);
    CHECK(system_uptime_ms() - start_ms >= 15);
    CHECK(system_core_count() > 0 && system_process_id() > 0);
}

int main(void) {
    system_prepare_streams();
    paths();
    replacing();
    stamps();
    locks();
    children();
    the_rest();
    return 0;
}
