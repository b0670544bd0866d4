#include "gambol/cli/cli.hpp"

int main(int count, char** words) { return gambol::cli::run(count, words); }
