// Right and wrong solutions of the hunter game, and a search that tells where a wrong one can be beaten.
// The search uses nothing of Gridmate's, and no theorem: to beat a solution is to leave it without a move.
//
//   solutions KIND            plays one game with the referee
//   solutions KIND --search   reads many boards, and prints beaten, safe or unknown for each
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>

namespace {

const int NONE = -1;

class Solution {
  public:
    int cols = 0;
    int start = NONE;
    std::vector<std::vector<int>> near;
    std::vector<int> cells;
    std::vector<int> partner;
    std::vector<char> visited;

    explicit Solution(const std::string& chosenKind) : kind(chosenKind) {}

    bool read() {
        int rows = 0;
        if (!(std::cin >> rows >> cols)) return false;
        std::string board;
        for (std::string row; rows-- > 0 && std::cin >> row;) board += row;
        const int size = static_cast<int>(board.size());
        near.assign(size, {});
        partner.assign(size, NONE);
        visited.assign(size, false);
        cells.clear();
        for (int cell = 0; cell < size; cell++) {
            if (board[cell] != '.') continue;
            cells.push_back(cell);
            for (int next : {cell - cols, cell % cols ? cell - 1 : NONE, (cell + 1) % cols ? cell + 1 : NONE, cell + cols}) {
                if (next >= 0 && next < size && board[next] == '.') near[cell].push_back(next);
            }
        }
        match();
        const auto unmatched = std::find_if(cells.begin(), cells.end(), [&](int cell) { return partner[cell] == NONE; });
        start = unmatched == cells.end() ? NONE : *unmatched;
        return true;
    }

    bool followsPartners() const { return kind != "fewest-exits"; }

    // The partner if it is still there, and otherwise any neighbour. NONE if the solution cannot or will not move.
    int reply(int move) const {
        if (followsPartners() && partner[move] != NONE && !visited[partner[move]]) return partner[move];
        if (kind == "greedy-or-quit") return NONE;
        int best = NONE;
        for (int next : near[move]) {
            if (!visited[next] && (best == NONE || (!followsPartners() && exits(next) < exits(best)))) best = next;
        }
        return best;
    }

  private:
    std::string kind;
    std::vector<char> marked;

    long exits(int cell) const {
        return std::count_if(near[cell].begin(), near[cell].end(), [&](int next) { return !visited[next]; });
    }

    void match() {
        if (kind == "right") {  // A different maximum matching in every run.
            std::mt19937 random{std::random_device{}()};
            std::shuffle(cells.begin(), cells.end(), random);
        }
        for (int cell : cells) {
            if (kind == "dead-ends-first") pairDeadEnd(cell);
        }
        for (int cell : cells) pairGreedily(cell);
        if (kind != "right" && kind != "stale-marks" && kind != "fewest-exits") return;
        marked.assign(near.size(), false);
        for (int cell : cells) {
            // The fault of stale-marks: cells that one search has marked stay marked for the next.
            if ((cell / cols + cell % cols) % 2 == 0 && partner[cell] == NONE && augment(cell) && kind != "stale-marks") {
                marked.assign(near.size(), false);
            }
        }
    }

    void pairGreedily(int cell) {
        for (int next : near[cell]) {
            if (partner[cell] != NONE || partner[next] != NONE) continue;
            partner[cell] = next;
            partner[next] = cell;
            if (kind != "dead-ends-first") return;
            for (int end : {cell, next}) {
                for (int beside : near[end]) pairDeadEnd(beside);
            }
        }
    }

    void pairDeadEnd(int cell) {
        const auto isUnmatched = [&](int next) { return partner[next] == NONE; };
        if (std::count_if(near[cell].begin(), near[cell].end(), isUnmatched) == 1) pairGreedily(cell);
    }

    bool augment(int cell) {
        for (int next : near[cell]) {
            if (marked[next]) continue;
            marked[next] = true;
            if (partner[next] == NONE || augment(partner[next])) {
                partner[next] = cell;
                partner[cell] = next;
                return true;
            }
        }
        return false;
    }
};

// Whether some walk that the solution answers with partners could end on a cell without one, even reusing cells.
bool mayRunOutOfPartners(const Solution& solution) {
    if (solution.start == NONE) return false;
    std::vector<char> seen(solution.near.size(), false);
    std::vector<int> reached{solution.start};
    for (size_t i = 0; i < reached.size(); i++) {
        for (int next : solution.near[reached[i]]) {
            if (solution.partner[next] == NONE) return true;
            if (!seen[next]) reached.push_back(solution.partner[next]);
            seen[next] = true;
        }
    }
    return false;
}

// Tries every game that begins with one of these moves, until the budget of moves is spent.
bool canBeat(Solution& solution, const std::vector<int>& moves, long& budget) {
    for (int move : moves) {
        if (solution.visited[move] || --budget < 0) continue;
        solution.visited[move] = true;
        const int reply = solution.reply(move);
        if (reply == NONE) return true;
        solution.visited[reply] = true;
        if (canBeat(solution, solution.near[reply], budget)) return true;
        solution.visited[move] = solution.visited[reply] = false;
    }
    return false;
}

const char* search(Solution& solution) {
    if (solution.followsPartners() && !mayRunOutOfPartners(solution)) return "safe";
    long budget = 2000000;
    if (solution.start != NONE) solution.visited[solution.start] = true;
    if (canBeat(solution, solution.start == NONE ? solution.cells : solution.near[solution.start], budget)) return "beaten";
    return budget < 0 ? "unknown" : "safe";
}

void play(Solution& solution) {
    for (int ours = solution.start, row = 0, col = 0;; ours = solution.reply(row * solution.cols + col)) {
        if (ours != NONE) solution.visited[ours] = true;
        std::cout << (ours == NONE ? NONE : ours / solution.cols) << ' ' << (ours == NONE ? NONE : ours % solution.cols)
                  << std::endl;
        if (!(std::cin >> row >> col) || row == NONE) return;
        solution.visited[row * solution.cols + col] = true;
    }
}

}  // namespace

int main(int count, char** words) {
    Solution solution(words[1]);
    while (count > 2 && solution.read()) std::cout << search(solution) << '\n';
    if (count == 2 && solution.read()) play(solution);
}
