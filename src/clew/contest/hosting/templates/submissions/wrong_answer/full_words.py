#!/usr/bin/env python3
# Breaks the protocol: a command is one letter.
print("North", flush=True)
