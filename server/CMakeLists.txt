pkg_check_modules(ODE REQUIRED IMPORTED_TARGET ode)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(HTTP_SERVER REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(CURL REQUIRED IMPORTED_TARGET libcurl)

add_library(sdk INTERFACE)
driftyard_expose(sdk INTERFACE server/sdk)
target_link_libraries(sdk INTERFACE common)

driftyard_layer(physics server/physics)
target_link_libraries(physics PUBLIC common PRIVATE PkgConfig::ODE)
# Neither changes a result. Loops that hold a choice may use vector instructions; a lone Vec3 does
# not, since loading two numbers that were stored apart stalls the processor.
target_compile_options(physics PRIVATE -fno-trapping-math -fno-tree-slp-vectorize)

driftyard_layer(world server/world)
target_link_libraries(world PUBLIC sdk protocol PRIVATE physics)
add_dependencies(world game)

pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/common/*.[ch]" sdk/*.h physics/*.[ch] world/*.[ch])
set(engine_stamp "${PROJECT_BINARY_DIR}/include/replay/engine_stamp.h")
add_custom_command(
    OUTPUT "${engine_stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${engine_stamp}" "-DSOURCES=${engine_sources}"
            "-DTOOLS=${CMAKE_C_COMPILER_VERSION} ${CMAKE_SYSTEM_PROCESSOR} ${ODE_VERSION}"
            -P "${PROJECT_SOURCE_DIR}/cmake/engine_stamp.cmake"
    DEPENDS ${engine_sources}
    VERBATIM)

driftyard_layer(replay server/replay)
target_sources(replay PRIVATE "${engine_stamp}")
target_link_libraries(replay PUBLIC world PRIVATE PkgConfig::ZLIB)

driftyard_layer(server_net server/net)
target_link_libraries(server_net PUBLIC world)

driftyard_layer(store server/store)
target_link_libraries(store PUBLIC world PRIVATE PkgConfig::SQLITE)

driftyard_layer(host server/host)
target_link_libraries(host PUBLIC server_net store replay PRIVATE presentation)

driftyard_layer(offline server/offline)
target_link_libraries(offline PUBLIC host)

driftyard_layer(server_admin server/admin)
target_link_libraries(server_admin PUBLIC host)

# The client links this, and so sees one header of the server.
driftyard_layer(embedded_server server/embed)
target_link_libraries(embedded_server PUBLIC protocol PRIVATE server_admin)

driftyard_layer(ops server/ops)
target_link_libraries(ops PUBLIC server_admin offline
                      PRIVATE PkgConfig::HTTP_SERVER PkgConfig::CURL)

driftyard_program(driftyard-server ops/main.c)
target_link_libraries(driftyard-server PRIVATE ops)

# The universe's unit tests link these objects, to call the model directly.
add_library(game_objects OBJECT)
driftyard_sources(game_objects server/game)
driftyard_expose(game_objects PUBLIC server/game)
target_link_libraries(game_objects PUBLIC sdk)

add_library(game MODULE)
target_link_libraries(game PRIVATE game_objects)
if(NOT DRIFTYARD_SANITIZE AND NOT DRIFTYARD_FUZZ)
    target_link_options(game PRIVATE LINKER:--no-undefined)
endif()
set_target_properties(game PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/driftyard")
install(TARGETS game LIBRARY DESTINATION lib/driftyard)
