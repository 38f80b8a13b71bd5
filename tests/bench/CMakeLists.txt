driftyard_layer(bench tests/bench)
target_link_libraries(bench PUBLIC protocol)

driftyard_program(driftyard-bench main.c)
target_link_libraries(driftyard-bench PRIVATE bench)
