// Calls of the public API, 14 bytes each. The world's tree must stay sound, a stale handle must
// read as zero, and the same calls must give the same hash.
#include "fuzz/api/calls.h"
#include "fuzz/support/fuzz.h"
#include "games.h"

enum { CALL_SIZE = 14, DEEPEST_CALL = 4 };

// Mostly a few metres, and now and then nothing, very little or very much.
static float number_from(uint8_t byte) {
    static const float rare[] = {0, 0, 0, 0, 1e-20f, 1e-6f, 0.01f, 90, 1000, -1000, 1e6f, -1e6f};
    return byte < TR_COUNT(rare) ? rare[byte] : (float)(byte - 64) / 16;
}

static tr_vec3 vector_from(const uint8_t *bytes) {
    return tr_v3(number_from(bytes[0]), number_from(bytes[1]), number_from(bytes[2]));
}

static arguments arguments_from(const caller *self, const uint8_t *bytes) {
    static const char *const names[] = {NULL, "", "bone", "tip", "head", "spin", "bob", "%s%n"};
    const size_t place = bytes[2] % KEPT, other_place = bytes[3] % KEPT;
    return (arguments){bytes[1],
                       place,
                       other_place,
                       self->nodes[place],
                       self->nodes[other_place],
                       vector_from(bytes + 4),
                       vector_from(bytes + 7),
                       .amount = fabsf(number_from(bytes[10])),
                       .seconds = (float)(bytes[11] % 32) / 60,
                       .number = bytes[12],
                       .flag = bytes[13] & 1,
                       .name = names[bytes[13] / 2U % TR_COUNT(names)]};
}

static void tick(caller *self, const arguments *with) {
    if (self->depth > 1) return;
    const tr_input input = {with->flag ? TR_INPUT_DOWN : TR_INPUT_MOVE, .moment = 0.5f,
                            .ray = {tr_add(with->a, tr_v3(0, 9, 0)), {0, -1, 0}}};
    tr_world_advance(self->world, tr_from_seconds(with->seconds), &input, 1);
    for (int i = 0; i < with->call % 4; i++) tr_world_tick(self->world);
}

static bool call_next(caller *self) {
    static void (*const groups[])(caller *, const arguments *) = {
        call_nodes,   call_nodes,   call_nodes,   call_looks,   call_logic,
        call_actions, call_actions, call_actions, call_figures, call_physics,
        call_physics, call_cameras, call_agents,  call_crowds,  tick};
    if (self->end - self->next < CALL_SIZE || self->depth == DEEPEST_CALL) return false;
    const uint8_t *bytes = self->next;
    const arguments with = arguments_from(self, bytes);
    self->next += CALL_SIZE;
    self->depth++;
    groups[bytes[0] % TR_COUNT(groups)](self, &with);
    self->depth--;
    return true;
}

void call_back(tr_world *world, tr_node node, void *data) {
    (void)node, (void)data;
    call_next(tr_world_state(world));
}

static size_t count_tree(const tr_world *world, tr_node root) {
    size_t count = 1;
    for (tr_node child = tr_node_first_child(world, root); tr_node_alive(world, child);
         child = tr_node_next_sibling(world, child)) {
        TR_REQUIRE(tr_node_is(tr_node_parent(world, child), root), "a child knows its parent");
        count += count_tree(world, child);
    }
    return count;
}

static void check(const caller *self) {
    const tr_world *world = self->world;
    size_t count = 0;
    for (tr_node node = {0}; tr_node_alive(world, node = tr_node_next(world, node));)
        if (!tr_node_alive(world, tr_node_parent(world, node))) count += count_tree(world, node);
    TR_REQUIRE(count == tr_node_count(world), "each node is in one tree");
    for (const tr_node *node = self->nodes; node < self->nodes + KEPT; node++)
        TR_REQUIRE(tr_node_alive(world, *node) ||
                       (!tr_node_id(world, *node) && !*tr_node_name(world, *node) &&
                        !tr_node_busy(world, *node) && !tr_collider_get(world, *node).shape &&
                        !tr_agent_state(world, *node) && !tr_member_state(world, *node) &&
                        tr_length(tr_body_velocity(world, *node)) == 0),
                   "a stale handle reads as zero");
}

static uint64_t run(const char *bytes, size_t size) {
    static tr_loading *art;
    static const tr_repertoire *motions;
    static const tr_model *model;
    tr_error error = {""};
    if (!model) model = tr_model_load_file(TEST_SOURCE_DIR "/tests/fuzz/skinned.gltf", &error);
    if (!art) art = tr_loading_open(&rpg_def, TEST_SOURCE_DIR "/content", &error);
    if (art && !motions) motions = tr_repertoire_load(art->content, "rpg/motions.yaml", &error);
    TR_REQUIRE(motions && model, error.text);

    caller self = {.next = (const uint8_t *)bytes, .motions = motions, .model = model};
    self.end = self.next + size;
    self.world = tr_world_create(&(tr_world_def){.prefabs = art->prefabs, .state = &self});
    self.nav = tr_nav_create_in(self.world, (tr_node){0},
                                &(tr_nav_def){NAV_SIDE, NAV_SIDE, .max_radius = 1});
    self.crowds[0] = tr_crowd_create(self.world, self.nav);
    for (int i = 0; i < KEPT / 2; i++)
        self.nodes[i] = tr_node_create(self.world, &(tr_node_def){.position = {(float)i, 0, 1}});
    while (call_next(&self)) continue;
    tr_world_tick(self.world);
    check(&self);
    const uint64_t hash = tr_world_hash(self.world);
    tr_world_destroy(self.world);
    return hash;
}

void fuzz_one(char *bytes, size_t size) {
    const uint64_t first = run(bytes, size);
    TR_REQUIRE(run(bytes, size) == first, "the same calls give the same hash");
}
