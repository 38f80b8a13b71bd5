driftyard_layer(client_net client/net)
target_link_libraries(client_net PUBLIC protocol)

driftyard_layer(bot client/bot)
target_link_libraries(bot PUBLIC client_net)

driftyard_program(driftyard-bot bot/main.c)
target_link_libraries(driftyard-bot PRIVATE bot)

if(DRIFTYARD_CLIENT)
    include(graphical.cmake)
endif()
