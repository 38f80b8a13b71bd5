#include "common/content/outfit.h"

#include "common/text.h"

Outfit outfit_of(const Design *design) {
    Outfit outfit = {0};
    for (size_t i = 0; i < design->part_count; i++) {
        const Part *part = design->parts[i].part;
        if (!design->parts[i].lost) {
            outfit.watts += part->reactor;
            outfit.shield_points += part->shield.points;
            outfit.shield_joules += part->shield.points * part->shield.energy;
            outfit.stock[part->magazine.stock] += part->magazine.count;
        }
    }
    for (size_t i = 0; i < design->gun_count; i++) {
        outfit.beams += design->guns[i].kind == GUN_BEAM;
        outfit.turrets += design->guns[i].turret.turns;
    }
    return outfit;
}

bool outfit_feeds(const Part *part, const Gun *gun) {
    return gun->ammunition[0] && text_equal(part->magazine.ammunition, gun->ammunition);
}

int64_t outfit_rounds(const Design *design, const Gun *gun) {
    int64_t rounds = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        const Part *part = design->parts[i].part;
        rounds += !design->parts[i].lost && outfit_feeds(part, gun) ? part->magazine.count : 0;
    }
    return rounds;
}

double outfit_even_watts(const Outfit *outfit) {
    return outfit->watts / 3;
}
