#include "audio/clip.h"

#include "audio/ogg.h"

#define EDGE_SECONDS 0.002f // of fading, in case a file starts or ends away from silence

static bool check_format(const tr_clip_format *format, const char *path, tr_error *error) {
    if (format->rate < TR_MIN_CLIP_RATE || format->rate > TR_MAX_CLIP_RATE)
        return tr_fail_at(error, path, 0, "has a rate of %u Hz; resample it to between %d and %d",
                          format->rate, TR_MIN_CLIP_RATE, TR_MAX_CLIP_RATE);
    if (format->channels > TR_MAX_CLIP_CHANNELS)
        return tr_fail_at(error, path, 0, "has %u channels; mix it down to %d or fewer",
                          format->channels, TR_MAX_CLIP_CHANNELS);
    return format->frames > 0 || tr_fail_at(error, path, 0, "holds no sound; save it again");
}

bool tr_clip_open(tr_clip *clip, const tr_content *content, const char *name, tr_wav_fn *read_wav,
                  tr_error *error) {
    tr_file file;
    if (!tr_content_file(content, name, &file, error)) return false;
    clip->bytes = file.bytes;
    clip->size = file.size;
    clip->read_wav = read_wav;
    tr_error cause;
    const bool is_ogg = strncmp(file.bytes, "OggS", 4) == 0;
    if (is_ogg) clip->ogg = tr_ogg_open(file.bytes, file.size, &clip->format, &cause);
    const bool known =
        is_ogg ? clip->ogg != NULL : read_wav(file.bytes, file.size, &clip->format, NULL, &cause);
    if (!known)
        return tr_fail_at(error, file.path, 0,
                          "cannot be decoded (%s); save it again as WAV or Ogg Vorbis", cause.text);
    return check_format(&clip->format, file.path, error);
}

static void drop_file(tr_clip *clip) {
    tr_ogg_close(clip->ogg);
    free(clip->bytes);
    clip->ogg = NULL;
    clip->bytes = NULL;
}

void tr_clip_close(tr_clip *clip) {
    drop_file(clip);
    free(clip->samples);
}

// Whatever the stream fails to give is left as silence.
void tr_clip_decode(tr_clip *clip) {
    if (!clip->bytes) return;
    const uint32_t frames = clip->format.frames, from = clip->decoded;
    uint32_t count = frames - from;
    if (!clip->samples) clip->samples = tr_allocate(frames, 2 * sizeof(int16_t));
    if (clip->ogg) {
        if (count > clip->format.rate / 2) count = clip->format.rate / 2;
        tr_ogg_read(clip->ogg, clip->samples + (size_t)2 * from, count);
    } else {
        clip->read_wav(clip->bytes, clip->size, &(tr_clip_format){0}, clip->samples,
                       &(tr_error){""});
    }
    clip->decoded = from + count;
    if (from + count == frames) drop_file(clip);
}

// The Catmull-Rom curve between the middle two of four samples.
static float interpolated(const float around[static 4], float t) {
    const float a = around[0], b = around[1], c = around[2], d = around[3];
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static tr_stereo frame_at(const tr_playhead *head, uint32_t decoded) {
    const tr_clip *clip = head->clip;
    const uint32_t whole = (uint32_t)head->position, frames = clip->format.frames;
    float left[4] = {0}, right[4] = {0};
    for (uint32_t i = 0; i < 4; i++) {
        const size_t frame = head->loops ? (whole + frames + i - 1) % frames : whole + i - 1;
        if (frame >= decoded) continue;
        left[i] = clip->samples[2 * frame] / 32768.0f;
        right[i] = clip->samples[2 * frame + 1] / 32768.0f;
    }
    const float t = (float)(head->position - whole);
    return (tr_stereo){interpolated(left, t), interpolated(right, t)};
}

bool tr_playhead_render(tr_playhead *head, tr_block *block) {
    const tr_clip_format *format = &head->clip->format;
    const uint32_t decoded = head->clip->decoded;
    const double step = (double)head->speed * format->rate / TR_AUDIO_RATE;
    for (int i = 0; i < TR_BLOCK; i++) {
        if (head->position >= format->frames) {
            if (!head->loops) return false;
            head->position = fmod(head->position, format->frames);
        }
        const double to_edge = fmin(head->position, format->frames - head->position) / step;
        const float gain =
            head->loops ? 1 : tr_min(1, (float)to_edge / (EDGE_SECONDS * TR_AUDIO_RATE));
        const tr_stereo frame = frame_at(head, decoded);
        block->frames[i].left += frame.left * gain;
        block->frames[i].right += frame.right * gain;
        head->position += step;
    }
    return true;
}
