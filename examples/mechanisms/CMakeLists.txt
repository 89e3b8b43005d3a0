cmake_minimum_required(VERSION 4.4)
project(mechanisms LANGUAGES CXX)

find_package(hollow 0.1 REQUIRED)
add_executable(mechanisms main.cpp dig.cpp fat.cpp litter.cpp snow.cpp)
target_link_libraries(mechanisms PRIVATE hollow::hollow)
