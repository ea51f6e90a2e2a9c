# The same C is linked twice: whole.wasm, and starter.wasm for the first screen. A function of a file
# that the starter omits becomes an import, at which the page changes to the whole engine. Data
# cannot be imported, so a use of it fails the link; see stand_ins.c.

# The starter omits these files, and all that are in these folders...
set(omitted
    coach/ graph/ play/activities/ switching/ view/ words/
    core/graph.c network/cuts.c record/named_body.c play/commands/proofs.c play/commands/proving.c
    crossways/trees.c network/trees.c inarow/odds.c play/commands/reviewing.c play/commands/trying.c
    record/intake.c play/inviting.c play/live.c store/live_news.c store/live_text.c
    store/backup.c store/format_1.c store/salvage.c crossways/even.c crossways/offers.c
    play/even.c)
# ...except for these.
set(needed_at_first
    coach/advice.c coach/clue.c coach/job.c coach/reason.c
    play/activities/game.c
    view/action.c view/bar.c view/board.c view/catalogue.c view/drawn.c view/library.c view/panel.c
    view/progress.c view/scene.c view/view.c
    words/advice.c words/conversation.c words/ladder.c words/listing.c words/narrator.c
    words/phrases.c words/players.c words/reason.c words/refusals.c words/score.c words/tell_game.c
    words/tell_hint.c words/tell_threats.c words/topics.c)

foreach(paths omitted needed_at_first)
  list(JOIN ${paths} "|" choices)
  set(${paths}_pattern "/engine.dir/src/(${choices})")
endforeach()

add_library(boundary OBJECT exports.c format.c jobs.c keeping.c playing.c showing.c)
add_executable(whole classroom.c extras.c friends.c $<TARGET_OBJECTS:boundary>
               $<TARGET_OBJECTS:engine>)
add_executable(starter stand_ins.c $<TARGET_OBJECTS:boundary>
               "$<FILTER:$<TARGET_OBJECTS:engine>,EXCLUDE,${omitted_pattern}>"
               "$<FILTER:$<TARGET_OBJECTS:engine>,INCLUDE,${needed_at_first_pattern}>")
target_link_options(starter PRIVATE LINKER:--import-undefined)

foreach(target boundary whole starter)
  target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:engine,INCLUDE_DIRECTORIES>)
  target_compile_options(${target} PRIVATE -Oz -flto)
endforeach()

find_program(WASM_OPT wasm-opt REQUIRED)
foreach(target whole starter)
  set_target_properties(${target} PROPERTIES SUFFIX .wasm
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # With the stack first, an overflow traps instead of corrupting data. The last -O0 keeps clang from
  # running wasm-opt in its own way.
  target_link_options(${target} PRIVATE -mexec-model=reactor -flto LINKER:--lto-O1
                      LINKER:--strip-all,--stack-first,-z,stack-size=1048576 -O0)
  # The text file lists each omitted function that can be reached, with its short name.
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND ${WASM_OPT} -Oz --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
            --one-caller-inline-max-function-size 0 --minify-imports $<TARGET_FILE:${target}>
            -o $<TARGET_FILE:${target}> > ${PROJECT_BINARY_DIR}/${target}-imports.txt
    VERBATIM)
endforeach()
