#include <troupe/event.h>

#include "core/require.h"
#include "scene/world.h"

enum { MAX_NESTING = 256 };

typedef struct subscriber {
    uint32_t serial;
    tr_node owner;
    tr_event_fn *fn; // NULL once unsubscribed
    void *data;
} subscriber;

typedef struct topic {
    TR_ARRAY(subscriber) subscribers; // by serial
    uint32_t last_serial;
    int publishing; // while above 0, subscribers keep their places
} topic;

typedef struct events {
    tr_names names;
    TR_ARRAY(topic) topics; // name N's is item N - 1
} events;

static void destroy(void *self) {
    events *all = self;
    TR_EACH (each, all->topics) free(each->subscribers.items);
    free(all->topics.items);
    tr_names_free(&all->names);
}

static const tr_system_def event_system = {
    .size = sizeof(events), .order = TR_ORDER_PASSIVE + 1, .destroy = destroy};

static bool listening(const tr_world *world, const subscriber *who) {
    return who->fn && !tr_owner_gone(&world->nodes, who->owner);
}

static void drop_ended(const tr_world *world, topic *about) {
    if (about->publishing) return;
    uint32_t kept = 0;
    TR_EACH (who, about->subscribers)
        if (listening(world, who)) about->subscribers.items[kept++] = *who;
    about->subscribers.count = kept;
}

tr_subscription tr_subscribe(tr_world *world, tr_node owner, const char *topic_name,
                             tr_event_fn *fn, void *data) {
    TR_REQUIRE(topic_name && *topic_name && fn, "a subscription needs a topic and a function");
    events *all = tr_system_get(world, &event_system);
    const tr_name name = tr_names_add(&all->names, topic_name);
    if (name > all->topics.count) TR_PUSH(all->topics, (topic){0});
    topic *about = &all->topics.items[name - 1];
    if (about->subscribers.count == about->subscribers.capacity) {
        drop_ended(world, about);
        TR_RESERVE(about->subscribers,
                   (size_t)about->subscribers.count * 2); // so that drops stay rare
    }
    TR_PUSH(about->subscribers, (subscriber){++about->last_serial, owner, fn, data});
    return (tr_subscription){(uint64_t)name << 32 | about->last_serial};
}

// A binary search with no branch to mispredict. Serials may wrap round.
static subscriber *find(const topic *about, uint32_t serial) {
    subscriber *who = about->subscribers.items;
    for (uint32_t count = about->subscribers.count; count > 1; count -= count / 2)
        who += (int32_t)(serial - who[count / 2].serial) >= 0 ? count / 2 : 0;
    return about->subscribers.count > 0 && who->serial == serial ? who : NULL;
}

void tr_unsubscribe(tr_world *world, tr_subscription subscription) {
    const events *all = tr_system_get(world, &event_system);
    const uint32_t name = (uint32_t)(subscription.id >> 32), serial = (uint32_t)subscription.id;
    if (name == 0 || name > all->topics.count) return;
    subscriber *who = find(&all->topics.items[name - 1], serial);
    if (who) who->fn = NULL;
}

void tr_publish(tr_world *world, const tr_event *event) {
    const events *all = tr_system_get(world, &event_system);
    const tr_name name = tr_names_find(&all->names, event->topic);
    if (!name) return;
    topic *about = &all->topics.items[name - 1];
    TR_REQUIRE(about->publishing < MAX_NESTING, "an event keeps publishing itself");
    about->publishing++;
    bool some_ended = false;
    for (uint32_t i = 0, count = about->subscribers.count; i < count; i++) {
        const subscriber who = about->subscribers.items[i];
        if (listening(world, &who))
            who.fn(world, event, who.data);
        else
            some_ended = true;
        about = &all->topics.items[name - 1]; // the call may have added topics
    }
    about->publishing--;
    if (some_ended) drop_ended(world, about);
}
