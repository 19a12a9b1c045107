#include "audio/ogg.h"

#include "core/require.h"

#include <stdio.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

struct tr_ogg {
    OggVorbis_File file;
};

// Whether every page up to the end of the stream is there, and matches its checksum. The decoder
// would pass over a gap.
static bool is_whole(const char *bytes, size_t size) {
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    char *buffer = ogg_sync_buffer(&sync, (long)size);
    TR_REQUIRE(buffer, "out of memory");
    memcpy(buffer, bytes, size);
    ogg_sync_wrote(&sync, (long)size);
    ogg_page page;
    bool ended = false;
    while (!ended && ogg_sync_pageout(&sync, &page) == 1) ended = ogg_page_eos(&page);
    ogg_sync_clear(&sync);
    return ended;
}

tr_ogg *tr_ogg_open(char *bytes, size_t size, tr_clip_format *format, tr_error *error) {
    if (!is_whole(bytes, size)) {
        tr_fail(error, "it is damaged or cut short");
        return NULL;
    }
    FILE *stream = fmemopen(bytes, size, "r");
    TR_REQUIRE(stream, "out of memory");
    tr_ogg *ogg = TR_NEW(tr_ogg);
    const int code = ov_open(stream, &ogg->file, NULL, 0);
    if (code != 0) {
        fclose(stream);
        free(ogg);
        tr_fail(error, "Vorbis error %d", code);
        return NULL;
    }
    const vorbis_info *info = ov_info(&ogg->file, 0);
    const uint64_t frames = (uint64_t)ov_pcm_total(&ogg->file, 0);
    *format = (tr_clip_format){(uint32_t)info->rate, (uint32_t)info->channels,
                               frames < UINT32_MAX ? (uint32_t)frames : UINT32_MAX};
    return ogg;
}

void tr_ogg_close(tr_ogg *ogg) {
    if (ogg) ov_clear(&ogg->file);
    free(ogg);
}

static int16_t sample_of(float level) {
    return (int16_t)lrintf(fminf(fmaxf(level * 32768, INT16_MIN), INT16_MAX));
}

// Each channel goes to the left, the right or both, in the order that Vorbis gives them.
static void mix_down(float *const *channels, int count, int frames, int16_t *samples) {
    static const char *const sides[TR_MAX_CLIP_CHANNELS] = {"B",    "LR",    "LBR",
                                                            "LRLR", "LBRLR", "LBRLRB"};
    for (int frame = 0; frame < frames; frame++) {
        float left = 0, right = 0;
        for (int i = 0; i < count; i++) {
            if (sides[count - 1][i] != 'R') left += channels[i][frame];
            if (sides[count - 1][i] != 'L') right += channels[i][frame];
        }
        *samples++ = sample_of(left);
        *samples++ = sample_of(right);
    }
}

void tr_ogg_read(tr_ogg *ogg, int16_t *samples, uint32_t frames) {
    while (frames > 0) {
        float **channels = NULL;
        int stream = 0;
        const long given = ov_read_float(&ogg->file, &channels, (int)frames, &stream);
        if (given <= 0 || stream != 0) return;
        mix_down(channels, ov_info(&ogg->file, 0)->channels, (int)given, samples);
        samples += 2 * given;
        frames -= (uint32_t)given;
    }
}
