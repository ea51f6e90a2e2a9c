add_executable(engine_wasm exports.c jobs.c keeping.c playing.c)
set_target_properties(engine_wasm PROPERTIES OUTPUT_NAME engine SUFFIX .wasm
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(engine_wasm PRIVATE engine)
target_compile_options(engine_wasm PRIVATE -Oz)
# With the stack first, an overflow traps instead of corrupting data. The last -O0 keeps clang from
# running whatever wasm-opt happens to be on PATH.
target_link_options(engine_wasm PRIVATE -mexec-model=reactor
                    LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576 -O0)
