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
driftyard_unit_tests(protocol protocol)
driftyard_unit_tests(server_net server_net)
driftyard_unit_tests(client_net client_net)
