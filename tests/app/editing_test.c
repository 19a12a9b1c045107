#include "games.h"
#include "support/player.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>
#include <troupe/troupe.h>
#include <unistd.h>

size_t bytes_in_use(void) __asm__("__sanitizer_get_current_allocated_bytes") __attribute__((weak));

typedef struct rules {
    int lives;
} rules;

static const tr_field rule_fields[] = {TR_FIELD(rules, lives, "to start with", .max = 9)};
static const tr_record rule_record = TR_RECORD(rules, rule_fields);

typedef struct yard {
    tr_world *world;
    const tr_node_def *kept;
    tr_node cart, tinted, pooled;
    tr_pool pool;
    int lives, ticks;
} yard;

static bool load(const tr_loading *loading, tr_error *error) {
    return tr_content_read(loading->content, "rules.yaml", &rule_record, loading->data, error);
}

static void start(tr_world *world, void *state) {
    yard *game = state;
    const tr_node_def *cart = tr_prefab(world, "cart"), load = {.name = "load", .shape = TR_BOX};
    *game = (yard){world, cart, .lives = ((const rules *)tr_game_data(world))->lives};
    game->cart = tr_spawn(world, "cart", tr_v3(0, 0, 0));
    game->tinted = tr_node_create(world, &(tr_node_def){cart, .color = TR_RGB(0x0000ff)});
    game->pool = tr_pool_create(
        world, &(tr_pool_def){
                   .prefab = &(tr_node_def){cart, "pooled", .children = &load, .child_count = 1}});
    game->pooled = tr_pool_take(world, game->pool);
}

static void tick(tr_world *world, void *state) {
    (void)world;
    ((yard *)state)->ticks++;
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_label(ui, tr_ui_say(ui, "greeting"), NULL);
}

static const tr_game_def yard_def = {
    .title = "Yard",
    .folders = {"."},
    .data_size = sizeof(rules),
    .load = load,
    .scene = {.state_size = sizeof(yard), .start = start, .tick = tick, .ui = hud}};

static const char first_cart[] = "cart:\n"
                                 "  shape: box\n"
                                 "  color: '#ff0000'\n"
                                 "  children:\n"
                                 "    - {name: front, prefab: wheel, position: [1, 0, 0]}\n"
                                 "    - {name: flag, shape: cone}\n"
                                 "    - {name: lamp, light: {range: 3}}\n";
static const char second_cart[] = "cart:\n"
                                  "  shape: box\n"
                                  "  color: '#00ff00'\n"
                                  "  position: [9, 9, 9]\n"
                                  "  pickable: true\n"
                                  "  children:\n"
                                  "    - {name: seat, children: [{name: cushion, shape: box}]}\n"
                                  "    - {name: lamp, light: {range: 5}}\n"
                                  "    - {name: front, prefab: wheel, position: [2, 0, 0]}\n";

typedef struct desk {
    scratch folder;
    player *player;
    yard *game;
} desk;

static desk open_desk(bool recording) {
    desk self = {.folder = scratch_create()};
    scratch_write(&self.folder, "prefabs/cart.yaml", first_cart);
    scratch_write(&self.folder, "prefabs/wheel.yaml", "wheel: {shape: torus}");
    scratch_write(&self.folder, "strings.yaml", "greeting: Hello");
    scratch_write(&self.folder, "rules.yaml", "lives: 3");
    self.player =
        player_open(&yard_def, "--content %s %s %s", self.folder.path, recording ? "--record" : "",
                    recording ? scratch_path(&self.folder, "run.jsonl").path : "");
    self.game = state_of(self.player);
    return self;
}

static void close_desk(const desk *self) {
    player_close(self->player);
    scratch_remove(&self->folder);
}

static void save(desk *self, const char *name, const char *text) {
    scratch_write(&self->folder, name, text);
    say(self->player, "tick 1");
    self->game = state_of(self->player);
}

static const char *last_text(const desk *self) {
    const json_t *texts = at(say(self->player, "state"), "ui");
    return text_at(json_array_get(texts, json_array_size(texts) - 1), "text");
}

static void assert_second_cart(tr_world *world, tr_node cart) {
    assert_vec3_near(tr_node_position(world, tr_node_find(world, cart, "front")), tr_v3(2, 0, 0),
                     0);
    assert_near(tr_node_light(world, tr_node_find(world, cart, "lamp")).range, 5, 0);
    assert_true(
        tr_node_alive(world, tr_node_find(world, tr_node_find(world, cart, "seat"), "cushion")));
    assert_false(tr_node_alive(world, tr_node_find(world, cart, "flag")));
    assert_int_equal(tr_collider_get(world, cart).shape, TR_BOX);
}

TEST(a_prefab_changes_in_nodes_pools_and_later_spawns) {
    desk self = open_desk(false);
    const yard *game = self.game;
    tr_world *world = game->world;
    save(&self, "prefabs/cart.yaml", second_cart);
    const tr_node taken = tr_pool_take(world, game->pool);
    const tr_node carts[] = {game->cart, game->pooled, taken, tr_node_create(world, game->kept),
                             tr_spawn(world, "cart", tr_v3(0, 0, 0))};
    for (size_t i = 0; i < TR_COUNT(carts); i++) {
        assert_second_cart(world, carts[i]);
        assert_near(tr_node_color(world, carts[i]).g, 1, 0);
    }
    assert_string_equal(tr_node_name(world, taken), "pooled");
    assert_true(tr_node_is(tr_node_parent(world, tr_node_find(world, taken, "load")), taken));

    save(&self, "prefabs/wheel.yaml", "wheel: {shape: torus, scale: 4}");
    for (size_t i = 0; i < TR_COUNT(carts); i++)
        assert_near(tr_node_scale(world, tr_node_find(world, carts[i], "front")).x, 4, 0);
    close_desk(&self);
}

TEST(what_the_game_has_set_survives) {
    static const tr_act roll = TR_MOVE_BY(1, {6, 0, 0});
    desk self = open_desk(false);
    const yard *game = self.game;
    tr_world *world = game->world;
    const tr_node front = tr_node_find(world, game->cart, "front");
    const tr_node bird =
        tr_node_create(world, &(tr_node_def){.parent = tr_node_find(world, game->cart, "flag")});
    tr_node_set_color(world, front, (tr_color)TR_RGB(0xffffff));
    tr_node_destroy(world, tr_node_find(world, game->pooled, "lamp"));
    tr_play(world, game->cart, &roll);
    say(self.player, "tick 30");
    save(&self, "prefabs/cart.yaml", second_cart);
    say(self.player, "tick 40");

    assert_int_equal(self.game->ticks, 71);
    assert_vec3_near(tr_node_position(world, game->cart), tr_v3(6, 0, 0), 1e-4);
    assert_vec3_near(tr_node_position(world, game->tinted), tr_v3(0, 0, 0), 0);
    assert_second_cart(world, game->tinted);
    assert_near(tr_node_color(world, game->tinted).b, 1, 0);
    assert_near(tr_node_color(world, front).r, 1, 0);
    assert_true(tr_node_is(tr_node_parent(world, bird), game->cart));
    assert_false(tr_node_alive(world, tr_node_find(world, game->pooled, "lamp")));
    close_desk(&self);
}

// One triangle on a node of this name, which the clip "rise" lifts by 6 m in a second.
static void save_model(desk *self, const char *node) {
    char text[2048];
    snprintf(text, sizeof text,
             "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],"
             "'nodes':[{'name':'base','children':[1]},{'name':'%s','mesh':0}],"
             "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
             "'animations':[{'name':'rise','samplers':[{'input':1,'output':2}],"
             "'channels':[{'sampler':0,'target':{'node':1,'path':'translation'}}]}],"
             "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
             "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':2,'type':'SCALAR'},"
             "{'bufferView':0,'byteOffset':44,'componentType':5126,'count':2,'type':'VEC3'}],"
             "'bufferViews':[{'buffer':0,'byteLength':68}],"
             "'buffers':[{'byteLength':68,'uri':'data:application/octet-stream;base64,"
             "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAAAAAADAQ"
             "AAAAAA='}]}",
             node);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    save(self, "kite.gltf", text);
}

TEST(a_model_is_replaced_and_its_clip_plays_on) {
    desk self = open_desk(false);
    tr_world *world = self.game->world;
    const tr_node cart = self.game->cart;
    save_model(&self, "sail");
    save(&self, "prefabs/cart.yaml", "cart: {model: kite.gltf}");
    tr_figure_play(world, cart, "rise", NULL);
    say(self.player, "tick 29");
    save_model(&self, "wing");
    assert_false(tr_node_alive(world, tr_node_find(world, cart, "sail")));
    assert_near(tr_node_position(world, tr_node_find(world, cart, "wing")).y, 3, 1e-3);
    const tr_node taken = tr_pool_take(world, self.game->pool);
    assert_near(tr_figure_seconds(world, taken, "rise"), 1, 1e-3);

    save(&self, "prefabs/cart.yaml", second_cart);
    tr_figure_play(world, cart, "rise", NULL);
    say(self.player, "tick 5");
    assert_second_cart(world, cart);
    close_desk(&self);
}

TEST(a_moving_joint_takes_its_new_rest) {
    desk self = open_desk(false);
    tr_world *world = self.game->world;
    scratch_write(&self.folder, "motions.yaml",
                  "motions: [{name: lift, seconds: 1, loop: true, joints: [{tag: arm, keys: "
                  "[{move: [0, 1, 0]}]}]}]");
    save(&self, "prefabs/cart.yaml", "cart: {children: [{name: arm, tag: arm}]}");
    const tr_repertoire *motions =
        tr_repertoire_load(self.player->session.assets.content, "motions.yaml", &(tr_error){""});
    tr_figure_attach(world, self.game->cart, motions);
    tr_figure_play(world, self.game->cart, "lift", NULL);
    say(self.player, "tick 20");
    save(&self, "prefabs/cart.yaml",
         "cart: {children: [{name: arm, tag: arm, position: [2, 0, 0]}]}");
    assert_vec3_near(tr_node_position(world, tr_node_find(world, self.game->cart, "arm")),
                     tr_v3(2, 1, 0), 1e-4);
    close_desk(&self);
}

TEST(a_broken_file_is_shown_until_it_is_mended) {
    desk self = open_desk(false);
    save(&self, "prefabs/cart.yaml", "cart:\n  shpe: box\n");
    assert_contains(last_text(&self), "cart.yaml:2: unknown key 'shpe'");
    assert_screen_is_sound(self.player);
    save(&self, "strings.yaml", "greeting: Welcome");
    say(self.player, "tick 1000");
    assert_contains(last_text(&self), "cart.yaml:2");
    assert_near(tr_node_color(self.game->world, self.game->cart).r, 1, 0);
    save(&self, "prefabs/cart.yaml", second_cart);
    assert_string_equal(last_text(&self), "Welcome");
    assert_second_cart(self.game->world, self.game->cart);
    close_desk(&self);
}

static void move(const desk *self, const char *from, const char *to) {
    assert_int_equal(
        rename(scratch_path(&self->folder, from).path, scratch_path(&self->folder, to).path), 0);
}

TEST(every_way_of_saving_works) {
    desk self = open_desk(false);
    const char *const litter[] = {"prefabs/.cart.yaml.swp", "prefabs/cart.yaml~", "prefabs/4913",
                                  "prefabs/.#cart.yaml",    "notes.yaml",         "shot.png"};
    for (size_t i = 0; i < TR_COUNT(litter); i++) save(&self, litter[i], "{");
    assert_int_equal(self.player->session.editing.reloads, 0);

    save(&self, "new", "greeting: Renamed");
    move(&self, "new", "strings.yaml");
    assert_string_equal(last_text(&self), "Renamed");
    save(&self, "strings.yaml", "");
    save(&self, "strings.yaml", "greeting: Truncated");
    assert_string_equal(last_text(&self), "Truncated");

    move(&self, "prefabs/wheel.yaml", "wheel.old");
    assert_contains(last_text(&self), "there is no prefab 'wheel'");
    save(&self, "prefabs/parts.yml", "wheel: {shape: box}\naxle: {shape: box}");
    assert_non_null(tr_prefab_find(self.game->world, "axle"));

    move(&self, "prefabs", "attic");
    assert_string_equal(last_text(&self), "Truncated");
    scratch_write(&self.folder, "prefabs/wheel.yaml", "wheel: {shape: box}");
    save(&self, "prefabs/cart.yaml", second_cart);
    assert_second_cart(self.game->world, self.game->cart);
    close_desk(&self);
}

TEST(edited_data_restarts_the_game_even_without_a_prefab_that_it_names) {
    desk self = open_desk(false);
    say(self.player, "tick 10");
    save(&self, "rules.yaml", "lives: 3 # a comment changes nothing");
    assert_int_equal(self.game->ticks, 11);
    assert_int_equal(unlink(scratch_path(&self.folder, "prefabs/cart.yaml").path), 0);
    for (int lives = 4; lives < 7; lives++) {
        char text[32];
        snprintf(text, sizeof text, "lives: %d", lives);
        save(&self, "rules.yaml", text);
        assert_int_equal(self.game->ticks, 1);
        assert_int_equal(self.game->lives, lives);
    }
    save(&self, "prefabs/cart.yaml", second_cart);
    assert_second_cart(self.game->world, self.game->cart);
    close_desk(&self);
}

TEST(an_edit_ends_a_recording_whole) {
    desk self = open_desk(true);
    say(self.player, "tick 5");
    save(&self, "strings.yaml", "{");
    assert_non_null(self.player->session.recorder.stream);
    save(&self, "strings.yaml", "greeting: Bye");
    assert_contains(last_text(&self), "run.jsonl ends here");
    tr_recording recording;
    tr_error error;
    assert_true(
        tr_recording_read(&recording, scratch_path(&self.folder, "run.jsonl").path, &error));
    assert_int_equal(self.player->session.recorder.ticks, 6);
    tr_recording_free(&recording);
    close_desk(&self);
}

TEST(a_window_waits_for_the_editor_and_watching_allocates_nothing) {
    desk self = open_desk(false);
    tr_session *session = &self.player->session;
    scratch_write(&self.folder, "strings.yaml", "");
    const size_t allocations = allocation_count();
    tr_editing_check_at(session, 1);
    tr_editing_check_at(session, 1.02);
    assert_int_equal(allocation_count(), allocations);
    scratch_write(&self.folder, "strings.yaml", "greeting: Late");
    tr_editing_check_at(session, 1.04);
    tr_editing_check_at(session, 1.06);
    assert_int_equal(session->editing.reloads, 0);
    tr_editing_check_at(session, 1.1);
    assert_int_equal(session->editing.reloads, 1);
    close_desk(&self);
}

TEST(a_hundred_reloads_leave_memory_flat) {
    if (!bytes_in_use) skip();
    desk self = open_desk(false);
    size_t settled = 0;
    for (int i = 0; i <= 110; i++) {
        save(&self, "prefabs/cart.yaml", i % 2 ? first_cart : second_cart);
        if (i % 5 == 0) save(&self, "rules.yaml", i % 2 ? "lives: 1" : "lives: 2");
        if (i == 10) settled = bytes_in_use();
    }
    assert_true(bytes_in_use() <= settled + 1024);
    close_desk(&self);
}

TEST(autoplay_does_not_watch) {
    player *bot = player_open(&disks_def, "--skill expert");
    assert_null(bot->session.editing.watch);
    player_close(bot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prefab_changes_in_nodes_pools_and_later_spawns),
        cmocka_unit_test(what_the_game_has_set_survives),
        cmocka_unit_test(a_model_is_replaced_and_its_clip_plays_on),
        cmocka_unit_test(a_moving_joint_takes_its_new_rest),
        cmocka_unit_test(a_broken_file_is_shown_until_it_is_mended),
        cmocka_unit_test(every_way_of_saving_works),
        cmocka_unit_test(edited_data_restarts_the_game_even_without_a_prefab_that_it_names),
        cmocka_unit_test(an_edit_ends_a_recording_whole),
        cmocka_unit_test(a_window_waits_for_the_editor_and_watching_allocates_nothing),
        cmocka_unit_test(a_hundred_reloads_leave_memory_flat),
        cmocka_unit_test(autoplay_does_not_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
