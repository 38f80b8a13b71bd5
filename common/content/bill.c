#include "common/content/bill.h"

#include <stdio.h>
#include <string.h>

#include "common/content/catalog.h"

int64_t part_cost(const Part *part) {
    return (int64_t)ceil(fmin(part->price, 1e13) - 1e-6);
}

/* Anyone may give a custom part any id, so what it is worth counts too. */
int64_t part_kind(const Part *part) {
    char key[2 * CONTENT_ID_SIZE];
    if (part->recipe) {
        snprintf(key, sizeof key, "%s/%.0f/%.0f", part->id, (double)part_cost(part),
                 part->mass.mass);
    } else {
        snprintf(key, sizeof key, "%s", part->id);
    }
    return (int64_t)(hash_bytes(key, strlen(key)) >> 16);
}

PartsBill bill_for_parts(const PlacedPart *parts, size_t count, PartCount *stock, size_t kinds) {
    PartsBill bill = {0};
    for (size_t i = 0; i < count; i++) {
        int64_t kind = part_kind(parts[i].part);
        size_t at = 0;
        while (at < kinds && (stock[at].kind != kind || stock[at].count <= 0)) {
            at++;
        }
        if (at < kinds) {
            stock[at].count--;
            bill.reused++;
        } else {
            bill.credits += part_cost(parts[i].part);
            bill.bought++;
        }
    }
    return bill;
}
