// Links any play() to `gridmate referee`. It only carries the dialogue: the referee does the judging.
//
//   g++ -O2 -I clients/cpp solution.cpp clients/cpp/grader.cpp -o solution
//   gridmate referee tests.zip -- ./solution
#include <cctype>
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

int readNumber(const char* what) {
    int number = 0;
    std::cin >> number;
    expect(!std::cin.fail(), what);
    return number;
}

std::pair<int, int> readPair(const char* what) {
    const int first = readNumber(what);
    return std::make_pair(first, readNumber(what));
}

// The lines that come before the board's size if the rules are not the contest's.
void readRules(gridmate::Rules& rules) {
    for (std::string word; std::isalpha((std::cin >> std::ws).peek()) && std::cin >> word;) {
        if (word == "steps") {
            rules.steps.clear();
            for (int left = readNumber("the number of steps"); left > 0; left--) rules.steps.insert(readPair("a step"));
        } else if (word == "token") {
            rules.token = readPair("the token's cell");
        } else {
            expect(word == "walls", "steps, token, walls or the board's size");
            for (int left = readNumber("the number of rows of walls"); left > 0; left--) {
                expect(static_cast<bool>(std::cin >> word), "a row of walls");
                rules.walls.push_back(word);
            }
        }
    }
}

}  // namespace

std::pair<int, int> makeMove(int i, int j) {
    std::cout << i << ' ' << j << std::endl;
    return readPair("a move");
}

int main() {
    readRules(gridmate::rules());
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
