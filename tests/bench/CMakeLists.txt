driftyard_layer(bench tests/bench)
target_link_libraries(bench PUBLIC host client_net)

driftyard_program(driftyard-bench main.c)
target_link_libraries(driftyard-bench PRIVATE bench)
