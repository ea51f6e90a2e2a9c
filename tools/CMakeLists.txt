find_package(Threads REQUIRED)
add_library(tool_support OBJECT ../apps/cli/parallel.c notes.c self_play.c)
target_include_directories(tool_support PUBLIC . ../apps/cli)
target_compile_definitions(tool_support PUBLIC _GNU_SOURCE)
target_link_libraries(tool_support PUBLIC engine Threads::Threads)

add_executable(book book.c)
add_executable(train train.c learner.c)
add_executable(tune tune.c)
add_executable(openings openings.c)
add_custom_target(tools DEPENDS book train tune openings)
foreach(tool book train tune openings)
  target_link_libraries(${tool} PRIVATE tool_support engine)
endforeach()

# Its sums may be taken in any order, which lets them use vector instructions.
set_source_files_properties(learner.c PROPERTIES COMPILE_OPTIONS -ffast-math)
