/* The commands of driftyard-bench. Each returns the exit status. */
#pragma once

int snapshots_command(int argc, char **argv);
int physics_command(int argc, char **argv);
int feel_command(int argc, char **argv);
int figures_command(int argc, char **argv);
int recording_command(int argc, char **argv);
int reloading_command(int argc, char **argv);
int saves_command(int argc, char **argv);
int steps_command(int argc, char **argv);
int views_command(int argc, char **argv);
