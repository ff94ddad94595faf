// Links any play() to `gridmate referee`. It only carries the dialogue: the referee does the judging.
//
//   g++ -O2 -I clients/cpp solution.cpp clients/cpp/grader.cpp -o solution
//   gridmate referee tests.zip -- ./solution
#include <cstdlib>
#include <iostream>
#include <string>

#include "hunter.h"

namespace {

void expect(bool arrived, const char* what) {
    if (!arrived) {
        std::cerr << "grader: expected " << what << " on standard input\n";
        std::exit(1);
    }
}

}  // namespace

std::pair<int, int> makeMove(int i, int j) {
    std::cout << i << ' ' << j << std::endl;
    std::pair<int, int> reply;
    std::cin >> reply.first >> reply.second;
    expect(!std::cin.fail(), "a move");
    return reply;
}

int main() {
    int n = 0;
    int m = 0;
    std::cin >> n >> m;
    expect(n > 0 && m > 0, "the board's size, N M,");
    std::vector<std::vector<char>> table;
    for (int i = 0; i < n; i++) {
        std::string row;
        std::cin >> row;
        expect(static_cast<int>(row.size()) == m && row.find_first_not_of(".#") == std::string::npos,
               "a row of M cells, each . or #,");
        table.emplace_back(row.begin(), row.end());
    }
    play(n, m, table);
}
