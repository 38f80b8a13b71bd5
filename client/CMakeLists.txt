driftyard_layer(client_net client/net)
target_link_libraries(client_net PUBLIC protocol)

driftyard_layer(bot client/bot)
target_link_libraries(bot PUBLIC client_net)

driftyard_program(driftyard-bot bot/main.c)
target_link_libraries(driftyard-bot PRIVATE bot)

pkg_check_modules(LIBEDIT REQUIRED IMPORTED_TARGET libedit)
driftyard_layer(admin_client client/admin)
target_link_libraries(admin_client PUBLIC client_net PRIVATE PkgConfig::LIBEDIT)

driftyard_program(driftyard-admin admin/main.c)
target_link_libraries(driftyard-admin PRIVATE admin_client)

if(DRIFTYARD_CLIENT)
    include(graphical.cmake)
endif()
