// An edit is first loaded whole, beside the running game, so a broken one touches nothing.
#include "app/editing.h"

#include "action/refit.h"
#include "app/session.h"
#include "scene/revision.h"

// An editor has finished once the files have been still for a while, or have long been busy.
#define STILL_SECONDS 0.05
#define BUSY_SECONDS 0.25

void tr_editing_open(tr_editing *editing, tr_assets *assets) {
    tr_error error;
    *editing = (tr_editing){0};
    if (!assets->content->root && !assets->game->load) return;
    assets->content->watch = editing->watch = tr_watch_open(&error);
    if (!editing->watch) fprintf(stderr, "live editing is off: %s\n", error.text);
}

void tr_editing_close(tr_editing *editing) {
    tr_assets_close(&editing->waiting);
    tr_watch_close(editing->watch);
    *editing = (tr_editing){0};
}

static void show(tr_seat *seat, const tr_error *trouble) {
    if (strcmp(seat->trouble.text, trouble->text) == 0) return;
    if (trouble->text[0]) fprintf(stderr, "%s\n", trouble->text);
    seat->trouble = *trouble;
    seat->ever_laid_out = false;
}

// A replay would start from one set of files, and so could not follow what comes after.
static void end_recording(tr_session *session) {
    tr_recorder *recorder = &session->recorder;
    if (!recorder->stream) return;
    tr_error error;
    const bool whole = tr_recorder_close(recorder, &error);
    if (whole)
        tr_fail_at(
            &error, recorder->path, 0,
            "the recording ends here, as the content was edited; undo the edit to replay it");
    tr_notice_post(&session->profile.notice, whole ? "notice_recording_ended" : "notice_unsaved",
                   recorder->path, &error);
}

static void revise_in_place(tr_session *session, tr_assets *edited) {
    tr_director *director = &session->director;
    tr_assets *assets = &session->assets;
    for (int i = 0; i < director->depth; i++) {
        tr_world *world = director->scenes[i].world;
        tr_figures_rest(world);
        tr_world_revise(world, edited->prefabs);
        tr_figures_refit(world);
    }
    tr_prefabs_revise(assets->prefabs, edited->prefabs);
    TR_SWAP(assets->strings, edited->strings);
    TR_SWAP(assets->sounds, edited->sounds);
    director->art.sounds = director->next_art.sounds = assets->sounds;
}

static bool restart(tr_session *session, tr_assets *edited, tr_error *error) {
    tr_director *director = &session->director;
    const tr_game_def *game = edited->game;
    const tr_loading next_art = director->next_art;
    director->next_art = (tr_loading){edited->content, edited->prefabs, .sounds = edited->sounds};
    const tr_scene *first = director->scenes;
    if (!tr_assets_copy_options(edited, &session->assets, error) ||
        (game->hand_over && !game->hand_over(first->world, edited->data, error))) {
        director->next_art = next_art;
        return false;
    }
    tr_prefabs_inherit(director->next_art.prefabs, director->art.prefabs);
    tr_director_restart(director, &session->assets, edited);
    tr_seat_reset(&session->seat);
    return true;
}

static void offer(tr_session *session) {
    tr_editing *editing = &session->editing;
    tr_assets *edited = &editing->waiting;
    const tr_director *director = &session->director;
    if (director->change.pending) return;
    tr_error trouble = {""};
    if (!edited->game->hand_over && edited->data_hash == session->assets.data_hash &&
        director->art.prefabs == session->assets.prefabs) {
        revise_in_place(session, edited);
    } else if (!restart(session, edited, &trouble)) {
        show(&session->seat, &trouble);
        return;
    }
    tr_assets_close(edited);
    session->assets.content->edition = director->art.content->edition = ++editing->reloads;
    session->seat.trouble.text[0] = 0;
    session->seat.ever_laid_out = false;
    end_recording(session);
}

static void take_up(tr_session *session, bool changed) {
    tr_assets *edited = &session->editing.waiting;
    if (changed) {
        tr_error error;
        tr_assets_close(edited);
        if (!tr_assets_load_again(edited, &session->assets, &error)) {
            tr_assets_close(edited);
            show(&session->seat, &error);
        }
    }
    if (edited->game) offer(session);
}

void tr_editing_check(tr_session *session) {
    take_up(session, tr_watch_poll(session->editing.watch));
}

void tr_editing_check_at(tr_session *session, double seconds) {
    tr_editing *editing = &session->editing;
    if (tr_watch_poll(editing->watch)) {
        if (!editing->stirred) editing->first_at = seconds;
        editing->last_at = seconds;
        editing->stirred = true;
    }
    const bool due = editing->stirred && (seconds - editing->last_at >= STILL_SECONDS ||
                                          seconds - editing->first_at >= BUSY_SECONDS);
    editing->stirred &= !due;
    take_up(session, due);
}
