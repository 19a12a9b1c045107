// The checks that span records.
#include "rpg/campaign/loader.h"

#include <troupe/rpg/saga.h>

static void check_limit(tr_loader *loader, tr_section section, size_t most) {
    if (loader->written[section].count <= most) return;
    const tr_entry *entry = tr_record_at(loader->campaign, section, most);
    tr_loader_fault(loader, entry->origin,
                    "with the built-in ones there are more than %zu %s; remove some", most,
                    tr_sections[section]->key);
}

static tr_origin origin_in(const tr_written *written, const char *key) {
    const tr_yaml *value = tr_yaml_get(written->yaml, key);
    return (tr_origin){written->file, (value ? value : written->yaml)->line};
}

static tr_origin origin_in_sheet(const tr_loader *loader, tr_sheet sheet, const char *key) {
    const tr_written *layers = loader->sheets[sheet];
    return origin_in(&layers[layers[1].yaml && tr_yaml_get(layers[1].yaml, key)], key);
}

static void check_attack(tr_loader *loader, const tr_skill_def *skill, tr_origin origin) {
    if (skill && skill->kind == TR_SKILL_PASSIVE)
        tr_loader_fault(loader, origin,
                        "'%s' is passive, and cannot be an attack; name another skill",
                        skill->entry.id);
}

static void check_attacks(tr_loader *loader) {
    const tr_campaign *campaign = loader->campaign;
    check_attack(loader, campaign->hero.attack, origin_in_sheet(loader, TR_HERO_SHEET, "attack"));
    TR_EACH (item, campaign->items)
        check_attack(loader, item->attack,
                     origin_in(&loader->written[TR_ITEM_DEFS].items[item->entry.index], "attack"));
}

static void check_experience(tr_loader *loader) {
    const tr_rules *rules = &loader->campaign->rules;
    for (int level = 1; rules->experience.text && level < rules->max_level && level <= TR_TOP_LEVEL;
         level++) {
        if (tr_formula_value(&rules->experience, &(tr_scope){.level = level}) >= 1) continue;
        tr_loader_fault(loader, origin_in_sheet(loader, TR_RULES_SHEET, "experience"),
                        "level %d needs no experience to go on from; make the formula 1 or more",
                        level);
        return;
    }
}

static bool has_usable_stats(const tr_loader *loader) {
    const tr_campaign *campaign = loader->campaign;
    return tr_all_sound(loader, TR_STATS) && campaign->stats.count <= TR_MAX_STATS &&
           campaign->stats_in_order.count == campaign->stats.count;
}

static bool check_health(tr_loader *loader, int level, tr_bonuses own, tr_origin origin) {
    const tr_formula *formula = &loader->campaign->stats.items[TR_MAX_HEALTH].formula;
    TR_EACH (stat, own)
        if (stat->stat->entry.index == TR_MAX_HEALTH) formula = &stat->amount;
    const tr_stats stats = tr_stats_from(loader->campaign, level, own, &(tr_bonus_sum){0});
    return tr_formula_value(formula, &(tr_scope){&stats, .level = level}) > 0 ||
           tr_loader_fault(loader, origin, "'max_health' comes to 0 or less at level %d; raise it",
                           level);
}

void tr_check_records(tr_loader *loader) {
    const tr_campaign *campaign = loader->campaign;
    check_limit(loader, TR_STATS, TR_MAX_STATS);
    check_limit(loader, TR_SLOTS, TR_MAX_SLOTS);
    check_attacks(loader);
    check_experience(loader);
    if (!has_usable_stats(loader) ||
        !check_health(loader, 1, (tr_bonuses){0},
                      campaign->stats.items[TR_MAX_HEALTH].entry.origin))
        return;
    TR_EACH (enemy, campaign->enemies) {
        const tr_written *written = &loader->written[TR_ENEMIES].items[enemy->entry.index];
        if (written->sound)
            check_health(loader, enemy->level ? enemy->level : 1, enemy->stats,
                         origin_in(written, "stats"));
    }
}
