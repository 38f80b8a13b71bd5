driftyard_layer(bench tests/bench)
target_link_libraries(bench PUBLIC host client_net)

driftyard_program(driftyard-bench main.c)
target_link_libraries(driftyard-bench PRIVATE bench)

if(DRIFTYARD_CLIENT)
    driftyard_program(driftyard-bench-editing editing/main.c)
    target_link_libraries(driftyard-bench-editing PRIVATE client_game)
endif()
