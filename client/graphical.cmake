# The program driftyard. Its screens are a layer that cannot include SDL, OpenGL or the server.
pkg_check_modules(DESKTOP_LIBRARIES REQUIRED IMPORTED_TARGET sdl2 SDL2_ttf cglm stb)

driftyard_layer(client_game client/app client/audio client/career client/console client/input client/master
                client/scene client/screens client/shipyard client/theatre client/ui)
# It reads the replica's header and links no implementation, so that tests can bring their own.
driftyard_expose(client_game PUBLIC client/net)
target_link_libraries(client_game PUBLIC presentation)

pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
driftyard_layer(client_speakers client/speakers)
target_compile_definitions(client_speakers PRIVATE AL_ALEXT_PROTOTYPES)
target_link_libraries(client_speakers PUBLIC client_game PRIVATE PkgConfig::OPENAL)

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_folder "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
    COMMAND "${GLAD_PROGRAM}" --quiet --reproducible --merge --api gl:core=3.3,gles2=3.0
            --extensions GL_ARB_clip_control,GL_EXT_clip_control
            --out-path "${glad_folder}" c
    VERBATIM)
add_library(glad STATIC "${glad_folder}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")

driftyard_layer(client_desktop client/render client/services)
target_link_libraries(client_desktop
    PUBLIC client_game
    PRIVATE client_net embedded_server glad PkgConfig::DESKTOP_LIBRARIES)

driftyard_program(driftyard "${CMAKE_CURRENT_LIST_DIR}/main.c")
target_link_libraries(driftyard PRIVATE client_desktop client_speakers)

# The frame benchmark, which also draws the scenes that the tests of the picture compare.
driftyard_program(driftyard-frames "${PROJECT_SOURCE_DIR}/tests/frames/main.c")
driftyard_sources(driftyard-frames tests/frames)
driftyard_expose(driftyard-frames PRIVATE tests/frames)
target_link_libraries(driftyard-frames PRIVATE client_desktop client_game client_net glad)

foreach(font Inter-Medium Inter-SemiBold Inter-Light)
    find_file(FONT_${font} NAMES ${font}.otf ${font}.ttf REQUIRED
              PATHS /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts)
    # FreeType goes by a font's bytes, whatever the file is called.
    configure_file("${FONT_${font}}" "${PROJECT_BINARY_DIR}/share/driftyard/fonts/${font}.otf"
                   COPYONLY)
endforeach()
configure_file("${PROJECT_SOURCE_DIR}/deploy/desktop/driftyard.png"
               "${PROJECT_BINARY_DIR}/share/icons/hicolor/128x128/apps/driftyard.png" COPYONLY)
