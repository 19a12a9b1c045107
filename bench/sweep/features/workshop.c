#include "sweep/features/workshop.h"

#include <stdlib.h>
#include <string.h>
#include <troupe/world.h>

void *workshop_need(const workshop *shop, void *made) {
    bench_insist(made, &shop->error);
    return made;
}

void workshop_open(workshop *shop) {
    *shop = (workshop){.folder = P_tmpdir "/troupe-sweep-XXXXXX",
                       .error = {"cannot write in " P_tmpdir}};
    workshop_need(shop, mkdtemp(shop->folder));
    const tr_game_def game = {.folders = {"common", "rpg"}};
    shop->art = workshop_need(shop, tr_loading_open(&game, "content", &shop->error));
}

void workshop_path(const workshop *shop, const char *name, char path[static 96]) {
    snprintf(path, 96, "%s/%s", shop->folder, name);
}

void workshop_close(workshop *shop) {
    static const char *const names[] = {"map", "campaign.yaml", ""};
    char path[96];
    for (size_t i = 0; i < TR_COUNT(names); i++) {
        workshop_path(shop, names[i], path);
        remove(path);
    }
    tr_loading_close(shop->art);
}

FILE *workshop_create(const workshop *shop, const char *name) {
    char path[96];
    workshop_path(shop, name, path);
    return workshop_need(shop, fopen(path, "w"));
}

tr_world *workshop_world(const workshop *shop) {
    return tr_world_create(&(tr_world_def){.prefabs = shop->art->prefabs});
}

void write_each(FILE *out, uint32_t count, const char *text) {
    for (uint32_t i = 0; i < count; i++)
        for (const char *c = text; *c; c++)
            *c == '@' || *c == '&' ? fprintf(out, "%u", i + (*c == '&')) : fputc(*c, out);
}
