# Run as a script. Writes to OUTPUT a header with a digest of TOOLS and of the files in SOURCES, by
# which a recording knows the engine that made it, in whichever program that was.
set(digests "${TOOLS}")
foreach(source ${SOURCES})
    file(SHA256 "${source}" digest)
    string(APPEND digests "${digest}")
endforeach()
string(SHA256 stamp "${digests}")
string(SUBSTRING "${stamp}" 0 8 stamp)
file(WRITE "${OUTPUT}" "#define ENGINE_STAMP \"${stamp}\"\n")
