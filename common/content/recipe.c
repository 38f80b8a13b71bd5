#include "common/content/recipe.h"

#include "common/content/shaping.h"
#include "common/text.h"
#include "common/text_buffer.h"

const char *const PART_KIND_NAMES[PART_KINDS + 1] = {"hull",    "armour", "engine", "thruster",
                                                     "reactor", "hold",   "gun"};
const char *const PART_FORM_NAMES[PART_FORMS + 1] = {"box", "wedge", "taper", "cylinder", "cone"};

static bool read_material(const Catalog *catalog, const Node *name, PartRecipe *recipe,
                          Error *error) {
    Shelf shelf = catalog->material_files;
    const char *id = catalog->rules->stand_in_id;
    if (name) {
        const ContentItem *file = shelf_resolve(shelf, name, "material", error);
        if (!file) {
            return false;
        }
        if (!catalog->materials[file - shelf.items].offered) {
            return node_fail(name, error, "the workshop does not offer '%s'; try '%s'", file->id,
                             id);
        }
        id = file->id;
    }
    text_copy_printable(recipe->material, sizeof recipe->material, id);
    return true;
}

bool part_recipe_read(const Catalog *catalog, const Node *map, PartRecipe *recipe, Error *error) {
    static const char *const keys[] = {"name", "description", "maker",    "kind", "shape",
                                       "size", "tip",         "material", "wall", NULL};
    const Rules *rules = catalog->rules;
    *recipe = (PartRecipe){.tip = 0.5, .wall = fmax(0.01, rules->thinnest_wall)};
    int kind = KIND_HULL;
    int form = FORM_BOX;
    double size[3] = {0};
    bool ok = node_expect_map(map, keys, error) && node_require(map, "kind", error) &&
              node_require(map, "size", error) &&
              node_text(node_find(map, "name"), recipe->name, sizeof recipe->name, error) &&
              node_text(node_find(map, "description"), recipe->description,
                        sizeof recipe->description, error) &&
              node_text(node_find(map, "maker"), recipe->maker, sizeof recipe->maker, error) &&
              node_choice(node_find(map, "kind"), PART_KIND_NAMES, &kind, error) &&
              node_choice(node_find(map, "shape"), PART_FORM_NAMES, &form, error) &&
              node_numbers(node_find(map, "size"), 3, RECIPE_GRID, rules->largest, size, error) &&
              node_number(node_find(map, "tip"), RECIPE_LEAST_TIP, 1, &recipe->tip, error) &&
              node_number(node_find(map, "wall"), rules->thinnest_wall, RECIPE_THICKEST_WALL,
                          &recipe->wall, error) &&
              read_material(catalog, node_find(map, "material"), recipe, error);
    recipe->kind = (PartKind)kind;
    recipe->form = (PartForm)form;
    recipe->size = vec3_of(size[0], size[1], size[2]);
    return ok;
}

static void write_label(TextBuffer *text, const char *key, const char *words) {
    if (words[0]) {
        text_append(text, "%s: ", key);
        text_append_quoted(text, words);
        text_append(text, "\n");
    }
}

char *part_recipe_write(const PartRecipe *recipe) {
    TextBuffer text = {0};
    write_label(&text, "name", recipe->name);
    write_label(&text, "description", recipe->description);
    write_label(&text, "maker", recipe->maker);
    text_append(&text, "kind: %s\nshape: %s\nsize: [%g, %g, %g]\n", PART_KIND_NAMES[recipe->kind],
                PART_FORM_NAMES[recipe->form], recipe->size.x, recipe->size.y, recipe->size.z);
    if (form_narrows(recipe->form)) {
        text_append(&text, "tip: %g\n", recipe->tip);
    }
    write_label(&text, "material", recipe->material);
    text_append(&text, "wall: %g\n", recipe->wall);
    return text.items;
}
