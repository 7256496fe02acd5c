import { mean } from 'simple-statistics';
import { partnershipDefinition } from '../src/engine/partnership/definition.ts';
import { startPartnership } from '../src/engine/partnership/rules.ts';
import { partnershipSettings } from '../src/engine/partnership/settings.ts';
import { accuracyOf } from '../src/engine/play/judgement.ts';
import { npcOfType, playGame } from '../src/engine/play/session.ts';
import { cardName } from '../src/engine/tricks/card.ts';
import { report } from './report.ts';

// A person who follows every hint, with `smart` in the other seats.
const DEALS = 200;

const { game, advise, review, judgementOf } = partnershipDefinition;
const hints = [];
const reviews = [];
for (let deal = 0; deal < DEALS; deal++) {
  const players = ['human', 'smart', 'smart', 'smart'];
  const settings = { seed: `coach ${deal}`, deals: 1, dealer: deal % 4, players };
  let now = startPartnership(partnershipSettings(settings));
  const follower = () => ({
    choose({ legal }) {
      const hint = advise(now);
      if (legal.length > 1) hints.push(hint);
      return hint.best;
    },
  });
  const { state } = await playGame(game, now, {
    playerFor: (seat) => (seat === 0 ? follower : npcOfType(game, 'smart')),
    onMove: (next) => void (now = next),
  });
  reviews.push([...review(state, 0)].map(judgementOf));
}

const share = (holds) => 100 * mean(hints.map((hint) => Number(holds(hint))));
const isExplained = ({ best, reason }) =>
  reason?.startsWith(`The ${cardName(best).toLowerCase()} `) ?? false;
report(`hints that explain their card, of ${hints.length} with a choice`, share(isExplained), '%', {
  atLeast: 90,
});
report(
  '  by a convention',
  share(({ reason }) => /convention/.test(reason)),
  '%',
);
const mistakes = reviews.flat().filter(({ mistake }) => mistake);
report(`mistakes in following them, ${reviews.length} deals`, mistakes.length, '', { under: 1 });
report('  lowest accuracy', Math.min(...reviews.map(accuracyOf)), '%', { atLeast: 98 });
