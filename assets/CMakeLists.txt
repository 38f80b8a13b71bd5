file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/driftyard")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/base" "${PROJECT_BINARY_DIR}/share/driftyard/base"
     SYMBOLIC)
install(DIRECTORY base DESTINATION share/driftyard)

driftyard_program(driftyard-tool pipeline/main.c pipeline/check.c pipeline/items.c pipeline/ship.c pipeline/equipment.c pipeline/performance.c)
driftyard_expose(driftyard-tool PRIVATE assets/pipeline)
target_link_libraries(driftyard-tool PRIVATE world)

# `check`, and a server's reloads, use the client's own readers, which need none of the client's libraries.
set(client_readers
    app/content_check app/yaml_text audio/music_read audio/recipe audio/sounds audio/strike audio/synth
    audio/trigger input/assignment input/axis_shape input/bindings input/hardware input/key_names
    input/keys master/lore scene/effect scene/hulls scene/srgb ui/readouts_read ui/template)
list(TRANSFORM client_readers REPLACE ".+" "${PROJECT_SOURCE_DIR}/client/\\0.c")
add_library(client_check STATIC pipeline/check_client.c ${client_readers})
target_compile_options(client_check PRIVATE ${DRIFTYARD_STRICT_WARNINGS})
driftyard_expose(client_check PRIVATE
                 assets/pipeline client/app client/audio client/input client/master client/scene client/ui)
target_link_libraries(client_check PRIVATE client_net)
target_link_libraries(driftyard-tool PRIVATE client_check)
driftyard_expose(driftyard-server PRIVATE assets/pipeline)
target_link_libraries(driftyard-server PRIVATE client_check)

# Only the tool links Assimp, and a server's machine need not have it.
pkg_check_modules(IMPORT_LIBRARIES QUIET IMPORTED_TARGET assimp stb)
if(IMPORT_LIBRARIES_FOUND)
    driftyard_sources(driftyard-tool assets/pipeline/import)
    target_link_libraries(driftyard-tool PRIVATE PkgConfig::IMPORT_LIBRARIES)
else()
    message(STATUS "Leaving out driftyard-tool import, which needs Assimp and stb")
    target_sources(driftyard-tool PRIVATE pipeline/no_import.c)
endif()
