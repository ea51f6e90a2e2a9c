add_executable(engine_wasm exports.c format.c jobs.c keeping.c playing.c showing.c)
set_target_properties(engine_wasm PROPERTIES OUTPUT_NAME engine SUFFIX .wasm
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(engine_wasm PRIVATE engine)
target_compile_options(engine_wasm PRIVATE -Oz -flto)
# With the stack first, an overflow traps instead of corrupting data. The last -O0 keeps clang from
# running wasm-opt in its own way.
target_link_options(engine_wasm PRIVATE -mexec-model=reactor -flto LINKER:--lto-O1
                    LINKER:--strip-all,--stack-first,-z,stack-size=1048576 -O0)
find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET engine_wasm POST_BUILD
  COMMAND ${WASM_OPT} -Oz --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
          --one-caller-inline-max-function-size 0 $<TARGET_FILE:engine_wasm> -o $<TARGET_FILE:engine_wasm>
  VERBATIM)
