// Telling UTF-8 from other bytes, and showing any bytes so that they cannot act on a terminal.
#ifndef FORMATS_UTF8_H
#define FORMATS_UTF8_H

#include "base/basics.h"

#include <stdio.h>

// The first byte that is no part of a UTF-8 character, or NULL.
const char *utf8_find_stray(const char *text);

// These write each byte of a control code, and each stray byte, as \xNN.
// The first stops at the last whole character that fits.
void utf8_escape(const char *text, char *out, size_t room);
void utf8_print(const char *text, FILE *out);
// `start` as it is, then `text` escaped, then a line break.
void utf8_print_line(const char *start, const char *text, FILE *out);

#endif
