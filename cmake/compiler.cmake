set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Assertions guard our own mistakes, and stay on in every build.
set(CMAKE_C_FLAGS_RELEASE "-O2")

add_compile_options(
    -Wall -Wextra -Wshadow
    # A fused multiply-add rounds differently, so results would depend on the processor.
    -ffp-contract=off
    -fno-math-errno
    "-ffile-prefix-map=${PROJECT_BINARY_DIR}/=build/"
    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
add_link_options(LINKER:--as-needed)

# For source; tests are spared these.
set(DRIFTYARD_STRICT_WARNINGS -Wconversion -Wmissing-prototypes -Wstrict-prototypes)

if(DRIFTYARD_WERROR)
    add_compile_options(-Werror)
endif()

if(DRIFTYARD_SANITIZE)
    # Lines are all that a report needs, and a Debug build has more.
    string(PREPEND CMAKE_C_FLAGS "-g1 ")
    add_compile_options(-fsanitize=${DRIFTYARD_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${DRIFTYARD_SANITIZE})
endif()

if(DRIFTYARD_FUZZ)
    # Tracing comparisons takes a quarter of the time, and the mutators know the formats already.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

find_package(Threads REQUIRED)
