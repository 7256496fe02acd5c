// The playout loop of src/engine/whist/search in C++, with the same tables, as its yardstick.
// Reads the deals on standard input, then prints a checksum of the results and the seconds taken.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <vector>

static uint8_t BIT_COUNTS[1 << 13];
static int countOf(int holding) { return BIT_COUNTS[holding]; }
static int highest(int holding) { return 31 - __builtin_clz(holding); }
static int lowest(int holding) { return __builtin_ctz(holding); }
static int withoutLowest(int holding) { return holding & (holding - 1); }
static int above(int holding, int strength) { return holding & -(2 << strength); }
static int codeFor(int suit, int strength) { return suit << 4 | strength; }
static int seenFrom(int seat, int seats) { return (seats | seats << 4) >> (seat + 1) & 7; }

struct Dice {
  uint32_t state;
  int below(int bound) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return (state >> 17) * bound >> 15;
  }
};

struct Position {
  int hands[16], unplayed[4] = {0x1fff, 0x1fff, 0x1fff, 0x1fff};
  int trump, undealt = 0, tricksLeft = 13, toPlay, ruleBreakers, shownOut = 0;
  int trickSize = 0, led = 0, top = 0;

  int held(int suit) const { return hands[toPlay << 2 | suit]; }
  int out(int suit) const { return unplayed[suit] & ~held(suit); }
  int following() const { return trickSize == 0 ? 0 : held(led); }
  int voidIn(int suit) const { return shownOut >> (suit << 2) & ~ruleBreakers & 15; }
  int winners(int suit) const {
    int best = top >> 2 & 63;
    if (suit == best >> 4) return above(held(suit), best & 15);
    return suit == trump ? held(suit) : 0;
  }
  void play(int card) {
    int seat = toPlay, suit = card >> 4;
    hands[seat << 2 | suit] &= ~(1 << (card & 15));
    unplayed[suit] &= ~(1 << (card & 15));
    if (trickSize == 0) led = suit, top = 0;
    int isOffSuit = suit != led, power = 3 - 2 * (suit != trump) - isOffSuit;
    shownOut |= isOffSuit << (led << 2 | seat);
    top = std::max(top, power << 8 | card << 2 | seat);
    if (++trickSize < 4) {
      toPlay = (seat + 1) & 3;
    } else {
      trickSize = 0;
      tricksLeft--;
      toPlay = top & 3;
    }
  }
};

const int TRICK = 1 << 21, NO_BID = -(1 << 29), OVERTAKER = 1, RUFFER = 1 << 4, CACHE_BITS = 16;
const double LONG_SHOT = 0.54;
const int RANK_WORTH = std::lround(TRICK * 0.0065);
const int SPARE_TRUMP_GAIN = std::lround(TRICK * 0.047 / 3);
const int TRUMP_LEAD_GAIN = std::lround(TRICK * 0.11);
static int TRUMP_WORTH[28], SIDE_CARD_WORTH[38], LEAD_GAIN[14], DISCARD_GAIN[14];
static int CACHE[2 << CACHE_BITS];

static void fillTables() {
  auto inParts = [](double tricks) { return std::lround(TRICK * tricks); };
  for (int bits = 1; bits < 1 << 13; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);
  for (int i = 0; i < 28; i++) {
    TRUMP_WORTH[i] = inParts(0.24 + 0.3 * std::pow(0.65, i >> 1) + (i & 1 ? 0 : 0.2));
  }
  for (int i = 24; i < 38; i++) SIDE_CARD_WORTH[i] = inParts(0.56 * std::min(1.0, (i - 24) / 9.0));
  for (int length = 1; length < 14; length++) {
    LEAD_GAIN[length] = inParts(0.27 / length);
    DISCARD_GAIN[length] = inParts(0.1 / length);
  }
}

static double chanceOfNone(int cards, double share) {
  double chance = 1;
  for (int card = 0; card < cards; card++) chance *= 1 - share;
  return chance;
}

static double chanceToWin(int situation) {
  int overtakers = situation & 15, ruffers = situation >> 4 & 15, ledOut = situation >> 8 & 15;
  int handSize = situation >> 12 & 15, undealt = situation >> 14 & 60;
  int mayFollow = ~(situation >> 20) & 7, mayRuff = ~(situation >> 23) & 7;
  int lawless = situation >> 26 & 7, later = 7 >> (situation >> 29);
  double ledPlaces = undealt + countOf(mayFollow) * handSize - countOf(mayFollow & ~later);
  double trumpPlaces = undealt + countOf(mayRuff) * handSize - countOf(mayRuff & ~later);
  double chance = 1;
  for (int seat = 1; seat & later; seat <<= 1) {
    double ledShare = seat & mayFollow ? handSize / ledPlaces : 0;
    double trumpShare = seat & mayRuff ? handSize / trumpPlaces : 0;
    if (seat & lawless) {
      chance *= std::max(0.0, 1 - (overtakers * ledShare + ruffers * trumpShare) / handSize);
    } else {
      double ruffs = chanceOfNone(ledOut, ledShare) * (1 - chanceOfNone(ruffers, trumpShare));
      chance *= chanceOfNone(overtakers, ledShare) - ruffs;
    }
  }
  return chance;
}

static int gainIn(int situation) {
  int hash = (situation >> 4) * 0x9e3779b1u >> (32 - CACHE_BITS);
  int *entry = CACHE + ((hash ^ (situation & 15)) << 1);
  if (entry[0] != situation) {
    double chance = chanceToWin(situation);
    entry[0] = situation;
    entry[1] = TRICK * (chance + LONG_SHOT * (std::sqrt(chance) - chance));
  }
  return entry[1];
}

static int situationIn(const Position &position) {
  return position.tricksLeft << 12 | position.undealt << 14 |
         seenFrom(position.toPlay, position.voidIn(position.trump)) << 23 |
         seenFrom(position.toPlay, position.ruleBreakers) << 26 | position.trickSize << 29;
}

static int situationOfLead(const Position &position, int led) {
  return countOf(position.out(led)) << 8 | seenFrom(position.toPlay, position.voidIn(led)) << 20;
}

static int bidFor(int value, int suit, int strength) {
  return value * 64 | (codeFor(suit, strength) ^ 63);
}

static int worthLater(const Position &position, int suit, int strength) {
  int held = position.held(suit), out = position.out(suit);
  int higherOut = countOf(above(out, strength)), higherHeld = countOf(above(held, strength));
  int worth = suit == position.trump
                  ? TRUMP_WORTH[2 * higherOut + (countOf(held) - higherHeld <= higherOut)]
                  : SIDE_CARD_WORTH[24 + countOf(out) - 2 * (higherOut + higherHeld)];
  return RANK_WORTH * strength + worth;
}

static int ruffersOf(const Position &position, int led) {
  return led == position.trump ? 0 : RUFFER * countOf(position.out(position.trump));
}

static int spareTrumpGain(const Position &position) {
  int trump = position.trump;
  return SPARE_TRUMP_GAIN * (3 * countOf(position.held(trump)) - countOf(position.out(trump)));
}

static int shorteningGain(const Position &position, int held, const int *gains) {
  return position.held(position.trump) ? gains[countOf(held)] : 0;
}

static int bestInSuit(const Position &position, int suit, int winners, int situation, int threat) {
  int held = position.held(suit), out = position.out(suit), best = NO_BID;
  if (winners != held) best = bidFor(-worthLater(position, suit, lowest(held)), suit, lowest(held));
  for (int rest = winners; rest;) {
    int strength = lowest(rest), higherOut = above(out, strength);
    int gain = gainIn(situation + threat * countOf(higherOut));
    best = std::max(best, bidFor(gain - worthLater(position, suit, strength), suit, strength));
    rest &= higherOut ^ -higherOut;
  }
  return best;
}

static int bestLead(const Position &position) {
  int common = situationIn(position), best = NO_BID;
  for (int suit = 0; suit < 4; suit++) {
    int held = position.held(suit);
    if (!held) continue;
    int situation = common + situationOfLead(position, suit) + ruffersOf(position, suit);
    int gain = suit == position.trump ? TRUMP_LEAD_GAIN + spareTrumpGain(position)
                                      : shorteningGain(position, held, LEAD_GAIN);
    best = std::max(best, bestInSuit(position, suit, held, situation, OVERTAKER) + gain * 64);
  }
  return best;
}

static int bestWhenVoid(const Position &position) {
  int trump = position.trump, best = NO_BID;
  for (int suit = 0; suit < 4; suit++) {
    int held = position.held(suit);
    if (!held || suit == trump) continue;
    int gain = shorteningGain(position, held, DISCARD_GAIN), strength = lowest(held);
    best = std::max(best, bidFor(gain - worthLater(position, suit, strength), suit, strength));
  }
  if (!position.held(trump)) return best;
  int situation = situationIn(position) | situationOfLead(position, position.led);
  int ruff = bestInSuit(position, trump, position.winners(trump), situation, RUFFER);
  return std::max(best, ruff + spareTrumpGain(position) * 64);
}

static int countingCard(const Position &position) {
  if (position.trickSize == 0) return ~bestLead(position) & 63;
  int led = position.led, following = position.held(led);
  if (!following) return ~bestWhenVoid(position) & 63;
  int winners = position.winners(led);
  if (!winners || !withoutLowest(following)) return codeFor(led, lowest(following));
  int situation = situationIn(position) | situationOfLead(position, led);
  return ~bestInSuit(position, led, winners, situation + ruffersOf(position, led), OVERTAKER) & 63;
}

enum Style { COUNTING, EAGER, THRIFTY, AIMLESS, LAWLESS };

static int nthCard(const Position &position, int suit, int skipped) {
  while (skipped >= countOf(position.held(suit))) skipped -= countOf(position.held(suit++));
  int rest = position.held(suit);
  for (; skipped > 0; skipped--) rest = withoutLowest(rest);
  return codeFor(suit, lowest(rest));
}

template <int extreme(int)> static int sideCard(const Position &position) {
  int trump = position.trump;
  int side = position.held(trump ^ 1) | position.held(trump ^ 2) | position.held(trump ^ 3);
  if (side == 0) return codeFor(trump, extreme(position.held(trump)));
  int strength = extreme(side), suit = 0;
  while (suit == trump || !(position.held(suit) >> strength & 1)) suit++;
  return codeFor(suit, strength);
}

static int sureWinnerOrLowest(const Position &position) {
  for (int suit = 0; suit < 4; suit++) {
    int held = position.held(suit);
    if (held && !above(position.unplayed[suit], highest(held))) return codeFor(suit, highest(held));
  }
  return sideCard<lowest>(position);
}

static int methodicalCard(const Position &position, int method) {
  if (method == COUNTING) return countingCard(position);
  if (position.trickSize == 0) {
    return method == EAGER ? sideCard<highest>(position) : sureWinnerOrLowest(position);
  }
  int following = position.following();
  int suit = following ? position.led : position.trump;
  int winners = position.winners(suit);
  if (!winners) return following ? codeFor(suit, lowest(following)) : sideCard<lowest>(position);
  bool playsHigh = method == EAGER && following && position.trickSize < 3;
  return codeFor(suit, playsHigh ? highest(winners) : lowest(winners));
}

static int styledCard(const Position &position, int style, Dice &dice) {
  if (style < AIMLESS) return methodicalCard(position, style);
  int following = style == LAWLESS ? 0 : position.following();
  return following ? nthCard(position, position.led, dice.below(countOf(following)))
                   : nthCard(position, 0, dice.below(position.tricksLeft));
}

static int playOut(Position &position, int card, const int *styles, int *needs, Dice &dice) {
  for (int winner = -1;;) {
    position.play(card);
    int seat = position.toPlay;
    if (position.trickSize == 0) {
      if (--needs[seat] == 0 && winner == -1) winner = seat;
      if (position.tricksLeft == 0) return winner;
    }
    card = styledCard(position, styles[seat], dice);
  }
}

struct Deal {
  Position start;
  int styles[4];
};

static int readNumber() {
  int number = 0;
  return std::scanf("%d", &number) == 1 ? number : 0;
}

int main() {
  fillTables();
  int passes = readNumber(), need = readNumber();
  std::vector<Deal> deals(readNumber());
  for (Deal &deal : deals) {
    deal.start.trump = readNumber();
    deal.start.toPlay = readNumber();
    deal.start.ruleBreakers = readNumber();
    for (int &holding : deal.start.hands) holding = readNumber();
    for (int &style : deal.styles) style = readNumber();
  }

  std::clock_t start = std::clock();
  Dice dice{1};
  uint32_t checksum = 0;
  for (int pass = 0; pass < passes; pass++) {
    for (const Deal &deal : deals) {
      Position position = deal.start;
      int needs[4] = {need, need, need, need};
      int lead = styledCard(position, AIMLESS, dice);
      checksum = checksum * 31 + playOut(position, lead, deal.styles, needs, dice);
      for (int left : needs) checksum = checksum * 31 + left;
    }
  }
  std::printf("%u %f\n", checksum, double(std::clock() - start) / CLOCKS_PER_SEC);
}
