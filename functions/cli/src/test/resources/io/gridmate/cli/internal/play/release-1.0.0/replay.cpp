// A play() that holds no solver: it finds the board's record in a Gridmate result file and follows its arrows.
// The file is the one that GRIDMATE_STRATEGY names, or else strategy.jsonl. Needs C++11.
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

#include "hunter.h"

namespace {

using Board = std::vector<std::vector<char>>;
using Cell = std::pair<int, int>;
const Cell NO_MOVE(-1, -1);

[[noreturn]] void refuse(const std::string& why) {
    std::cerr << "replay: " << why << '\n';
    std::exit(1);
}

// The value of one of a JSON object's own fields, without white space. Empty if there is no such field.
std::string field(const std::string& object, const std::string& name) {
    const std::string key = '"' + name + "\":";
    std::string member;
    int depth = 0;
    bool quoted = false;
    bool escaped = false;
    for (char symbol : object) {
        if (!quoted && depth == 1 && (symbol == ',' || symbol == '}')) {
            if (member.compare(0, key.size(), key) == 0) return member.substr(key.size());
            member.clear();
            continue;
        }
        if (depth > 0 && symbol != ' ' && symbol != '\t') member += symbol;
        if (!quoted) depth += (symbol == '{' || symbol == '[') - (symbol == '}' || symbol == ']');
        if (symbol == '"' && !escaped) quoted = !quoted;
        escaped = symbol == '\\' && !escaped;
    }
    return "";
}

// The rows of the partner table, whose symbols Gridmate never escapes.
Board partnersOf(const std::string& record) {
    Board rows;
    bool quoted = false;
    for (char symbol : field(record, "partners")) {
        if (symbol == '"') {
            quoted = !quoted;
            if (quoted) rows.emplace_back();
        } else if (quoted) {
            rows.back().push_back(symbol);
        }
    }
    return rows;
}

// A partner table holds its board: every cell but a trap is free.
Board boardOf(Board partners) {
    for (auto& row : partners) {
        std::replace_if(row.begin(), row.end(), [](char symbol) { return symbol != '#'; }, '.');
    }
    return partners;
}

std::string recordFor(const Board& board) {
    const char* named = std::getenv("GRIDMATE_STRATEGY");
    const std::string path = named ? named : "strategy.jsonl";
    std::ifstream file(path);
    if (!file) refuse("cannot read " + path + "; set GRIDMATE_STRATEGY to a result file");
    for (std::string record; std::getline(file, record);) {
        if (field(record, "format") == "\"gridmate/1\"" && boardOf(partnersOf(record)) == board) return record;
    }
    refuse(path + " holds no gridmate/1 strategy for this board");
}

Cell startOf(const std::string& record) {
    const std::string start = field(record, "start");
    if (start == "null") return NO_MOVE;
    const std::string row = field(start, "row");
    const std::string col = field(start, "col");
    if (row.empty() || col.empty()) refuse("the record has no start; check it with gridmate verify");
    return Cell(std::atoi(row.c_str()), std::atoi(col.c_str()));
}

}  // namespace

void play(int n, int m, const std::vector<std::vector<char>>& table) {
    const std::string record = recordFor(table);
    Board partners = partnersOf(record);
    Cell token = NO_MOVE;

    // Moves the token, turns its cell into a trap and returns the arrow that was there.
    auto step = [&](Cell to, const std::string& complaint) {
        bool onBoard = to.first >= 0 && to.first < n && to.second >= 0 && to.second < m;
        if (!onBoard || partners[to.first][to.second] == '#' ||
            (token != NO_MOVE && std::abs(to.first - token.first) + std::abs(to.second - token.second) != 1)) {
            refuse(complaint + " " + std::to_string(to.first) + " " + std::to_string(to.second));
        }
        token = to;
        char arrow = partners[to.first][to.second];
        partners[to.first][to.second] = '#';
        return arrow;
    };
    const std::string damaged = "the record is damaged: it leads to";

    Cell ours = startOf(record);
    if (ours != NO_MOVE) step(ours, damaged);
    for (Cell theirs; (theirs = makeMove(ours.first, ours.second)) != NO_MOVE;) {
        char arrow = step(theirs, "illegal move");
        ours = Cell(theirs.first + (arrow == 'v') - (arrow == '^'), theirs.second + (arrow == '>') - (arrow == '<'));
        step(ours, damaged);
    }
}
