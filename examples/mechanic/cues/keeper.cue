wind the clock
say There.
