// Loading YAML, records, texts, images, glyphs and sounds, and mixing.
#include "asset/font.h"
#include "asset/image/image.h"
#include "asset/record/reader.h"
#include "asset/typefaces.h"
#include "audio/mixer.h"
#include "core/require.h"
#include "sweep/sweep.h"

#include <stdio.h>
#include <troupe/strings.h>
#include <unistd.h>

typedef struct job {
    uint32_t size;
    char *text;
    size_t length;
    char path[32]; // of a scratch file
    tr_image image;
    tr_strings *strings;
    tr_bank *bank;
    tr_mixer *mixer;
    tr_error error;
} job;

static void *plain_job(uint32_t size) {
    job *self = TR_NEW(job);
    self->size = size;
    return self;
}

// The text is `head`, and then `size` times `line`, with its number in place of each '@'.
static job *job_with_text(uint32_t size, const char *head, const char *line) {
    job *self = plain_job(size);
    FILE *text = open_memstream(&self->text, &self->length);
    fputs(head, text);
    for (uint32_t i = 0; i < size; i++)
        for (const char *at = line; *at; at++)
            *at == '@' ? fprintf(text, "%u", i) : putc(*at, text);
    fclose(text);
    return self;
}

static void finish(void *state) {
    job *self = state;
    if (self->mixer) tr_mixer_destroy(self->mixer);
    if (self->strings) tr_strings_destroy(self->strings);
    if (*self->path) remove(self->path);
    tr_bank_release(self->bank);
    free(self->image.pixels);
    free(self->text);
    free(self);
}

typedef struct wave {
    const char *name;
    tr_range speed;
    tr_vec3 origin, scale;
    tr_color color;
    int volley;
    float pause;
} wave;

static const tr_field wave_fields[] = {
    TR_FIELD(wave, name, "its name", .required = true),
    TR_FIELD(wave, speed, "metres a second", .min = 1, .max = 50),
    TR_FIELD(wave, origin, "where it starts"),
    TR_FIELD(wave, scale, "its size", .fallback = "[1, 1, 1]"),
    TR_FIELD(wave, color, "its colour", .fallback = "#ffffff"),
    TR_FIELD(wave, volley, "disks at once", .fallback = "1"),
    TR_FIELD(wave, pause, "seconds", .fallback = "0.5"),
};
static const tr_record wave_record = TR_RECORD(wave, wave_fields);

static void *prepare_waves(uint32_t size) {
    return job_with_text(size, "",
                         "wave_@:\n  name: Wave @\n  speed: [4, 9.5]\n  origin: [@, 0.25, -3]\n");
}

static double parse_yaml(void *state) {
    job *self = state;
    tr_arena tree = {0};
    tr_yaml map = {0};
    tr_file_parse((tr_source){"waves", &self->error}, self->text, 1, &tree, &map);
    tr_arena_free(&tree);
    return map.count;
}

static double read_records(void *state) {
    job *self = state;
    tr_arena storage = {0};
    const tr_reader reader = {.source = {"waves", &self->error}, .storage = &storage};
    tr_yaml map = {0};
    tr_file_parse(reader.source, self->text, 1, &storage, &map);
    double volleys = 0;
    for (uint32_t i = 0; i < map.count; i++) {
        wave read;
        if (tr_read_record(&reader, &map.items[i], "wave", &wave_record, &read))
            volleys += read.volley;
    }
    tr_arena_free(&storage);
    return volleys;
}

static double load_strings(void *state) {
    job *self = state;
    if (self->strings) tr_strings_destroy(self->strings);
    self->strings = tr_strings_create();
    return tr_strings_add(self->strings, "strings", self->text, &self->error);
}

static void *prepare_strings(uint32_t size) {
    job *self = job_with_text(size, "",
                              "line_@:\n  en: \"The miller owes you {gold} gold for sack @.\"\n"
                              "  zh: \"磨坊主为第 @ 袋面粉欠你 {gold} 枚金币。\"\n");
    load_strings(self);
    return self;
}

static double find_strings(void *state) {
    const job *self = state;
    double found = 0;
    for (uint32_t i = 0; i < self->size; i++) {
        char key[16];
        snprintf(key, sizeof key, "line_%u", i * 7919 % self->size);
        found += tr_strings_get(self->strings, TR_CHINESE, key) != NULL;
    }
    return found;
}

static double save_image(void *state) {
    job *self = state;
    return tr_image_save_png(&self->image, self->path, &self->error);
}

// Shaded blocks with a little grain, in rows of 1,280 pixels.
static void *prepare_image(uint32_t rows) {
    enum { WIDTH = 1280, BLOCK = 40 };
    job *self = plain_job(rows);
    self->image = (tr_image){tr_allocate((size_t)WIDTH * rows, sizeof(tr_pixel)), WIDTH, (int)rows};
    for (uint32_t i = 0; i < WIDTH * rows; i++) {
        const uint32_t x = i % WIDTH, y = i / WIDTH, block = y / BLOCK * WIDTH + x / BLOCK;
        const float shade = (float)(x % BLOCK + y % BLOCK) + 1.2f * bench_noise(i, 3);
        const tr_vec3 color = tr_add(bench_point(block, 0, 160), tr_v3(80, 80, 80));
        self->image.pixels[i] = (tr_pixel){(uint8_t)(color.x + shade), (uint8_t)(color.y + shade),
                                           (uint8_t)(color.z + shade), 255};
    }
    close(mkstemp(strcpy(self->path, "/tmp/troupe-sweep-XXXXXX")));
    if (save_image(self) > 0) return self;
    finish(self); // the web build writes no PNG
    return NULL;
}

static double load_image(void *state) {
    job *self = state;
    tr_image image = {0};
    tr_image_load_file(self->path, &image, &self->error);
    free(image.pixels);
    return image.height;
}

// Opens the fonts, and draws Chinese characters from all over the alphabet at 32 pixels.
static double draw_glyphs(void *state) {
    enum { FIRST = 0x4e00, CHARACTERS = 20902, SIDE = 64 };
    job *self = state;
    tr_font *font = tr_font_open(tr_latin_typeface(), tr_chinese_typeface(), &self->error);
    double advance = 0;
    for (uint32_t i = 0; i < self->size; i++) {
        uint8_t coverage[SIDE * SIDE];
        const tr_glyph glyph = tr_font_glyph(font, FIRST + i * 7919 % CHARACTERS);
        tr_font_rasterize(font, glyph, 32, 0, coverage, SIDE);
        advance += glyph.advance;
    }
    tr_font_close(font);
    return advance;
}

#define INSTRUMENTS                                                                     \
    "instruments:\n  lute:\n    - {wave: saw, filter: low, cutoff: 1800, decay: 0.6}\n" \
    "    - {wave: sine, ratio: 2, decay: 0.4}\n    - {wave: triangle, decay: 0.8}\nsounds:\n"

static double load_sounds(void *state) {
    job *self = state;
    tr_bank_release(self->bank);
    self->bank = tr_bank_create(NULL);
    return tr_bank_add(self->bank, "sounds", self->text, &self->error);
}

static void *prepare_effects(uint32_t size) {
    return job_with_text(size, "sounds:\n",
                         "  hit_@:\n    layers:\n      - {wave: noise, decay: 0.1}\n"
                         "      - {wave: square, pitch: 330, slide: -12, decay: 0.2}\n");
}

static void *prepare_tune(uint32_t bars) {
    return job_with_text(bars,
                         INSTRUMENTS "  tune:\n    tempo: 120\n    reverb: 0.3\n    tracks:\n"
                                     "      - instrument: lute\n        notes: |\n",
                         "          C4+E4 G4 A4 . F4+A4 - D5 B4 |\n");
}

static void *prepare_mixer(uint32_t voices) {
    job *self = prepare_tune(64);
    TR_REQUIRE(load_sounds(self) > 0, self->error.text);
    self->mixer = tr_mixer_create();
    self->size = voices;
    return self;
}

// The first second of a tune, on each of so many voices.
static double mix(void *state) {
    enum { BUFFER = 480 };
    job *self = state;
    for (uint32_t i = 0; i < self->size; i++)
        tr_mixer_order(self->mixer,
                       (tr_order){TR_EFFECTS, tr_bank_find(self->bank, "tune"), 1, 1, 0});
    double loudness = 0;
    for (int i = 0; i < TR_AUDIO_RATE / BUFFER; i++) {
        tr_stereo frames[BUFFER];
        tr_mixer_render(self->mixer, frames, BUFFER);
        loudness += fabsf(frames[0].left);
    }
    return loudness;
}

const sweep_feature sweep_assets[] = {
    {"asset-yaml", "maps", 1000, prepare_waves, parse_yaml, .finish = finish},
    {"asset-records", "records", 1000, prepare_waves, read_records, .finish = finish},
    {"asset-strings-load", "texts", 1000, prepare_strings, load_strings, .finish = finish},
    {"asset-strings-find", "texts", 1000, prepare_strings, find_strings, .finish = finish},
    {"asset-png-load", "rows", 200, prepare_image, load_image, .finish = finish},
    {"asset-png-save", "rows", 200, prepare_image, save_image, .finish = finish},
    {"asset-glyphs", "glyphs", 300, plain_job, draw_glyphs, .finish = finish},
    {"sound-load-effects", "effects", 100, prepare_effects, load_sounds, .finish = finish},
    {"sound-load-tune", "bars", 32, prepare_tune, load_sounds, .finish = finish},
    {"sound-mix-second", "voices", 3, prepare_mixer, mix, finish, .used_up = true},
    {0},
};
