// Events, by topic. Subscribers are called at once, in the order in which they subscribed, and
// may publish, subscribe, unsubscribe and destroy nodes.
#ifndef TROUPE_EVENT_H
#define TROUPE_EVENT_H

#include <troupe/node.h>

TR_API_BEGIN

typedef struct tr_event {
    const char *topic;
    tr_node node, other; // whom it is about
    int value;
    const void *detail; // valid during the call only
} tr_event;

typedef void tr_event_fn(tr_world *world, const tr_event *event, void *data);

// All zeros is no subscription.
typedef struct tr_subscription {
    uint64_t id;
} tr_subscription;

// The subscription ends with `owner`; with no node as its owner, it lasts as long as the world.
// One made during an event does not receive that event.
tr_subscription tr_subscribe(tr_world *world, tr_node owner, const char *topic_name,
                             tr_event_fn *fn, void *data);
void tr_unsubscribe(tr_world *world, tr_subscription subscription);
void tr_publish(tr_world *world, const tr_event *event);

TR_API_END
#endif
