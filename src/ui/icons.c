// Each icon is a few strokes on a grid of 24 by 24, with y down. A pixel's coverage follows from
// its distance to them, so icons are sharp at any size.
#include "ui/icons.h"

enum { GRID = 24, MAX_STROKES = 7 };

typedef enum stroke_kind {
    PATH,    // x, y, x, y...; a single point gives a disc
    POLYGON, // the same, closed and filled
    ARC,     // x, y, radius, and the degrees that it runs clockwise between, from the right
    HOLE,    // a path that is cut out of the strokes before it
} stroke_kind;

typedef struct stroke {
    stroke_kind kind;
    float reach; // the ink spreads this far all round
    const float *numbers;
    size_t count;
} stroke;

// clang-format off
#define S(kind, reach, ...) \
    {kind, (float)(reach), (const float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}) / sizeof(float)}

static const stroke icons[TR_ICON_COUNT][MAX_STROKES] = {
    [TR_ICON_PLAY] = {S(POLYGON, 2, 7.5f, 5.5f, 18.5f, 12, 7.5f, 18.5f)},
    [TR_ICON_PAUSE] = {S(POLYGON, 1.5, 6.5f, 5.5f, 8.5f, 5.5f, 8.5f, 18.5f, 6.5f, 18.5f),
                       S(POLYGON, 1.5, 15.5f, 5.5f, 17.5f, 5.5f, 17.5f, 18.5f, 15.5f, 18.5f)},
    [TR_ICON_RESTART] = {S(ARC, 1.6, 12, 12, 7.8f, 25, 315),
                         S(POLYGON, 1, 20.5f, 3.5f, 20.5f, 9.5f, 14.5f, 9.5f)},
    [TR_ICON_CLOSE] = {S(PATH, 1.7, 6, 6, 18, 18), S(PATH, 1.7, 18, 6, 6, 18)},
    [TR_ICON_CHECK] = {S(PATH, 1.9, 4.5f, 12.5f, 9.5f, 17.5f, 19.5f, 6.5f)},
    [TR_ICON_CROSS] = {S(PATH, 10, 12, 12), S(HOLE, 1.4, 8.5f, 8.5f, 15.5f, 15.5f),
                       S(HOLE, 1.4, 15.5f, 8.5f, 8.5f, 15.5f)},
    [TR_ICON_STAR] = {S(POLYGON, 1.3, 12, 2.8f, 14.8f, 8.9f, 21.5f, 9.7f, 16.6f, 14.3f, 17.9f, 20.9f,
                        12, 17.6f, 6.1f, 20.9f, 7.4f, 14.3f, 2.5f, 9.7f, 9.2f, 8.9f)},
    [TR_ICON_GEAR] = {S(PATH, 7.8, 12, 12), S(PATH, 2.1, 12, 3.4f, 12, 20.6f),
                      S(PATH, 2.1, 3.4f, 12, 20.6f, 12), S(PATH, 2.1, 5.9f, 5.9f, 18.1f, 18.1f),
                      S(PATH, 2.1, 18.1f, 5.9f, 5.9f, 18.1f), S(HOLE, 3.5, 12, 12)},
    [TR_ICON_HOME] = {S(POLYGON, 1.2, 12, 3.5f, 21, 11.5f, 18, 11.5f, 18, 20, 6, 20, 6, 11.5f, 3, 11.5f),
                      S(HOLE, 2.2, 12, 16, 12, 23)},
    [TR_ICON_QUESTION] = {S(ARC, 1.7, 12, 8.2f, 4.4f, 185, 420),
                          S(PATH, 1.7, 14.2f, 12, 12, 13.5f, 12, 14.6f), S(PATH, 2, 12, 20)},
    [TR_ICON_LEFT] = {S(PATH, 1.8, 15, 5, 8, 12, 15, 19)},
    [TR_ICON_RIGHT] = {S(PATH, 1.8, 9, 5, 16, 12, 9, 19)},
    [TR_ICON_PLUS] = {S(PATH, 1.7, 12, 5.5f, 12, 18.5f), S(PATH, 1.7, 5.5f, 12, 18.5f, 12)},
    [TR_ICON_MINUS] = {S(PATH, 1.7, 5.5f, 12, 18.5f, 12)},
    [TR_ICON_UNDO] = {S(POLYGON, 1, 3, 8.5f, 8.5f, 4, 8.5f, 13), S(PATH, 1.6, 8, 8.5f, 14.5f, 8.5f),
                      S(ARC, 1.6, 14.5f, 14, 5.5f, 270, 450), S(PATH, 1.6, 14.5f, 19.5f, 9, 19.5f)},
    [TR_ICON_CLOCK] = {S(ARC, 1.4, 12, 12, 9, 0, 360), S(PATH, 1.3, 12, 7.2f, 12, 12.3f, 15.3f, 14.3f)},
    [TR_ICON_TROPHY] = {S(POLYGON, 1, 7.5f, 3.5f, 16.5f, 3.5f, 16.5f, 9, 7.5f, 9), S(PATH, 5.5, 12, 9),
                        S(ARC, 1, 6.5f, 7.8f, 3.4f, 80, 280), S(ARC, 1, 17.5f, 7.8f, 3.4f, 260, 460),
                        S(PATH, 1.5, 12, 14, 12, 19), S(PATH, 1.6, 8, 20, 16, 20)},
    [TR_ICON_TARGET] = {S(ARC, 1.2, 12, 12, 9.4f, 0, 360), S(ARC, 1.2, 12, 12, 5.2f, 0, 360),
                        S(PATH, 2.1, 12, 12)},
    [TR_ICON_WIND] = {S(PATH, 1.2, 3, 8, 10, 8), S(ARC, 1.2, 10, 5.4f, 2.6f, 205, 450),
                      S(PATH, 1.2, 2.5f, 12, 18.5f, 12), S(ARC, 1.2, 18.5f, 9, 3, 215, 450),
                      S(PATH, 1.2, 4.5f, 16, 14, 16), S(ARC, 1.2, 14, 18.6f, 2.6f, 270, 515)},
    [TR_ICON_LOCK] = {S(POLYGON, 2, 6.5f, 12, 17.5f, 12, 17.5f, 19.5f, 6.5f, 19.5f),
                      S(ARC, 1.3, 12, 7.8f, 4.2f, 180, 360), S(PATH, 1.3, 7.8f, 7.8f, 7.8f, 11),
                      S(PATH, 1.3, 16.2f, 7.8f, 16.2f, 11), S(HOLE, 1.4, 12, 14.5f, 12, 17)},
    [TR_ICON_BULB] = {S(PATH, 7, 12, 8.8f), S(POLYGON, 1, 7.7f, 12, 16.3f, 12, 14.3f, 16.8f, 9.7f, 16.8f),
                      S(PATH, 1.3, 10.2f, 20.8f, 13.8f, 20.8f)},
    [TR_ICON_GLOBE] = {S(ARC, 1.2, 12, 12, 9.3f, 0, 360), S(PATH, 1, 3, 12, 21, 12),
                       S(ARC, 1, 20.1f, 12, 12.1f, 132, 228), S(ARC, 1, 3.9f, 12, 12.1f, 312, 408)},
    [TR_ICON_CIRCLE] = {S(PATH, 8.5, 12, 12)},
    [TR_ICON_CAMERA] = {S(POLYGON, 2, 3.5f, 8, 13.5f, 8, 13.5f, 16, 3.5f, 16),
                        S(POLYGON, 1, 17.5f, 11, 21.5f, 8, 21.5f, 16, 17.5f, 13)},
    [TR_ICON_GRAPH] = {S(PATH, 1.1, 17.5f, 5, 5.5f, 12, 17.5f, 19), S(PATH, 3.6, 5.5f, 12),
                       S(PATH, 3.6, 17.5f, 5), S(PATH, 3.6, 17.5f, 19)},
    [TR_ICON_SPEAKER] = {S(POLYGON, 1, 3, 9.5f, 6.5f, 9.5f, 11, 5.5f, 11, 18.5f, 6.5f, 14.5f, 3, 14.5f),
                         S(ARC, 1.1, 12, 12, 4.6f, 320, 400), S(ARC, 1.1, 12, 12, 9, 315, 405)},
    [TR_ICON_POWER] = {S(ARC, 1.6, 12, 13, 8, 310, 590), S(PATH, 1.6, 12, 3.2f, 12, 11.5f)},
    [TR_ICON_BOAT] = {S(POLYGON, 1, 3, 17, 21, 17, 18, 20.5f, 6, 20.5f),
                      S(POLYGON, 0.8, 12.5f, 2.8f, 19.5f, 13.3f, 12.5f, 13.3f),
                      S(POLYGON, 0.8, 9.3f, 6.8f, 9.3f, 13.3f, 5, 13.3f)},
    [TR_ICON_FAST_FORWARD] = {S(POLYGON, 1.3, 3.5f, 6.5f, 10.5f, 12, 3.5f, 17.5f),
                              S(POLYGON, 1.3, 13.8f, 6.5f, 20.8f, 12, 13.8f, 17.5f)},
    [TR_ICON_BAG] = {S(POLYGON, 2, 6.5f, 10, 17.5f, 10, 19, 19.5f, 5, 19.5f), S(ARC, 1.2, 12, 7.5f, 4, 170, 370),
                     S(HOLE, 0.7, 3, 13.5f, 21, 13.5f), S(PATH, 1.5, 12, 13, 12, 14.5f)},
    [TR_ICON_PERSON] = {S(PATH, 4.6, 12, 7), S(POLYGON, 2, 8.5f, 15.5f, 15.5f, 15.5f, 18.5f, 19.5f, 5.5f, 19.5f)},
    [TR_ICON_SWORD] = {S(POLYGON, 0.6, 21, 3, 20.3f, 7.2f, 10.5f, 16.3f, 7.7f, 13.5f, 16.8f, 3.7f),
                       S(PATH, 1.2, 5, 12.5f, 11.5f, 19), S(PATH, 1.3, 8, 16, 4, 20)},
    [TR_ICON_SHIELD] = {S(POLYGON, 1.5, 12, 3.5f, 19, 6, 18.5f, 13, 16, 17.5f, 12, 20.8f, 8, 17.5f, 5.5f, 13, 5, 6)},
    [TR_ICON_BOLT] = {S(POLYGON, 0.8, 14.5f, 2.5f, 12.8f, 10.2f, 18.5f, 10.2f, 9.5f, 21.5f, 11.2f, 13.8f, 5.5f, 13.8f)},
    [TR_ICON_FLAME] = {S(PATH, 7, 12, 15), S(POLYGON, 0.7, 12, 2.2f, 17.5f, 12, 6, 13, 6.5f, 7.5f, 9.3f, 10),
                       S(HOLE, 2.4, 12, 17.2f)},
    [TR_ICON_BOOK] = {S(POLYGON, 1.8, 6, 4.5f, 18, 4.5f, 18, 19.5f, 6, 19.5f), S(HOLE, 0.9, 8.5f, 8, 15.5f, 8),
                      S(HOLE, 0.9, 8.5f, 12, 15.5f, 12), S(HOLE, 0.9, 8.5f, 16, 12.5f, 16)},
    [TR_ICON_MAP] = {S(POLYGON, 1, 3, 6.5f, 9, 4, 15, 6.5f, 21, 4, 21, 17.5f, 15, 20, 9, 17.5f, 3, 20),
                     S(HOLE, 0.7, 9, 2, 9, 22), S(HOLE, 0.7, 15, 2, 15, 22)},
    [TR_ICON_SAVE] = {S(POLYGON, 1.5, 5, 5, 16, 5, 19, 8, 19, 19, 5, 19), S(HOLE, 1.5, 8.5f, 7.8f, 13.5f, 7.8f),
                      S(HOLE, 2.7, 12, 14.8f)},
    [TR_ICON_COIN] = {S(ARC, 1.1, 12, 12, 8.4f, 0, 360), S(PATH, 6.2, 12, 12), S(HOLE, 1.1, 12, 9.3f, 12, 14.7f)},
    [TR_ICON_EXCLAMATION] = {S(POLYGON, 1.6, 10.8f, 3.8f, 13.2f, 3.8f, 12, 14), S(PATH, 2.3, 12, 20)},
    [TR_ICON_PIN] = {S(PATH, 7.8, 12, 9), S(POLYGON, 0.8, 6.4f, 13.2f, 17.6f, 13.2f, 12, 22.4f), S(HOLE, 3, 12, 9)},
    [TR_ICON_ARROW] = {S(POLYGON, 1.2, 12, 2, 19, 19.5f, 12, 15.5f, 5, 19.5f)},
    [TR_ICON_SKULL] = {S(PATH, 8.6, 12, 10.5f), S(POLYGON, 1.2, 8.3f, 16, 15.7f, 16, 15.7f, 20.8f, 8.3f, 20.8f),
                       S(HOLE, 2.3, 8.4f, 11.5f), S(HOLE, 2.3, 15.6f, 11.5f),
                       S(HOLE, 0.55, 10.3f, 19, 10.3f, 23), S(HOLE, 0.55, 13.7f, 19, 13.7f, 23)},
};
// clang-format on

static float length_of(float x, float y) { return sqrtf(x * x + y * y); }

static tr_vec2 point_of(const stroke *path, size_t index) {
    return (tr_vec2){path->numbers[2 * index], path->numbers[2 * index + 1]};
}

static float to_segment(tr_vec2 at, tr_vec2 a, tr_vec2 b) {
    const tr_vec2 along = {b.x - a.x, b.y - a.y}, from = {at.x - a.x, at.y - a.y};
    const float square = tr_max(along.x * along.x + along.y * along.y, 1e-6f);
    const float t = tr_clamp((from.x * along.x + from.y * along.y) / square, 0, 1);
    return length_of(from.x - t * along.x, from.y - t * along.y);
}

// Below 0 inside a polygon.
static float to_points(const stroke *path, tr_vec2 at) {
    const bool closed = path->kind == POLYGON;
    const size_t count = path->count / 2;
    float nearest = INFINITY;
    bool inside = false;
    tr_vec2 a = point_of(path, closed ? count - 1 : 0);
    for (size_t i = 0; i < count; i++) {
        const tr_vec2 b = point_of(path, i);
        nearest = tr_min(nearest, to_segment(at, a, b));
        if ((a.y > at.y) != (b.y > at.y) && at.x < tr_lerp(a.x, b.x, (at.y - a.y) / (b.y - a.y)))
            inside = !inside;
        a = b;
    }
    return closed && inside ? -nearest : nearest;
}

static float to_arc(const stroke *arc, tr_vec2 at) {
    const float x = at.x - arc->numbers[0], y = at.y - arc->numbers[1];
    const float radius = arc->numbers[2], from = arc->numbers[3], to = arc->numbers[4];
    const float middle = (from + to) / 2;
    const float nearest = tr_clamp(middle + remainderf(tr_atan2(y, x) - middle, 360), from, to);
    return length_of(x - radius * tr_cos(nearest), y - radius * tr_sin(nearest));
}

static float to_icon(const stroke *strokes, tr_vec2 at) {
    float distance = GRID;
    for (const stroke *each = strokes; each < strokes + MAX_STROKES && each->count; each++) {
        const float own =
            (each->kind == ARC ? to_arc(each, at) : to_points(each, at)) - each->reach;
        distance = each->kind == HOLE ? tr_max(distance, -own) : tr_min(distance, own);
    }
    return distance;
}

void tr_icon_rasterize(tr_icon icon, int side, float degrees, uint8_t *coverage, int stride) {
    const float pixel = GRID / (float)side, middle = GRID / 2.0f;
    const float sine = tr_sin(degrees), cosine = tr_cos(degrees);
    for (int y = 0; y < side; y++, coverage += stride)
        for (int x = 0; x < side;) {
            const tr_vec2 off = {((float)x + 0.5f) * pixel - middle,
                                 ((float)y + 0.5f) * pixel - middle};
            const tr_vec2 at = {middle + off.x * cosine + off.y * sine,
                                middle + off.y * cosine - off.x * sine};
            const float outside = to_icon(icons[icon], at) / pixel;
            const uint8_t ink = (uint8_t)(255 * tr_clamp(0.5f - outside, 0, 1));
            const int alike = x + (int)(fabsf(outside) - 0.51f); // no edge comes before this
            do coverage[x++] = ink;
            while (x <= alike && x < side);
        }
}
