add_executable(bench main.c timing.c crossways.c squares.c survey.c alphabeta.c scaling.c chances.c
                     ../tests/literal/crossways.c ../tests/literal/minimax.c)
target_include_directories(bench PRIVATE ../tests)
target_compile_definitions(bench PRIVATE _GNU_SOURCE PROGRAM="$<TARGET_FILE:crisscross>")
target_link_libraries(bench PRIVATE engine)
add_dependencies(bench crisscross)
