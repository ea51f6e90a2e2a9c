add_executable(bench main.c harness.c crossways.c squares.c survey.c alphabeta.c scaling.c chances.c ranking.c
                     switching.c four.c four_plain.c gomoku.c ../tests/literal/crossways.c ../tests/literal/minimax.c)
target_include_directories(bench PRIVATE ../tests)
target_compile_definitions(bench PRIVATE _GNU_SOURCE PROGRAM="$<TARGET_FILE:crisscross>")
target_link_libraries(bench PRIVATE engine)
add_dependencies(bench crisscross)

add_executable(bench_live live.c live_client.c rooms.c harness.c)
target_compile_definitions(bench_live PRIVATE PROGRAM="$<TARGET_FILE:crisscross>"
                                              SCRATCH="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(bench_live PRIVATE engine server_dependencies)
add_dependencies(bench_live crisscross)
add_dependencies(bench bench_live)
