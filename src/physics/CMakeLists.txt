gambol_add_module(physics USES core PRIVATE Bullet::Bullet)
