// DDS's side of the benchmarks. Each line read is a position: the trump suit (4 for none), the
// leader, the suit and rank of three cards on the table (rank 0 for none), and sixteen holdings by
// seat and suit. Each line printed is the processor time in milliseconds, then the tricks for each
// legal card, by suit and from the ace down.
#include <dds/dll.h>

#include <ctime>
#include <iostream>

int main() {
  SetMaxThreads(1);
  for (deal board{}; std::cin >> board.trump >> board.first;) {
    for (int turn = 0; turn < 3; turn++) {
      std::cin >> board.currentTrickSuit[turn] >> board.currentTrickRank[turn];
    }
    for (auto& hand : board.remainCards) {
      for (auto& holding : hand) std::cin >> holding;
    }
    futureTricks found;
    const std::clock_t start = std::clock();
    if (SolveBoard(board, -1, 3, 1, &found, 0) != RETURN_NO_FAULT) return 1;
    std::cout << 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC;
    for (int suit = 0; suit < 4; suit++) {
      for (int rank = 14; rank >= 2; rank--) {
        for (int i = 0; i < found.cards; i++) {
          const int equals = found.equals[i] | 1 << found.rank[i];
          if (found.suit[i] == suit && (equals >> rank & 1)) std::cout << ' ' << found.score[i];
        }
      }
    }
    std::cout << std::endl;
  }
}
