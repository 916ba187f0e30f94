"""Runs any event-sourced log: the command loop, resent commands, checkpoints and deadlines."""
