file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/driftyard")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/base" "${PROJECT_BINARY_DIR}/share/driftyard/base"
     SYMBOLIC)
install(DIRECTORY base DESTINATION share/driftyard)

driftyard_program(driftyard-tool pipeline/main.c pipeline/check.c pipeline/items.c pipeline/ship.c pipeline/equipment.c pipeline/performance.c)
driftyard_expose(driftyard-tool PRIVATE assets/pipeline)
target_link_libraries(driftyard-tool PRIVATE world presentation)

# Only the tool links Assimp, and a server's machine need not have it.
pkg_check_modules(IMPORT_LIBRARIES QUIET IMPORTED_TARGET assimp stb)
if(IMPORT_LIBRARIES_FOUND)
    driftyard_sources(driftyard-tool assets/pipeline/import)
    target_link_libraries(driftyard-tool PRIVATE PkgConfig::IMPORT_LIBRARIES)
else()
    message(STATUS "Leaving out driftyard-tool import, which needs Assimp and stb")
    target_sources(driftyard-tool PRIVATE pipeline/no_import.c)
endif()
