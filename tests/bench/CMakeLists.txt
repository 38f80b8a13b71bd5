driftyard_layer(bench tests/bench)
target_link_libraries(bench PUBLIC host client_net)

pkg_check_modules(ODE REQUIRED IMPORTED_TARGET ode)
target_link_libraries(bench PRIVATE physics PkgConfig::ODE)

# Bullet is the physics benchmark's peer, and nothing else needs it or C++.
pkg_check_modules(BULLET QUIET IMPORTED_TARGET bullet)
if(BULLET_FOUND AND NOT DRIFTYARD_FUZZ)
    include(CheckLanguage)
    check_language(CXX)
endif()
if(BULLET_FOUND AND CMAKE_CXX_COMPILER)
    enable_language(CXX)
    add_library(bench_bullet STATIC physics/bullet.cpp)
    set_target_properties(bench_bullet PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    # Our headers are C, in which braces may narrow.
    target_compile_options(bench_bullet PRIVATE -Wconversion -Wno-narrowing)
    driftyard_expose(bench_bullet PRIVATE tests/bench)
    target_link_libraries(bench_bullet PRIVATE common PkgConfig::BULLET)
    target_link_libraries(bench PRIVATE bench_bullet)
    target_compile_definitions(bench PRIVATE HAS_BULLET)
endif()

driftyard_program(driftyard-bench main.c)
target_link_libraries(driftyard-bench PRIVATE bench)

if(DRIFTYARD_CLIENT)
    driftyard_program(driftyard-bench-editing editing/main.c)
    target_link_libraries(driftyard-bench-editing PRIVATE client_game)
endif()

# For `players.py --slower`.
add_library(slower_core MODULE slower/main.c)
set_target_properties(slower_core PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
target_link_libraries(slower_core PRIVATE ${CMAKE_DL_LIBS})
