// The hunter game's interface between a player and a grader. Rows and columns count from zero.
#ifndef GRIDMATE_HUNTER_H
#define GRIDMATE_HUNTER_H

#include <set>
#include <string>
#include <utility>
#include <vector>

// The player's part: plays one game on a board of n rows and m columns, where '.' is free and '#' a trap.
void play(int n, int m, const std::vector<std::vector<char>>& table);

// The grader's part: takes the player's move and returns the opponent's.
// The first call may pass (-1, -1) to play second. (-1, -1) comes back for surrender, and play must then return at once.
std::pair<int, int> makeMove(int i, int j);

// What follows is no part of the contest. A solution for the contest's rules needs none of it.
#define GRIDMATE_RULES

namespace gridmate {

struct Rules {
    // Every move of the token as (rows down, columns right), reverses included.
    std::set<std::pair<int, int>> steps{{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    // Where the token stands, on a cell that is written '#'; (-1, -1) if the first move places it.
    std::pair<int, int> token{-1, -1};
    // Empty, or a symbol per cell: '.' no wall, '|' one to its right, '_' one below it, '+' both.
    std::vector<std::string> walls;
};

// The rules of this game, which the grader sets before it calls play.
inline Rules& rules() {
    static Rules current;
    return current;
}

}  // namespace gridmate

#endif
