#include <troupe/sky.h>

enum { FAR = 100000 }; // metres

// Names for the items of tr_sky's `images`, as a camera that looks along -z sees them.
typedef struct faces {
    const char *right, *left, *top, *bottom, *back, *front;
} faces;

static const tr_field face_fields[TR_SKY_FACES] = {
    TR_FIELD(faces, right, "the face at +x", .image = true, .required = true),
    TR_FIELD(faces, left, "the face at -x", .image = true, .required = true),
    TR_FIELD(faces, top, "the face at +y", .image = true, .required = true),
    TR_FIELD(faces, bottom, "the face at -y", .image = true, .required = true),
    TR_FIELD(faces, back, "the face at +z", .image = true, .required = true),
    TR_FIELD(faces, front, "the face at -z", .image = true, .required = true),
};
static const tr_record faces_record = TR_RECORD(faces, face_fields);

static bool check_sky(const void *values, tr_error *error) {
    const tr_range fog = ((const tr_sky *)values)->fog;
    return fog.max == 0 || fog.max > fog.min ||
           tr_fail(error, "the fog starts and is complete at one distance; write [near, far]");
}

static const char nearly_none[] = "for next to none, write 0.001";

static const tr_field sky_fields[] = {
    TR_FIELD(tr_sky, zenith, "straight up; lights what faces up"),
    TR_FIELD(tr_sky, horizon, "also the fog's colour"),
    TR_FIELD(tr_sky, ground, "lights what faces down"),
    TR_FIELD(tr_sky, sunlight, "the sun's colour"),
    TR_FIELD(tr_sky, sun, "the direction toward the sun", .min = -FAR, .max = FAR,
             .if_zero = "give a direction, such as [0, 1, 0] for noon"),
    TR_FIELD(tr_sky, sun_strength, "1 is daylight", .max = 100, .if_zero = nearly_none),
    TR_FIELD(tr_sky, ambient, "the strength of the light from zenith and ground", .max = 100,
             .if_zero = nearly_none),
    TR_FIELD(tr_sky, clouds, "how many", .max = 1),
    TR_FIELD(tr_sky, stars, "how many", .max = 1),
    TR_FIELD(tr_sky, fog, "the distances at which it starts and is complete", .max = FAR,
             .if_zero = "for no fog, start it far away, as in [10000, 20000]"),
    TR_FIELD(tr_sky, shadow_distance, "how far from the camera shadows reach", .max = FAR,
             .if_zero = nearly_none),
    {.key = "images",
     .help = "shown instead of the generated sky",
     .kind = TR_KIND_RECORD,
     .offset = offsetof(tr_sky, images),
     .size = sizeof(const char *[TR_SKY_FACES]),
     .record = &faces_record},
};
const tr_record tr_sky_record = TR_RECORD(tr_sky, sky_fields, .check = check_sky);
