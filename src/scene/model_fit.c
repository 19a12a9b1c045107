#include "scene/model_fit.h"

#include "asset/model/rest.h"
#include "asset/phrase.h"
#include "core/require.h"

static void find_shown(const tr_model_def *def, bool *shown) {
    const tr_model *model = def->file;
    memset(shown, true, model->node_count);
    for (size_t i = 0; i < def->hide_count; i++) {
        const uint32_t node = tr_model_find_node(model, def->hide[i]);
        TR_REQUIRE(node, tr_model_lack_of_node(model, def->hide[i]).text);
        shown[node] = false;
    }
    for (uint32_t i = 1; i < model->node_count; i++) shown[i] &= shown[model->nodes[i].parent];
}

static void add_turned(tr_model_box *all, const tr_model_box *box, tr_quat turn) {
    for (int corner = 0; corner < 8; corner++)
        tr_model_box_add(all, tr_rotate(turn, tr_v3(corner & 1 ? box->max.x : box->min.x,
                                                    corner & 2 ? box->max.y : box->min.y,
                                                    corner & 4 ? box->max.z : box->min.z)));
}

tr_model_fit tr_model_fit_of(const tr_model_def *def) {
    const tr_model *model = def->file;
    tr_model_fit fit = {.rotation = tr_quat_euler(def->turn), .scale = 1};
    bool shown[TR_MAX_MODEL_NODES];
    find_shown(def, shown);
    tr_model_box box = TR_EMPTY_BOX;
    for (uint32_t i = 0; i < model->node_count; i++)
        if (shown[i] && model->nodes[i].mesh)
            add_turned(&box, &model->nodes[i].bounds, fit.rotation);
    if (box.min.x > box.max.x) add_turned(&box, &model->bounds, fit.rotation);

    const tr_vec3 size = tr_sub(box.max, box.min), middle = tr_mix(box.min, box.max, 0.5f);
    fit.flat = size.y <= 1e-5f * tr_length(size);
    if (def->height > 0 && !fit.flat) fit.scale = def->height / size.y;
    if (def->origin != TR_ORIGIN_FILE)
        fit.position = tr_scale(
            tr_v3(middle.x, def->origin == TR_ORIGIN_BOTTOM ? box.min.y : middle.y, middle.z),
            -fit.scale);
    fit.size = tr_scale(size, fit.scale);
    fit.center = tr_add(fit.position, tr_scale(middle, fit.scale));
    return fit;
}

void tr_model_rest(const tr_model_def *def, tr_matrix *matrices, bool *shown) {
    const tr_model_fit fit = tr_model_fit_of(def);
    const tr_matrix top =
        tr_rest_matrix(fit.position, fit.rotation, tr_v3(fit.scale, fit.scale, fit.scale));
    find_shown(def, shown);
    for (uint32_t i = 0; i < def->file->node_count; i++)
        matrices[i] = tr_rest_under(&top, &def->file->nodes[i].rest);
}

static tr_error lack(const tr_model *model, const char *noun, const char *name,
                     const char *(*name_at)(const tr_model *, size_t)) {
    tr_guess guess = {.word = name};
    for (size_t i = 0; name_at(model, i); i++)
        if (*name_at(model, i)) tr_guess_offer(&guess, name_at(model, i));
    tr_error error;
    tr_fail(&error, "the model has no %s %s; %s", noun, tr_quoted(name).text,
            guess.offered ? tr_guess_remedy(&guess).text
                          : "it has none with a name, so remove this");
    return error;
}

tr_error tr_model_lack_of_node(const tr_model *model, const char *name) {
    return lack(model, "node", name, tr_model_node_name);
}

tr_error tr_model_lack_of_clip(const tr_model *model, const char *name) {
    return lack(model, "clip", name, tr_model_clip_name);
}
