gambol_add_module(combat USES stats interact)
