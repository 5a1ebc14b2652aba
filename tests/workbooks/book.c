#include "book.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

typedef struct Part {
    FILE *out;
    char *text;
    size_t size;
} Part;

static FILE *begin(Part *part) {
    return part->out = open_memstream(&part->text, &part->size);
}

static void add(zip_t *zip, const char *name, Part *part) {
    fclose(part->out);
    const zip_int64_t index =
        zip_file_add(zip, name, zip_source_buffer(zip, part->text, part->size, 1), 0);
    zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, 1);
}

static const char *or_none(const char *text) {
    return text ? text : "";
}

void book_write(const char *path, const Book *book) {
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    Part list;
    Part links;
    Part part;
    fputs("<x:workbook xmlns:x='main' xmlns:r='links'><x:sheets>", begin(&list));
    fputs("<Relationships><Relationship Id='s' Type='x/sharedStrings' Target='words.xml'/>"
          "<Relationship Id='y' Type='x/styles' Target='/xl/styles.xml'/>",
          begin(&links));
    for (int i = 0; i < BOOK_SHEETS && book->sheets[i].name; i++) {
        const BookSheet *sheet = &book->sheets[i];
        char name[64]; // numbered backwards, so that only the links tell which is which
        snprintf(name, sizeof name, "xl/worksheets/sheet%d.xml", BOOK_SHEETS - i);
        fprintf(list.out, "<x:sheet name='%s' state='%s' r:id='r%d'/>", sheet->name,
                or_none(sheet->state), i);
        fprintf(links.out, "<Relationship Id='r%d' Type='x/worksheet' Target='%s'/>", i, name + 3);
        fprintf(begin(&part), "%s<worksheet><sheetData>%s</sheetData></worksheet>",
                or_none(book->prolog), sheet->rows);
        add(zip, name, &part);
    }
    fputs("</x:sheets></x:workbook>", list.out);
    fputs("</Relationships>", links.out);
    add(zip, "xl/workbook.xml", &list);
    add(zip, "xl/_rels/workbook.xml.rels", &links);
    fprintf(begin(&part), "<sst>%s</sst>", or_none(book->strings));
    add(zip, "xl/words.xml", &part);
    fprintf(begin(&part), "<styleSheet>%s</styleSheet>", or_none(book->styles));
    add(zip, "xl/styles.xml", &part);
    zip_close(zip);
}

char *book_rows(const char *csv) {
    Part rows;
    FILE *out = begin(&rows);
    for (const char *at = csv; *at; at += *at != '\0') {
        const int length = (int)strcspn(at, ",\n");
        fputs(at == csv || at[-1] == '\n' ? "<row>" : "", out);
        if ((int)strspn(at, "-.0123456789") == length) {
            fprintf(out, "<c><v>%.*s</v></c>", length, at);
        } else {
            fprintf(out, "<c t='inlineStr'><is><t>%.*s</t></is></c>", length, at);
        }
        at += length;
        fputs(*at == ',' ? "" : "</row>", out);
    }
    fclose(out);
    return rows.text;
}
