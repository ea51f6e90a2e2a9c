# Builds the example against an installed Crisscross. crisscross::static is there too.
cmake_minimum_required(VERSION 3.18)
project(selfplay C)
find_package(crisscross 1.0 REQUIRED)
add_executable(selfplay selfplay.c)
target_link_libraries(selfplay PRIVATE crisscross::crisscross)
