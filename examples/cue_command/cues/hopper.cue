hop 3 times
say Phew.
