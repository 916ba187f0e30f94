"""The subcommands of `reverie`. Each has `add_arguments(parser)` and `run(arguments)`."""
