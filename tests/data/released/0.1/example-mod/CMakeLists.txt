cmake_minimum_required(VERSION 3.20)
project(capture-the-flag C)

find_package(Driftyard REQUIRED)
driftyard_module(capture-the-flag src/module.c src/tractor.c src/flag.c src/goal.c src/runner.c)
