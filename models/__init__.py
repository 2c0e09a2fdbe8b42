"""The tables, and the few functions through which every read and write goes."""
