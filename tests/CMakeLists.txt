find_library(cmocka_library cmocka REQUIRED)
add_compile_definitions(_GNU_SOURCE)
# cmocka's assertion macros convert signed values freely, and the formatter splits long strings.
add_compile_options(-Wno-sign-conversion -Wno-string-concatenation)

add_library(test_support OBJECT c/support.c c/device.c c/dialog.c c/model.c literal/crossways.c
                                literal/four.c literal/minimax.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC DATA_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/data"
                                               PROGRAM="$<TARGET_FILE:crisscross>")
target_link_libraries(test_support PUBLIC engine ${cmocka_library})

file(GLOB test_sources CONFIGURE_DEPENDS c/*_test.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support engine)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# What links this has one more game, which is slow and unsolved.
add_library(slow_game OBJECT c/slow_game.c)
target_link_libraries(slow_game PUBLIC engine)
target_link_options(slow_game INTERFACE LINKER:--wrap=game_at)
add_executable(slow_program $<TARGET_OBJECTS:crisscross>)
target_link_libraries(slow_program PRIVATE slow_game engine server cli_dependencies -pthread)
target_link_libraries(conformance_test PRIVATE slow_game)
target_link_libraries(slow_game_test PRIVATE slow_game)
target_compile_definitions(slow_game_test PRIVATE SLOW_PROGRAM="$<TARGET_FILE:slow_program>")
add_dependencies(slow_game_test slow_program)

target_sources(live_model_test PRIVATE c/network.c)
target_link_libraries(live_model_test PRIVATE server)
target_link_options(memory_test PRIVATE LINKER:--wrap=calloc,--wrap=realloc)

add_executable(selfplay ../examples/selfplay.c)
target_link_libraries(selfplay PRIVATE static)
add_test(NAME example COMMAND selfplay)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "Result: (red|blue)\n$")

add_library(fuzz_support OBJECT fuzz/fuzz.c ../apps/cli/gtp.c ../apps/cli/gomocup.c)
target_link_libraries(fuzz_support PRIVATE engine)
set_target_properties(fuzz_support PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # lint those once

# These only replay the corpus, unless scripts/fuzz has built them with coverage.
foreach(parser typed record link board gtp gomocup stored live)
  add_executable(fuzz_${parser} fuzz/${parser}.c)
  target_link_libraries(fuzz_${parser} PRIVATE fuzz_support engine)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz_${parser}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run $<TARGET_FILE:fuzz_${parser}>)
endforeach()
target_link_libraries(fuzz_live PRIVATE server)

# The longest start first, so that none is left running alone at the end.
set_tests_properties(identity_test inarow_figures_test PROPERTIES COST 1)
