#include "app/cli/junit.h"

#include <inttypes.h>
#include <string.h>

void test_case_add(TestCase *test, const char *lines) {
    const size_t used = strlen(test->text);
    if (used + strlen(lines) < sizeof test->text) {
        memcpy(test->text + used, lines, strlen(lines) + 1);
    }
}

bool test_suite_open(TestSuite *suite, const char *path, Errors *errors) {
    *suite = (TestSuite){.path = path};
    if (!path) {
        return true;
    }
    suite->cases = system_open_temporary();
    if (!suite->cases) {
        return error_errno(errors, path, "write it");
    }
    suite->report = stream_create(path, errors);
    if (!suite->report) {
        fclose(suite->cases);
    }
    return suite->report != NULL;
}

// `text` has been through utf8_escape, which leaves two characters that XML forbids: U+FFFE and
// U+FFFF.
static void write_xml(const char *text, size_t length, FILE *out) {
    for (const char *at = text; at < text + length; at++) {
        if (strncmp(at, "\xEF\xBF", 2) == 0 && (uint8_t)at[2] >= 0xBE) {
            fputs("&#xFFFD;", out);
            at += 2;
        } else if (strchr("<>&\"", *at)) {
            fprintf(out, "&#%d;", *at);
        } else {
            fputc(*at, out);
        }
    }
}

void test_suite_add(TestSuite *suite, const char *name, const TestCase *test) {
    suite->counts[test->status]++;
    FILE *out = suite->cases;
    if (!out) {
        return;
    }
    Path shown;
    utf8_escape(name, shown.text, sizeof shown.text);
    fputs("    <testcase classname=\"replays\" name=\"", out);
    write_xml(shown.text, strlen(shown.text), out);
    fprintf(out, "\" time=\"%s\">", text_from_fixed(test->ms, MILLI_DECIMALS).text);
    if (test->status != STATUS_DONE) {
        const char *tag = test->status == STATUS_CHECK_FAILED ? "failure" : "error";
        fprintf(out, "<%s message=\"", tag);
        write_xml(test->text, strcspn(test->text, "\n"), out);
        fputs("\">", out);
        write_xml(test->text, strlen(test->text), out);
        fprintf(out, "</%s>", tag);
    }
    fputs("</testcase>\n", out);
}

bool test_suite_close(TestSuite *suite, Errors *errors) {
    if (!suite->report) {
        return true;
    }
    const int32_t failed = suite->counts[STATUS_CHECK_FAILED];
    const int32_t bad = suite->counts[STATUS_BAD_INPUT];
    fprintf(suite->report,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
            "  <testsuite name=\"replays\" tests=\"%" PRId32 "\" failures=\"%" PRId32
            "\" errors=\"%" PRId32 "\">\n",
            suite->counts[STATUS_DONE] + failed + bad, failed, bad);
    bool whole = fseek(suite->cases, 0, SEEK_SET) == 0;
    for (int byte = 0; whole && (byte = getc(suite->cases)) != EOF;) {
        putc(byte, suite->report);
    }
    fputs("  </testsuite>\n</testsuites>\n", suite->report);
    whole = whole && !ferror(suite->cases) && !ferror(suite->report);
    fclose(suite->cases);
    return (fclose(suite->report) == 0 && whole) || error_errno(errors, suite->path, "write it");
}
