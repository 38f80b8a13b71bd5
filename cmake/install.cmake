# What is installed besides the game module, its content and the SDK, which are all of the component
# `common`. The others are `client`, `server` and `bench`.

set(desktop "${PROJECT_SOURCE_DIR}/deploy/desktop")
set(built_share "${PROJECT_BINARY_DIR}/share")
file(GLOB page_makers "${desktop}/make-pages" "${desktop}/*.awk" "${desktop}/*.bash" "${desktop}/*.man")
add_custom_target(pages ALL)

# Installs each program with its manual page and completions.
function(driftyard_install component)
    install(TARGETS ${ARGN} RUNTIME DESTINATION bin COMPONENT ${component})
    # Pages are made by running the program, which a checked or foreign build may not allow.
    if(DRIFTYARD_SANITIZE OR DRIFTYARD_FUZZ OR CMAKE_CROSSCOMPILING)
        return()
    endif()
    foreach(program ${ARGN})
        set(pages man/man6/${program}.6.gz bash-completion/completions/${program}
                  zsh/site-functions/_${program})
        foreach(page ${pages})
            get_filename_component(folder ${page} DIRECTORY)
            install(FILES "${built_share}/${page}" DESTINATION share/${folder}
                    COMPONENT ${component} OPTIONAL)
        endforeach()
        # Under /usr, Debian's zsh looks here instead.
        install(FILES "${built_share}/zsh/site-functions/_${program}"
                DESTINATION share/zsh/vendor-completions COMPONENT ${component} OPTIONAL)
        list(TRANSFORM pages PREPEND "${built_share}/")
        add_custom_command(
            OUTPUT ${pages}
            COMMAND bash "${desktop}/make-pages" "$<TARGET_FILE:${program}>" "${built_share}"
            DEPENDS ${program} ${page_makers}
            COMMENT "Writing the manual page and completions of ${program}"
            VERBATIM)
        add_custom_target(${program}-pages DEPENDS ${pages})
        add_dependencies(pages ${program}-pages)
    endforeach()
endfunction()

# Installs as DESTINATION the licence of something that is copied into the client, from the first
# of the given packages that this system has.
function(driftyard_install_licence destination)
    foreach(package ${ARGN})
        file(GLOB texts /usr/share/doc/${package}/copyright /usr/share/licenses/${package}/*)
        if(texts)
            list(GET texts 0 text)
            file(READ "${text}" words)
            file(WRITE "${built_share}/${destination}" "${words}")
            get_filename_component(folder ${destination} DIRECTORY)
            install(FILES "${built_share}/${destination}" DESTINATION share/${folder} COMPONENT client)
            return()
        endif()
    endforeach()
    message(WARNING "Found no licence of ${ARGV1}. Add share/${destination} before passing this build on.")
endfunction()

driftyard_install(common driftyard-tool)
install(DIRECTORY docs DESTINATION share/doc/driftyard)
# A container's build is not sent the manual.
install(FILES README.md DESTINATION share/doc/driftyard OPTIONAL)

driftyard_install(server driftyard-server driftyard-admin driftyard-bot)
install(FILES deploy/driftyard.service DESTINATION lib/systemd/system COMPONENT server)

driftyard_install(bench driftyard-bench)

if(DRIFTYARD_CLIENT)
    driftyard_install(client driftyard)
    install(FILES "${desktop}/driftyard.desktop" DESTINATION share/applications COMPONENT client)
    install(FILES "${desktop}/driftyard.svg" DESTINATION share/icons/hicolor/scalable/apps COMPONENT client)
    install(DIRECTORY "${built_share}/icons" DESTINATION share COMPONENT client)
    install(DIRECTORY "${built_share}/driftyard/fonts" DESTINATION share/driftyard COMPONENT client)
    driftyard_install_licence(driftyard/fonts/LICENCE.txt fonts-inter inter-font rsms-inter-fonts)
    driftyard_install_licence(doc/driftyard/licences/cglm.txt libcglm-dev cglm)
    driftyard_install_licence(doc/driftyard/licences/glad.txt python3-glad glad python-glad)
endif()
