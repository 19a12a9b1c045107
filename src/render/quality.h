#ifndef TR_RENDER_QUALITY_H
#define TR_RENDER_QUALITY_H

typedef enum tr_quality {
    TR_QUALITY_LOW,    // lit by vertex, with blob shadows and filtered edges
    TR_QUALITY_MEDIUM, // lit by pixel, with sun shadows, bloom and multisampled edges
    TR_QUALITY_HIGH,   // the same, with finer and softer shadows
    TR_QUALITY_COUNT
} tr_quality;

#endif
