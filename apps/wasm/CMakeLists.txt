add_executable(module call.c data.c friends.c game.c jobs.c library.c rooms.c screens.c)
# wasi-libc's usual printf complains of a long double on stderr, and so would import files.
target_link_libraries(module PRIVATE engine c-printscan-long-double)
set_target_properties(module PROPERTIES OUTPUT_NAME engine SUFFIX .wasm
                                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# With the stack first, an overflow traps instead of corrupting data. The last -O0 keeps clang from
# running wasm-opt in its own way.
target_link_options(module PRIVATE -mexec-model=reactor -flto LINKER:--lto-O1
                    LINKER:--strip-all,--stack-first,-z,stack-size=1048576 -O0)

find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET module POST_BUILD
  COMMAND ${WASM_OPT} -Oz --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
          --enable-simd $<TARGET_FILE:module> -o $<TARGET_FILE:module>
  VERBATIM)
