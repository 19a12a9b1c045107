// The font files that are part of the library, so that no program has to find them.
#ifndef TR_ASSET_TYPEFACES_H
#define TR_ASSET_TYPEFACES_H

const unsigned char *tr_latin_typeface(void);
const unsigned char *tr_chinese_typeface(void);

#endif
