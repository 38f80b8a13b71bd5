pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Makes a test program of each test_*.c in unit/FOLDER, linked with the folder's other C files and
# the given layers. Tests run in this folder, so they find their files under data/.
function(driftyard_unit_tests folder)
    file(GLOB tests CONFIGURE_DEPENDS "unit/${folder}/test_*.c")
    file(GLOB helpers CONFIGURE_DEPENDS "unit/${folder}/*.c")
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*\\.c$")
    add_library(${folder}_test_support OBJECT unit/testing.c ${helpers})
    target_include_directories(${folder}_test_support PUBLIC unit)
    target_link_libraries(${folder}_test_support PUBLIC PkgConfig::CMOCKA ${ARGN})
    foreach(source ${tests})
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE ${folder}_test_support)
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    endforeach()
endfunction()

driftyard_unit_tests(common common)

if(DRIFTYARD_CLIENT)
    driftyard_unit_tests(client client_game client_speakers)
    # This one plays through the real input service, with SDL's virtual devices.
    pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
    target_link_libraries(test_devices PRIVATE client_desktop PkgConfig::SDL)
endif()
driftyard_unit_tests(physics physics)
driftyard_unit_tests(world world)
add_library(linked_game STATIC)
target_link_libraries(linked_game PUBLIC game_objects)
driftyard_unit_tests(universe world store linked_game)
driftyard_unit_tests(replay replay)
driftyard_unit_tests(ops ops)
driftyard_unit_tests(protocol protocol)
driftyard_unit_tests(server_net server_net)
driftyard_unit_tests(server_admin server_admin)
driftyard_unit_tests(client_net client_net)
driftyard_unit_tests(watching client_net embedded_server host)
driftyard_unit_tests(live host)

# The example mod, with only the SDK's headers. tests/e2e builds it as a modder would.
file(GLOB example_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/example-mod/src/*.c")
add_library(capture-the-flag MODULE ${example_sources})
target_include_directories(capture-the-flag PRIVATE "${PROJECT_BINARY_DIR}/include/driftyard")
target_link_libraries(capture-the-flag PRIVATE sdk_library m)
set_target_properties(capture-the-flag PROPERTIES PREFIX "")
driftyard_unit_tests(example world)
target_compile_definitions(test_example_mod PRIVATE EXAMPLE_MODULE="$<TARGET_FILE:capture-the-flag>")
add_dependencies(test_example_mod capture-the-flag)

# The end-to-end tests build these themselves. This is for the warnings and the linters.
add_library(sample_modules OBJECT data/modules/hop.c data/modules/marker.c data/modules/tally.c)
target_include_directories(sample_modules PRIVATE "${PROJECT_BINARY_DIR}/include/driftyard")

add_executable(test_sdk_headers unit/world/test_sdk_layout.c)
target_include_directories(test_sdk_headers PRIVATE unit "${PROJECT_BINARY_DIR}/include/driftyard")
target_link_libraries(test_sdk_headers PRIVATE PkgConfig::CMOCKA)
add_test(NAME test_sdk_headers COMMAND test_sdk_headers)
