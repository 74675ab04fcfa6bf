"""The fewest steps, and a plan that takes them.

    deadlock -> table, for four floors and capacity two ----------> naming
             -> search: `depth_first` and `beam`, over `states` ->

`moves` generates the legal moves for all of them, and defines the terms that they share. `bounds`
says how many steps a state still needs. `certificate` builds the table, and proves it.
"""
