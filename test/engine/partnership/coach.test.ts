import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  partnershipAdviser,
  partnershipDefinition,
} from '../../../src/engine/partnership/definition.ts';
import { meaningsIn, readCards } from '../../../src/engine/partnership/meanings.ts';
import { CONVENTIONS } from '../../../src/engine/partnership/players/conventions.ts';
import { accuracyOf } from '../../../src/engine/play/judgement.ts';
import { pick, seededStream } from '../../../src/engine/play/random.ts';
import { makeRecord, readRecord } from '../../../src/engine/play/record.ts';
import { historyOf } from '../../../src/engine/play/rules.ts';
import { npcOfType, playGame } from '../../../src/engine/play/session.ts';
import { cardName } from '../../../src/engine/tricks/card.ts';
import { purposeOf, sayPurpose } from '../../../src/engine/tricks/reasons/purpose.ts';
import { ownReasons, sightOf } from '../../../src/engine/tricks/hints.ts';
import { reviewMoves } from '../../../src/engine/tricks/review.ts';
import { partnershipPresenter } from '../../../src/table/games/partnership.ts';
import { folderWith, run } from '../../support/cli.ts';
import { afterCall, startPairs } from '../../support/pairs.ts';
import { seatedAt } from '../../support/partnershipSeat.ts';
import { fc } from '../../support/properties.ts';
import { withSwappedCards } from '../../support/swaps.ts';

const { game, advise, judgementOf } = partnershipDefinition;
const names = ['South', 'West', 'North', 'East'];
const smarts = Array(4).fill('smart');

async function bySmart(seed) {
  const first = startPairs({ seed, deals: 1, players: smarts, names });
  return (await playGame(game, first, { playerFor: () => npcOfType(game, 'smart') })).state;
}

describe('The coach of Partnership Whist', () => {
  it("explains a hint in its convention's words", () =>
    assert.equal(
      advise(afterCall('AH')).reason,
      `The eight of hearts keeps a convention. ${CONVENTIONS.call}`,
    ));

  it('does not let a trump that must lose pass for a winner', () => {
    const plays =
      '3H 2H KH 7H 4H 3S 5H 8H 8S 2S JS AS 2C 7C 3C 8C 6S 4S QS 5S KS 7S 3D 7D AD 6D TD 9D KD 8D TH 5C';
    const { player } = seatedAt(partnershipAdviser.newMemory, { hand: 'KQ983.7.AKJ542.7', plays });
    const purpose = purposeOf({ sight: sightOf(game, player), card: '9S', legal: player.hand });
    assert.equal(
      sayPurpose(purpose, '9S'),
      'The nine of spades cannot beat the ten, but draws a trump.',
    );
  });

  it('explains the card of each hint, and finds no fault with it, whatever seed a record is given', () => {
    const first = startPairs({ seed: 'hints', deals: 1 });
    let state = first;
    while (state.winner === null) {
      const { best, reason } = state.toPlay === 0 ? advise(state) : {};
      if (best) assert.ok(reason.startsWith(`The ${cardName(best).toLowerCase()} `), reason);
      state = game.play(state, best ?? game.legalMoves(state)[0]);
    }
    // The last four tricks only, since a review is slow.
    const decisions = [...reviewMoves(partnershipAdviser, state, 0, 36)];
    assert.ok(decisions.every(({ best, played, mistake }) => best === played && !mistake));
    assert.equal(accuracyOf(decisions.map(judgementOf)), 100);

    const record = makeRecord(game, { state: historyOf(game, state)[8] });
    delete record.settings.seed;
    const [one, other] = ['a', 'b'].map((seed) =>
      advise(readRecord(game, record, seed).value.state),
    );
    assert.deepEqual(one, other);
  });

  it('calls no card a mistake that a convention asks for', () => {
    // The lowest of a long suit, where the search clearly prefers an ace.
    const state = game.play(startPairs({ seed: 'lead 8', deals: 1 }), '8D');
    const isMistake = (adviser) => [...reviewMoves(adviser, state, 2)][0].mistake;
    assert.equal(isMistake({ ...partnershipAdviser, conventionAt: undefined }), true);
    assert.equal(isMistake(partnershipAdviser), false);
  });
});

describe('What a card says', () => {
  const call = 'AH 8H 5H 2H KH 6H';

  it('is claimed of a player who keeps the conventions, and supposed of a person', () => {
    const saidBy = (type) => meaningsIn(afterCall(call, smarts.with(2, type)))['6H'];
    const rest = 'for trumps, since it comes after the eight.';
    assert.equal(saidBy('expert'), `North's six of hearts calls ${rest}`);
    assert.equal(saidBy('human'), `North's six of hearts would call ${rest}`);
    assert.equal(saidBy('level1'), undefined);
  });

  it("is true of smart's hands, and each kind is met", async () => {
    const met = new Set();
    for (let deal = 0; deal < 150; deal++) {
      const history = historyOf(game, await bySmart(`says ${deal}`));
      const cards = game.moves(history.at(-1));
      for (const { seat, card, meaning } of readCards(history.at(-1))) {
        const {
          hands,
          deal: { trump, hands: dealt, tricks },
        } = history[cards.indexOf(card)];
        const ofSuit = (hand, suit) => hand.filter((held) => held[1] === suit);
        const held = ofSuit(hands[seat], card[1]);
        const plain = [...'SHDC'].map((suit) =>
          suit === trump ? 0 : ofSuit(hands[seat], suit).length,
        );
        const leads = tricks.map(({ plays }) => plays[0]);
        const isNew = () => leads.every((lead) => lead.card[1] !== card[1]);
        const height = (each) => '23456789TJQKA'.indexOf(each[0]);
        const claims = {
          call: () => ofSuit(dealt[seat], trump).length >= 5,
          answer: () => card[1] === trump && ofSuit(dealt[seat ^ 2], trump).length >= 5,
          returned: () =>
            leads.some((lead) => lead.seat === (seat ^ 2) && lead.card[1] === card[1]),
          trumps: () => card[1] === trump && isNew(),
          sequence: ({ next, mayBeShort }) =>
            held.includes(next) || (mayBeShort && held.length < 3),
          longSuit: () => held.length >= Math.min(4, Math.max(...plain)),
          newSuit: isNew,
          cannotBeat: ({ top }) => held.every((each) => height(each) < height(top)),
          lowestOfEquals: ({ below }) => !held.includes(below),
        };
        assert.ok(
          claims[meaning.kind](meaning),
          `deal ${deal}, ${card}: ${meaning.kind} of ${held}`,
        );
        met.add(meaning.kind);
      }
    }
    assert.equal(met.size, 9);
  });

  const remarksIn = (state, more) =>
    partnershipPresenter.board({ state, viewer: state.toPlay, curtainFor: null, ...more }).remarks;

  it('does not change during play when other seats swap unseen cards', () =>
    fc.assert(
      fc.asyncProperty(fc.string(), async (seed) => {
        const random = seededStream(seed, 'swap');
        const state = pick(historyOf(game, await bySmart(seed)).slice(1, 30), random);
        const swapped = withSwappedCards(game, state, random);
        assert.deepEqual(remarksIn(swapped), remarksIn(state));
      }),
      { numRuns: 40 },
    ));

  it("comes with its player's reason only in a replay, and only where that hand is open", () => {
    const state = afterCall(call);
    const hasReason = (more) =>
      /North's reason: The six of hearts/.test(remarksIn(state, more)['6H']);
    assert.deepEqual(
      [
        {},
        { openSeats: [2] },
        { isRecorded: true, openSeats: [0] },
        { isRecorded: true, openSeats: [2] },
      ].map(hasReason),
      [false, false, false, true],
    );
  });

  it('has a reason for nearly every card of smart, and none for a person', async () => {
    const state = game.setup.reseat(await bySmart('reasons'), smarts.with(0, 'human'));
    const cards = Object.keys(ownReasons(partnershipAdviser, state, [0, 1, 2, 3]));
    assert.ok(cards.length >= 37 && !cards.some((card) => state.deal.hands[0].includes(card)));
  });

  it('is told by why in the terminal, which is no assistance', () => {
    const state = afterCall(`${call} 7H`, smarts.with(0, 'human'));
    const cwd = folderWith({ 'a.json': JSON.stringify(makeRecord(game, { state })) });
    const typed = ['why', 'Why 8h?', 'why 5H', 'why AS', 'quit'];
    const { stdout } = run('whist', ['a.json', '--record', 'a.json'], { cwd, typed });
    assert.equal(stdout.match(/North's six of hearts calls for trumps/g)?.length, 2, stdout);
    assert.match(
      stdout,
      /5♥ says nothing by convention[^]*"AS" is not a card that has been played/,
    );
    assert.doesNotMatch(readFileSync(join(cwd, 'a.json'), 'utf8'), /assisted/);
  });
});
