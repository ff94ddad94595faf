// A play() that holds no solver: it finds the board's record in a Gridmate result file and follows its arrows.
// The file is the one that GRIDMATE_STRATEGY names, or else strategy.jsonl. Needs C++11.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <string>

#include "hunter.h"

namespace {

using Table = std::vector<std::string>;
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

// The rows of a table, whose symbols Gridmate never escapes. Empty for null.
Table tableOf(const std::string& array) {
    Table rows;
    bool quoted = false;
    for (char symbol : array) {
        if (symbol == '"') {
            quoted = !quoted;
            if (quoted) rows.emplace_back();
        } else if (quoted) {
            rows.back().push_back(symbol);
        }
    }
    return rows;
}

// A field that is {"row":R,"col":C}, or null for NO_MOVE.
Cell cellOf(const std::string& record, const std::string& name) {
    const std::string cell = field(record, name);
    if (cell == "null") return NO_MOVE;
    const std::string row = field(cell, "row");
    const std::string col = field(cell, "col");
    if (row.empty() || col.empty()) refuse("the record has no " + name + "; check it with gridmate verify");
    return Cell(std::atoi(row.c_str()), std::atoi(col.c_str()));
}

// The hunter record of either format. One of gridmate/1 has side steps, no token and no walls.
struct Strategy {
    Table partners;
    std::map<char, Cell> legend{{'^', {-1, 0}}, {'<', {0, -1}}, {'>', {0, 1}}, {'v', {1, 0}}};
    std::set<Cell> steps;
    Cell start;
    Cell token = NO_MOVE;
    Table walls;

    explicit Strategy(const std::string& record)
        : partners(tableOf(field(record, "partners"))), start(cellOf(record, "start")) {
        if (field(record, "format") == "\"gridmate/2\"") {
            readLegend(field(record, "steps"));
            token = cellOf(record, "token");
            walls = tableOf(field(record, "walls"));
        }
        for (const auto& entry : legend) steps.insert(entry.second);
    }

    void readLegend(const std::string& object) {
        legend.clear();
        char symbol = 0;
        Cell step;
        int length = 0;
        for (const char* rest = object.c_str();
             std::sscanf(rest, "%*[{,]\"%c\":[%d,%d]%n", &symbol, &step.first, &step.second, &length) == 3 && length > 0;
             rest += length, length = 0) {
            legend[symbol] = step;
        }
    }

    bool allowsStep(Cell from, Cell to) const {
        if (steps.count(Cell(to.first - from.first, to.second - from.second)) == 0) return false;
        if (walls.empty()) return true;
        const Cell first = std::min(from, to);
        const char wall = walls.at(first.first).at(first.second);
        return wall != '+' && wall != (from.first == to.first ? '|' : '_');
    }
};

// A partner table holds its board: every cell but a trap is free.
bool holdsBoard(const Table& partners, const std::vector<std::vector<char>>& board) {
    std::vector<std::vector<char>> own;
    for (const std::string& row : partners) {
        own.emplace_back(row.begin(), row.end());
        std::replace_if(own.back().begin(), own.back().end(), [](char symbol) { return symbol != '#'; }, '.');
    }
    return own == board;
}

bool fitsRules(const std::string& record) {
    const std::string format = field(record, "format");
#ifdef GRIDMATE_RULES
    if (format != "\"gridmate/1\"" && format != "\"gridmate/2\"") return false;
    const Strategy strategy(record);
    const gridmate::Rules& rules = gridmate::rules();
    return strategy.steps == rules.steps && strategy.token == rules.token && strategy.walls == rules.walls;
#else
    return format == "\"gridmate/1\"";  // The contest's own hunter.h knows no other rules.
#endif
}

Strategy strategyFor(const std::vector<std::vector<char>>& board) {
    const char* named = std::getenv("GRIDMATE_STRATEGY");
    const std::string path = named ? named : "strategy.jsonl";
    std::ifstream file(path);
    if (!file) refuse("cannot read " + path + "; set GRIDMATE_STRATEGY to a result file");
    for (std::string record; std::getline(file, record);) {
        if (holdsBoard(tableOf(field(record, "partners")), board) && fitsRules(record)) return Strategy(record);
    }
    refuse(path + " holds no gridmate/1 strategy for this board, nor one of gridmate/2 for its rules");
}

}  // namespace

void play(int n, int m, const std::vector<std::vector<char>>& table) {
    Strategy strategy = strategyFor(table);
    Cell token = strategy.token;

    // Moves the token, turns its cell into a trap and returns the symbol that was there.
    auto step = [&](Cell to, const std::string& complaint) {
        bool onBoard = to.first >= 0 && to.first < n && to.second >= 0 && to.second < m;
        if (!onBoard || strategy.partners[to.first][to.second] == '#' ||
            (token != NO_MOVE && !strategy.allowsStep(token, to))) {
            refuse(complaint + " " + std::to_string(to.first) + " " + std::to_string(to.second));
        }
        token = to;
        char symbol = strategy.partners[to.first][to.second];
        strategy.partners[to.first][to.second] = '#';
        return symbol;
    };
    const std::string damaged = "the record is damaged: it leads to";

    Cell ours = strategy.start;
    if (ours != NO_MOVE) step(ours, damaged);
    for (Cell theirs; (theirs = makeMove(ours.first, ours.second)) != NO_MOVE;) {
        const Cell toPartner = strategy.legend[step(theirs, "illegal move")];
        ours = Cell(theirs.first + toPartner.first, theirs.second + toPartner.second);
        step(ours, damaged);
    }
}
