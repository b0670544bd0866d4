gambol_add_module(ai USES interact combat)
