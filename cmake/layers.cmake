# The build tree is laid out like an installed one (bin/, lib/driftyard/, share/driftyard/), so
# that programs find their files relative to themselves in both.

# Lets TARGET and what links to it include "FOLDER/name.h", and nothing else of the tree: each
# layer's include root holds only links to its own folders, so a wrong include fails to build.
function(driftyard_expose target scope)
    set(root "${PROJECT_BINARY_DIR}/include/${target}")
    foreach(folder ${ARGN})
        get_filename_component(parent "${root}/${folder}" DIRECTORY)
        file(MAKE_DIRECTORY "${parent}")
        file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${root}/${folder}" SYMBOLIC)
    endforeach()
    target_include_directories(${target} ${scope} "${root}")
endfunction()

# Adds to TARGET every C file below the given folders, but for programs' main.c.
function(driftyard_sources target)
    foreach(folder ${ARGN})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.c")
        list(FILTER sources EXCLUDE REGEX "/main\\.c$")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    target_compile_options(${target} PRIVATE ${DRIFTYARD_STRICT_WARNINGS})
endfunction()

# A static library made of the given folders, named from the project's root.
function(driftyard_layer target)
    add_library(${target} STATIC)
    driftyard_sources(${target} ${ARGN})
    driftyard_expose(${target} PUBLIC ${ARGN})
endfunction()

# A program in bin/, made of the given source files. install.cmake says which are installed.
function(driftyard_program target)
    add_executable(${target} ${ARGN})
    target_compile_options(${target} PRIVATE ${DRIFTYARD_STRICT_WARNINGS})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()
