/* Text inside JSON and XML, where any bytes must stay text. */
#ifndef GP_TEXT_MARKUP_H
#define GP_TEXT_MARKUP_H

#include "text/writer.h"

/* A quoted string. Bytes that are not UTF-8 become U+FFFD. */
void gp_put_json_bytes(gp_writer *writer, const char *bytes, size_t size);
void gp_put_json_string(gp_writer *writer, const char *text);

/* "[row,column]" */
void gp_put_json_cell(gp_writer *writer, gp_cell cell);

/* Opens the object for one case, with the fields that all puzzles have. */
void gp_put_json_case(gp_writer *writer, const char *puzzle, uint64_t number, const char *verdict);

/* `text` is one of the library's messages, which are printable ASCII. */
void gp_put_xml(gp_writer *writer, const char *text, size_t length);

#endif
