/* The player's ships: a file each in `ships`, under the data folder that each function is given.
 * A ship is known by its file's name, since two may have the same name of their own. */
#pragma once

#include "common/content/blueprint_file.h"
#include "common/platform_files.h"

enum { SHIP_FILE_SIZE = sizeof((FolderEntry){0}).name };

/* The latest to be saved comes first. The caller frees the items. */
FolderEntries own_ships_list(const char *data);
void own_ship_path(const char *data, const char *file, char path[PATH_SIZE]);
/* The file's name, within `path`; NULL unless it is one of the player's ships. */
const char *own_ship_file(const char *data, const char *path);
/* Finds one of that name, whatever its case. */
bool own_ship_find(const char *data, const char *name, char file[SHIP_FILE_SIZE]);

/* Saves the text in a file that is new, named after the ship as nearly as a file can be. */
bool own_ship_add(const char *data, const char *name, const char *text, char file[SHIP_FILE_SIZE],
                  Error *error);
/* With its log. */
bool own_ship_delete(const char *data, const char *file, Error *error);

/* Reads a ship from anywhere. Gives the file's text for the caller to free; NULL on failure. */
char *ship_file_load(const Content *content, const char *path, Blueprint *ship, size_t *size,
                     Error *error);
/* Its name, or words that say that it has none. */
const char *ship_title(const Blueprint *ship);
