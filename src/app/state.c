// The `state` reply: what a script can know of a game.
#include "app/session.h"

#include "scene/world.h"

#include <troupe/pick.h>

static void add_widgets(json_t *list, const tr_ui *ui) {
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(ui, &count);
    for (const tr_ui_item *item = items; count > 0; item++, count--) {
        const tr_rect rect = item->rect;
        json_array_append_new(list,
                              json_pack("{so so s[iiii] sb}", "id", tr_json_text(item->id), "text",
                                        tr_json_text(item->text), "rect", (int)roundf(rect.x),
                                        (int)roundf(rect.y), (int)roundf(rect.width),
                                        (int)roundf(rect.height), "enabled", item->enabled));
    }
}

static json_t *widgets_of(const tr_seat *seat) {
    json_t *list = json_array();
    const tr_ui *tools = tr_inspector_ui(&seat->inspector);
    add_widgets(list, seat->ui);
    if (tools) add_widgets(list, tools);
    return list;
}

static bool has_collider(const tr_world *world, tr_node root) {
    for (uint32_t slot = root.slot; slot; slot = tr_nodes_walk(&world->nodes, root.slot, slot))
        if (tr_collider_get(world, tr_node_at(&world->nodes, slot)).shape) return true;
    return false;
}

static json_t *node_state(const tr_aimer *aimer, tr_node node) {
    tr_world *world = aimer->world;
    const tr_matrix matrix = tr_node_matrix(world, node);
    const tr_vec3 scale = {tr_length(matrix.x), tr_length(matrix.y), tr_length(matrix.z)};
    const tr_color color = tr_node_color(world, node);
    tr_vec2 pixel = {0};
    const bool seen = has_collider(world, node)
                          ? tr_aimer_find(aimer, node, &pixel)
                          : tr_view_project(aimer->view, matrix.origin, &pixel);
    return json_pack("{sI so so so so so so}", "id", (json_int_t)tr_node_id(world, node), "name",
                     tr_json_text(tr_node_name(world, node)), "tag",
                     tr_json_text(tr_node_tag(world, node)), "pos", tr_json_vec3(matrix.origin),
                     "scale", tr_json_vec3(scale), "color",
                     tr_json_vec3(tr_v3(color.r, color.g, color.b)), "screen",
                     tr_json_pixel(seen ? &pixel : NULL, aimer->view));
}

json_t *tr_session_state(tr_session *session) {
    const tr_director *director = &session->director;
    tr_world *world = tr_director_shown(director)->world;
    tr_map struck = {0};
    tr_aimer aimer = tr_seat_aimer(&session->seat);
    aimer.struck = &struck;
    json_t *nodes = json_array();
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;)
        if (*tr_node_name(world, node)) json_array_append_new(nodes, node_state(&aimer, node));
    tr_map_free(&struck);
    const tr_camera camera = tr_camera_get(world);
    return json_pack("{sb sI so so s{so so so} so so}", "ok", true, "tick",
                     (json_int_t)director->ticks, "hash", tr_json_hash(tr_director_hash(director)),
                     "game", tr_director_describe(director), "camera", "mode",
                     tr_json_text(camera.mode), "pos", tr_json_vec3(camera.position), "target",
                     tr_json_vec3(camera.target), "ui", widgets_of(&session->seat), "nodes", nodes);
}

bool tr_session_holds(const tr_session *session, const char *pair) {
    const size_t key_length = strcspn(pair, "=");
    const char *wanted = pair + key_length + 1;
    json_t *fields = tr_director_describe(&session->director);
    const json_t *field = json_object_getn(fields, pair, key_length);
    json_t *parsed =
        json_is_string(field) ? json_string(wanted) : json_loads(wanted, JSON_DECODE_ANY, NULL);
    const bool same = json_equal(field, parsed);
    json_decref(parsed);
    json_decref(fields);
    return same;
}
