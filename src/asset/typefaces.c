#include "asset/typefaces.h"

// The assembler copies a file in at once, where megabytes written as C would take many seconds.
#define EMBED(name, path)                                                                        \
    __asm__(".pushsection .rodata." #name ", \"a\"\n"                                            \
            ".globl " #name "\n.hidden " #name "\n.balign 16\n" #name ": .incbin \"" path "\"\n" \
            ".popsection")

EMBED(tr_latin_bytes, TR_FONT_LATIN);
EMBED(tr_chinese_bytes, TR_FONT_CHINESE);
extern const unsigned char tr_latin_bytes[], tr_chinese_bytes[];

const unsigned char *tr_latin_typeface(void) { return tr_latin_bytes; }
const unsigned char *tr_chinese_typeface(void) { return tr_chinese_bytes; }
