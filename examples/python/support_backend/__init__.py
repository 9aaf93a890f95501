"""A support backend in which people stay apart. README.md says how to run it."""
