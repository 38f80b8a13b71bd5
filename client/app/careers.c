#include "client/app/careers.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "common/credits.h"
#include "common/platform_files.h"
#include "common/text.h"

enum { FOLDER_NAME_SIZE = 3 * CAREER_NAME_SIZE };

/* Dots would hide a folder, or climb out of ours. */
static void encode(const char *name, char folder[FOLDER_NAME_SIZE]) {
    size_t used = 0;
    folder[0] = '\0';
    for (size_t i = 0; name[i] && i < CAREER_NAME_SIZE - 1; i++) {
        unsigned char byte = (unsigned char)name[i];
        bool is_plain = byte >= ' ' && !strchr("%./\\:*?\"<>|", byte);
        used += (size_t)snprintf(folder + used, FOLDER_NAME_SIZE - used, is_plain ? "%c" : "%%%02X",
                                 byte);
    }
}

/* False for a folder that no name gives. */
static bool decode(const char *folder, char name[CAREER_NAME_SIZE]) {
    size_t length = 0;
    for (const char *at = folder; *at && length < CAREER_NAME_SIZE - 1; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            name[length++] = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            name[length++] = *at;
        }
    }
    name[length] = '\0';
    char again[FOLDER_NAME_SIZE];
    encode(name, again);
    return text_equal(again, folder) && text_is_printable(name, length);
}

void career_folder(const Services *services, const char *name, char folder[PATH_SIZE]) {
    char encoded[FOLDER_NAME_SIZE];
    encode(name, encoded);
    snprintf(folder, PATH_SIZE, "%s/careers/%s", services->data_folder, encoded);
}

static int compare_careers(const void *left, const void *right) {
    const SavedCareer *a = left;
    const SavedCareer *b = right;
    int order = COMPARE(b->save.saved_at, a->save.saved_at);
    return order ? order : strcmp(a->name, b->name);
}

Careers careers_list(const Services *services) {
    char folder[PATH_SIZE];
    career_folder(services, "", folder);
    FolderEntries entries = platform_list_folders(folder);
    Careers careers = {0};
    for (size_t i = 0; i < entries.count; i++) {
        SavedCareer career;
        if (!decode(entries.items[i].name, career.name)) {
            continue;
        }
        career_folder(services, career.name, folder);
        if (services->saves->glance(services->saves, folder, &career.save)) {
            ARRAY_PUSH(careers, career);
        }
    }
    free(entries.items);
    ARRAY_SORT(careers, compare_careers);
    return careers;
}

bool career_find(const Services *services, const char *name, SavedCareer *found) {
    Careers careers = careers_list(services);
    bool is_found = false;
    for (size_t i = 0; i < careers.count; i++) {
        const char *each = careers.items[i].name;
        if (text_equal(each, name) || (!is_found && strcasecmp(each, name) == 0)) {
            *found = careers.items[i];
            is_found = true;
        }
    }
    free(careers.items);
    return is_found;
}

void career_default_name(const char *scenario, char name[CAREER_NAME_SIZE]) {
    text_copy_printable(name, CAREER_NAME_SIZE, scenario);
    name[0] = (char)toupper((unsigned char)name[0]);
}

void career_describe(const SaveGlance *save, char *text, size_t size) {
    if (save->problem || !save->has_begun) {
        snprintf(text, size, "%s", save->problem ? save->problem : "Not yet begun");
        return;
    }
    snprintf(text, size, "Day %" PRId64 "  ·  %s credits", save->day,
             credits_digits(save->credits).text);
}

void career_describe_age(const SaveGlance *save, char *text, size_t size) {
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"year", 365 * 86400}, {"day", 86400}, {"hour", 3600}, {"minute", 60}};
    double age = (double)time(NULL) - (double)save->saved_at;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        double count = floor(age / units[i].seconds);
        if (count >= 1) {
            snprintf(text, size, "%.0f %s%s ago", count, units[i].name, count > 1 ? "s" : "");
            return;
        }
    }
    snprintf(text, size, "just now");
}
