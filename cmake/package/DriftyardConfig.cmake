# The SDK, for find_package(Driftyard). It finds its files from where it lies, so it can be moved.

if(NOT TARGET Driftyard::sdk)
    get_filename_component(_driftyard_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(Driftyard::sdk STATIC IMPORTED)
    set_target_properties(Driftyard::sdk PROPERTIES
        IMPORTED_LOCATION "${_driftyard_prefix}/lib/driftyard/libsdk.a"
        INTERFACE_INCLUDE_DIRECTORIES "${_driftyard_prefix}/include/driftyard"
        INTERFACE_COMPILE_FEATURES c_std_11
        # A fused multiply-add rounds differently, so a replay would depend on the processor.
        INTERFACE_COMPILE_OPTIONS -ffp-contract=off
        INTERFACE_LINK_LIBRARIES m)
    unset(_driftyard_prefix)
endif()

# Makes NAME.so of the given sources.
function(driftyard_module name)
    add_library(${name} MODULE ${ARGN})
    set_target_properties(${name} PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden)
    target_link_libraries(${name} PRIVATE Driftyard::sdk)
    target_compile_options(${name} PRIVATE -Wall)
    if(NOT CMAKE_BUILD_TYPE)
        target_compile_options(${name} PRIVATE -O2 -g)
    endif()
    # So that a call to what the SDK lacks fails here, and not when a server loads it.
    if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
        target_link_options(${name} PRIVATE LINKER:--no-undefined)
    endif()
endfunction()
