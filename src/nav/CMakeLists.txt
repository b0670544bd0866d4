gambol_add_module(nav USES core PRIVATE Recast::Recast)
