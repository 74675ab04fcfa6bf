"""A solver's command as a process: starting it, talking to it, measuring it and ending it."""
