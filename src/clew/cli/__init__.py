"""The `clew` command: arguments, printing and exit codes."""
