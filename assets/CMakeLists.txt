file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/driftyard")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/base" "${PROJECT_BINARY_DIR}/share/driftyard/base"
     SYMBOLIC)
install(DIRECTORY base DESTINATION share/driftyard)

driftyard_program(driftyard-tool pipeline/main.c pipeline/check.c pipeline/ship.c pipeline/equipment.c pipeline/performance.c)
driftyard_expose(driftyard-tool PRIVATE assets/pipeline)
target_link_libraries(driftyard-tool PRIVATE world)
