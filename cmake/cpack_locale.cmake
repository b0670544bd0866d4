# CPack reads this as it runs. Without a UTF-8 locale, as in a container, it cannot archive a path that has an accent.
set(ENV{LC_ALL} C.UTF-8)
