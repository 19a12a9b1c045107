#include "app/director.h"

#include "app/overlays.h"
#include "app/report.h"
#include "core/require.h"
#include "scene/world.h"
#include "ui/popup.h"

// Each scene's world holds a pointer back to its director.
static const tr_system_def link_system = {.size = sizeof(tr_director *),
                                          .order = TR_ORDER_PASSIVE + 90};

tr_director *tr_director_of(const tr_world *world) {
    tr_director *const *link = tr_system_find(world, &link_system);
    TR_REQUIRE(link, "this world is not a scene of tr_main");
    return *link;
}

void *tr_game_options(const tr_world *world) { return tr_director_of(world)->assets->options; }
void *tr_game_data(const tr_world *world) { return tr_director_of(world)->assets->data; }
void tr_art_set(tr_world *world, const tr_loading *art) { tr_director_of(world)->next_art = *art; }

static void push(tr_director *self, const tr_scene_def *def) {
    TR_REQUIRE(self->depth < TR_MAX_SCENES, "more than TR_MAX_SCENES scenes are stacked");
    tr_scene *scene = &self->scenes[self->depth++];
    *scene = (tr_scene){.def = def, .state = tr_allocate(1, def->state_size), .time_scale = 1};
    scene->world = tr_world_create(&(tr_world_def){.seed = tr_random_bits(&self->seeds),
                                                   .prefabs = self->art.prefabs,
                                                   .state = scene->state,
                                                   .tick = def->tick});
    scene->world->nodes.last_id = self->scenes_made++ << 32; // so that no two scenes share an id
    *(tr_director **)tr_system_get(scene->world, &link_system) = self;
    if (self->assets->game->scenery && !def->overlay)
        tr_scenery_build(scene->world, &self->assets->scenery);
    if (def->start) def->start(scene->world, scene->state);
}

static void pop(tr_director *self) {
    const tr_scene *scene = tr_director_top(self);
    if (scene->def->stop) scene->def->stop(scene->world, scene->state);
    tr_world_destroy(scene->world);
    free(scene->state);
    self->depth--;
}

void tr_director_start(tr_director *director, const tr_assets *assets, tr_profile *profile,
                       uint64_t seed) {
    *director =
        (tr_director){.assets = assets, .profile = profile, .seeds = tr_random_seeded(seed)};
    director->art = director->next_art =
        (tr_loading){assets->content, assets->prefabs, .sounds = assets->sounds};
    TR_RESERVE(director->delivery, 64);
    push(director, &assets->game->scene);
}

bool tr_scene_interrupted(const tr_world *world) { return tr_director_of(world)->interrupted; }

void tr_director_stop(tr_director *director) {
    director->interrupted = !director->launching && !director->quit;
    while (director->depth > 0) pop(director);
    free(director->delivery.items);
    *director = (tr_director){0};
}

void tr_director_restart(tr_director *director, tr_assets *assets, tr_assets *edited) {
    const bool paused = director->depth > 1 && director->scenes[1].def == &tr_pause_scene;
    director->interrupted = true;
    while (director->depth > 0) pop(director);
    director->interrupted = false;
    TR_SWAP(*assets, *edited);
    director->art = director->next_art;
    push(director, &assets->game->scene);
    if (paused) push(director, &tr_pause_scene);
}

void tr_director_change(tr_director *director, tr_scene_change change, const tr_transition *how) {
    static const tr_transition at_once = {0};
    if (!how) how = &at_once;
    TR_REQUIRE(how->fade >= 0 && how->fade <= 3600, "a fade takes from 0 seconds to an hour");
    TR_REQUIRE(!how->command || strlen(how->command) < TR_COMMAND_SIZE, "the command is too long");
    if (director->change.pending) return;
    const float fade = tr_director_fade(director);
    director->fade_ticks = (int)(how->fade / 2 * TR_TICKS_PER_SECOND + 0.5f);
    director->darkness = (int)(fade * (float)director->fade_ticks);
    change.pending = true;
    change.command = (tr_input){TR_INPUT_COMMAND, .amount = how->value};
    if (how->command) memcpy(change.command.command, how->command, strlen(how->command));
    director->change = change;
}

void tr_scene_push(tr_world *world, const tr_scene_def *scene, const tr_transition *transition) {
    tr_director_change(tr_director_of(world), (tr_scene_change){.pushes = scene}, transition);
}

void tr_scene_replace(tr_world *world, const tr_scene_def *scene, const tr_transition *transition) {
    tr_director_change(tr_director_of(world), (tr_scene_change){.pops = 1, .pushes = scene},
                       transition);
}

void tr_scene_pop(tr_world *world, const tr_transition *transition) {
    tr_director_change(tr_director_of(world), (tr_scene_change){.pops = 1}, transition);
}

bool tr_scene_covered(const tr_world *world) {
    return tr_director_top(tr_director_of(world))->world != world;
}

void tr_launch(tr_world *world, const char *name) {
    const char *kept = tr_names_text(&world->names, tr_names_add(&world->names, name));
    tr_director_change(tr_director_of(world), (tr_scene_change){.launches = kept}, &tr_menu_fade);
}

void tr_time_scale_set(tr_world *world, float scale) {
    TR_REQUIRE(scale >= 0 && scale <= 100, "a time scale is from 0 to 100");
    tr_director *self = tr_director_of(world);
    for (tr_scene *scene = self->scenes; scene < self->scenes + self->depth; scene++)
        if (scene->world == world) scene->time_scale = scale;
}

// Tells the top scene of what was let go while it could not hear.
static void catch_up(tr_director *self) {
    const tr_input_state *heard = &tr_director_top(self)->world->input, *truth = &self->input;
    for (int key = 0; key < TR_KEY_COUNT; key++)
        if (heard->keys[key].held && !truth->keys[key].held)
            TR_PUSH(self->delivery, (tr_input){.kind = TR_INPUT_KEY_UP, .key = (tr_key)key});
    for (int button = 0; button < TR_BUTTON_COUNT; button++)
        if (heard->buttons[button].held && !truth->buttons[button].held)
            TR_PUSH(self->delivery, (tr_input){.kind = TR_INPUT_UP, .button = (tr_button)button});
    for (const tr_control_state *each = heard->controls;
         each < heard->controls + heard->control_count; each++) {
        tr_input eased = {TR_INPUT_CONTROL, .amount = tr_input_control(truth, each->name)->amount};
        memcpy(eased.command, each->name, sizeof eased.command);
        if (eased.amount < each->amount) TR_PUSH(self->delivery, eased);
    }
    if (heard->pointing) TR_PUSH(self->delivery, (tr_input){.kind = TR_INPUT_LEAVE});
}

static void advance_top(tr_director *self, tr_time duration) {
    tr_world_advance(tr_director_top(self)->world, duration, self->delivery.items,
                     self->delivery.count);
    TR_EACH (event, self->delivery)
        if (event->kind == TR_INPUT_COMMAND) tr_menus_obey(self, event->command);
    self->delivery.count = 0;
}

static void make_change(tr_director *self) {
    const tr_scene_change change = self->change;
    self->change = (tr_scene_change){0};
    self->launching = change.launches;
    self->quit |= change.pops == self->depth && !change.pushes;
    if (self->quit || change.launches) return;
    for (int i = 0; i < change.pops; i++) pop(self);
    self->art = self->next_art;
    if (change.pushes) push(self, change.pushes);
    catch_up(self);
    if (!change.command.command[0]) return;
    TR_PUSH(self->delivery, change.command);
    advance_top(self, 0);
}

void tr_director_tick(tr_director *director, const tr_input *input, size_t count) {
    director->ticks++;
    tr_input_apply(&director->input, input, count);
    for (size_t i = 0; i < count && !director->change.pending; i++)
        TR_PUSH(director->delivery, input[i]);
    advance_top(director, (tr_time)((double)TR_TICK * tr_director_top(director)->time_scale));

    if (!director->change.pending)
        director->darkness -= director->darkness > 0;
    else if (director->darkness < director->fade_ticks)
        director->darkness++;
    if (director->change.pending && director->darkness == director->fade_ticks)
        make_change(director);
}

const tr_scene *tr_director_top(const tr_director *director) {
    return &director->scenes[director->depth - 1];
}

const tr_scene *tr_director_shown(const tr_director *director) {
    const tr_scene *scene = tr_director_top(director);
    while (scene->def->overlay && scene > director->scenes) scene--;
    return scene;
}

float tr_director_fade(const tr_director *director) {
    return director->darkness > 0 ? (float)director->darkness / (float)director->fade_ticks : 0;
}

void tr_director_declare_ui(const tr_director *director, tr_ui *ui) {
    const tr_scene *top = tr_director_top(director);
    tr_popups_declare(top->world, ui);
    if (top->def->ui) top->def->ui(ui, top->state);
}

json_t *tr_director_describe(const tr_director *director) {
    const tr_scene *scene = tr_director_top(director);
    while (!scene->def->describe && scene > director->scenes) scene--;
    return tr_report_as_json(scene->def->describe, scene->state);
}

uint64_t tr_director_hash(const tr_director *director) {
    tr_hash hash = tr_hash_int(TR_HASH_START, director->ticks);
    hash = tr_hash_int(hash, (uint64_t)director->darkness << 1 | director->change.pending);
    for (const tr_scene *scene = director->scenes; scene <= tr_director_top(director); scene++) {
        hash = tr_hash_float(tr_hash_int(hash, tr_world_hash(scene->world)), scene->time_scale);
        hash = tr_report_as_hash(scene->def->describe, scene->state, hash);
    }
    return hash;
}
