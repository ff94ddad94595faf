// The hunter game's interface between a player and a grader. Rows and columns count from zero.
#ifndef GRIDMATE_HUNTER_H
#define GRIDMATE_HUNTER_H

#include <utility>
#include <vector>

// The player's part: plays one game on a board of n rows and m columns, where '.' is free and '#' a trap.
void play(int n, int m, const std::vector<std::vector<char>>& table);

// The grader's part: takes the player's move and returns the opponent's.
// The first call may pass (-1, -1) to play second. (-1, -1) comes back for surrender, and play must then return at once.
std::pair<int, int> makeMove(int i, int j);

#endif
