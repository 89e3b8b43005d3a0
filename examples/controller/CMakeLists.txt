cmake_minimum_required(VERSION 4.4)
project(homing LANGUAGES CXX)

find_package(hollow 0.1 REQUIRED)
add_executable(homing homing.cpp)
target_link_libraries(homing PRIVATE hollow::hollow)
