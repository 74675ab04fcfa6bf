// Breadth-first search with std::unordered_set, on the packed puzzles of bulk_puzzles.py.
//
//     bulk_bfs eight|pancakes|cube|arithmetic
//
// Prints the number of states and the greatest distance.
#include <cstdint>
#include <cstdio>
#include <string>
#include <unordered_set>
#include <vector>

using State = uint64_t;

template <class Successors>
void search(State start, Successors successors) {
    std::unordered_set<State> seen{start};
    std::vector<State> layer{start}, next;
    int depth = -1;
    for (; !layer.empty(); depth++) {
        for (State state : layer)
            successors(state, [&](State child) {
                if (seen.insert(child).second) next.push_back(child);
            });
        layer.swap(next);
        next.clear();
    }
    std::printf("%zu %d\n", seen.size(), depth);
}

void eight() {
    search(0x876543210, [](State state, auto visit) {
        State blank = state >> 36, board = state & 0xFFFFFFFFF;
        auto slide = [&](State square) {
            State tile = (board >> (4 * square)) & 15;
            visit((board - (tile << (4 * square)) + (tile << (4 * blank))) | (square << 36));
        };
        if (blank > 2) slide(blank - 3);
        if (blank < 6) slide(blank + 3);
        if (blank % 3 > 0) slide(blank - 1);
        if (blank % 3 < 2) slide(blank + 1);
    });
}

void pancakes() {
    search(0x876543210, [](State state, auto visit) {
        State flipped = state & 15;
        for (int bits = 4; bits < 36; bits += 4) {
            flipped = (flipped << 4) | ((state >> bits) & 15);
            visit((state >> (bits + 4) << (bits + 4)) | flipped);
        }
    });
}

void cube() {
    const int sources[3][7] = {{3, 0, 1, 2, 4, 5, 6}, {4, 1, 2, 0, 6, 5, 3}, {1, 5, 2, 3, 0, 4, 6}};
    const int twists[3][7] = {{0, 0, 0, 0, 0, 0, 0}, {2, 0, 0, 1, 1, 0, 2}, {1, 2, 0, 0, 2, 1, 0}};
    static State moved[6][7][32];  // by turn, place and what is there
    State start = 0;
    for (int place = 0; place < 7; place++) {
        start |= State(3 * place) << (5 * place);
        for (int face = 0; face < 3; face++)
            for (int code = 0; code < 21; code++) {
                int source = sources[face][place];
                int twisted = code / 3 * 3 + (code + twists[face][place]) % 3;
                moved[face][source][code] = State(twisted) << (5 * place);
                moved[face + 3][place][twisted] = State(code) << (5 * source);
            }
    }
    search(start, [](State state, auto visit) {
        for (auto &turn : moved) {
            State child = 0;
            for (int place = 0; place < 7; place++) child |= turn[place][(state >> (5 * place)) & 31];
            visit(child);
        }
    });
}

void arithmetic() {
    search(1, [](State n, auto visit) {
        for (State child : {2 * n, 3 * n, n + 7}) visit(child % 1000003);
    });
}

int main(int count, char **words) {
    std::string name = count == 2 ? words[1] : "";
    if (name == "eight") eight();
    else if (name == "pancakes") pancakes();
    else if (name == "cube") cube();
    else if (name == "arithmetic") arithmetic();
    else return 2;
}
