# Every build of the tests compiles these, so that they are type-checked and linted. Only one with
# DRIFTYARD_FUZZ links them; tests/fuzz/run makes that.
add_library(fuzz_support OBJECT fuzz.c mutate.c script.c)
target_link_libraries(fuzz_support PUBLIC protocol)

add_library(fuzz_game OBJECT game.c)
target_link_libraries(fuzz_game PUBLIC server_net client_net)
target_compile_definitions(fuzz_game PRIVATE
                           SKIRMISH_PACK="${PROJECT_SOURCE_DIR}/tests/data/skirmish-pack")

add_library(fuzz_stand_in OBJECT stand_in.c)
target_link_libraries(fuzz_stand_in PUBLIC protocol)
foreach(function platform_now thread_start thread_join address_parse)
    target_link_options(fuzz_stand_in INTERFACE LINKER:--wrap=${function})
endforeach()

function(driftyard_fuzzer name)
    if(DRIFTYARD_FUZZ)
        add_executable(fuzz-${name} fuzz_${name}.c)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
        # The game module calls into libFuzzer.
        set_target_properties(fuzz-${name} PROPERTIES ENABLE_EXPORTS ON
                              RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    else()
        add_library(fuzz-${name} OBJECT fuzz_${name}.c)
    endif()
    target_link_libraries(fuzz-${name} PRIVATE fuzz_support ${ARGN})
endfunction()

driftyard_fuzzer(server fuzz_stand_in fuzz_game server_admin)
driftyard_fuzzer(client fuzz_stand_in fuzz_game)
driftyard_fuzzer(fetch fuzz_stand_in client_net)
driftyard_fuzzer(snapshot)
driftyard_fuzzer(content)
driftyard_fuzzer(recording replay)

add_library(fuzz_universe OBJECT universe.c)
target_link_libraries(fuzz_universe PUBLIC world game_objects)
driftyard_fuzzer(save fuzz_universe game_objects store)
driftyard_fuzzer(career fuzz_universe game_objects)

# It also draws the effects that it reads. A fuzzing build lacks the client, so it takes that file.
driftyard_fuzzer(presentation presentation)
driftyard_expose(fuzz-presentation PRIVATE client)
if(DRIFTYARD_FUZZ)
    target_sources(fuzz-presentation PRIVATE "${PROJECT_SOURCE_DIR}/client/scene/effect.c")
endif()
