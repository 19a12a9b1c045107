// Loads and checks a campaign: a folder of YAML files and maps. docs/campaigns.md has the format.
#ifndef TROUPE_RPG_LOAD_H
#define TROUPE_RPG_LOAD_H

#include <troupe/input.h>
#include <troupe/rpg/campaign.h>
#include <troupe/sound.h>

TR_API_BEGIN

typedef struct tr_campaign_def {
    // As a game's tr_loading has them, with the folders "common" and "rpg" loaded. The campaign
    // lays its own art over them, so they serve one campaign, and must outlive it.
    tr_content *content;
    tr_prefabs *prefabs;
    tr_bank *sounds;

    const char *folder;             // the campaign's; or else
    const char *map;                // a Tiled file to walk, with the built-in records alone
    const tr_extension *extensions; // must outlive the campaign
    size_t extension_count;
    bool unproven; // leaves out the proof that its quests and endings can be reached

    // Optional. It is given each fault, as "file:line: cause; remedy", in sorted order.
    void (*on_fault)(const char *fault, void *user);
    void *user;

    // Optional: the game's. A text's {key:CONTROL} must then name one of them.
    const tr_control_def *controls;
    size_t control_count;
} tr_campaign_def;

// Returns NULL if there is any fault. The error gives the first, and the number of the rest.
tr_campaign *tr_campaign_load(const tr_campaign_def *def, tr_error *error);
void tr_campaign_free(tr_campaign *campaign); // NULL is harmless

// The JSON Schema of a campaign's files, and the tables of their keys in Markdown. Release each
// with free.
char *tr_campaign_schema(const tr_extension *extensions, size_t extension_count);
char *tr_campaign_reference(void);

TR_API_END
#endif
