import type { ComponentChildren, VNode } from 'preact';
import { describeLostHonours } from '../../engine/partnership/scoreText.ts';
import type { DealScore } from '../../engine/partnership/scoring.ts';
import { BOOK, pairOf, type Pair } from '../../engine/partnership/sides.ts';
import { FOUR_SEATS } from '../../engine/tricks/fourSeats.ts';
import type { BySeat } from '../../engine/tricks/seat.ts';
import { counted } from '../../engine/words.ts';
import type { PartnershipBoard } from '../../protocol/games/partnership.ts';
import type { TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { ComparedDeal, HostSnapshot } from '../../protocol/table.ts';
import { forHost, type Snapshot } from '../gamePage.ts';
import { dealLabel } from '../tricks/Panels.tsx';
import { DealSummary } from '../tricks/Scores.tsx';
import { Figures, Link, Paragraphs } from '../ui/Document.tsx';

/** Each side's tricks, score and games, in the corner of the table. */
export function Standing({ board }: { board: PartnershipBoard }): VNode {
  const { winningScore, sideTricks, scores, games, isEnding } = board;
  const sides = sidesInOrder(board);
  const row = (heading: string, valueOf: (side: Pair) => ComponentChildren): VNode => (
    <tr>
      <th scope="row">{heading}</th>
      {sides.map((side) => (
        <td>{valueOf(side)}</td>
      ))}
    </tr>
  );
  return (
    <table class="goal sides">
      <caption hidden={isEnding}>
        {board.dealName}
        {placeAmongDeals(board)}
        {winningScore !== null && ` · to ${winningScore}`}
      </caption>
      <tbody>
        <tr>
          <td />
          {sides.map((side) => (
            <th scope="col">{sideLabels(board)[side]}</th>
          ))}
        </tr>
        {row('Tricks', (side) => (
          <Tricks count={sideTricks[side]} />
        ))}
        {!isEnding && row('Score', (side) => scores[side])}
        {games && row('Games', (side) => games[side])}
      </tbody>
    </table>
  );
}

/** A board's number does not tell how far the game has come. */
function placeAmongDeals({ dealName, dealNumber, dealCount }: PartnershipBoard): string {
  if (dealCount === null) return '';
  if (dealName.startsWith('Deal')) return ` of ${dealCount}`;
  return dealCount > 1 ? ` · ${dealNumber} of ${dealCount}` : '';
}

/** Only the tricks past six score, so a count that has passed it stands out. */
function Tricks({ count }: { count: number }): VNode {
  return count > BOOK ? <mark title={`${count - BOOK} over six`}>{count}</mark> : <>{count}</>;
}

/** The finished deals, in a table for each game of a rubber. */
export function Sheet({ board }: { board: PartnershipBoard }): VNode {
  const { results, sheet, hasHonours, games } = board;
  const labels = sideLabels(board);
  const dealLabels = sheet.map(dealLabel);
  const ends = results.flatMap(({ gameWinner }, index) => (gameWinner === null ? [] : [index + 1]));
  const starts = [0, ...ends].filter((start) => start < results.length);
  return (
    <>
      <p>
        {results.length === 0
          ? 'No deal is finished yet.'
          : `Each pair of numbers is ${sidesInOrder(board)
              .map((side) => labels[side])
              .join(' / ')}.`}
      </p>
      {starts.map((start, game) => {
        const deals = results.slice(start, ends[game]);
        const winner = deals.at(-1)?.gameWinner ?? null;
        const title = `Game ${game + 1}${winner === null ? '' : `: ${labels[winner]} won`}`;
        return (
          <>
            {games && <h3>{title}</h3>}
            <Figures
              caption={title}
              headings={[
                board.hasBoards ? 'Board' : 'Deal',
                'Tricks',
                ...(hasHonours ? ['Honours'] : []),
                'Score',
              ]}
              rows={deals.map(({ tricks, honours, scores }, index) => [
                dealLabels[start + index] ?? '',
                ...[tricks, ...(hasHonours ? [honours] : []), scores].map((counts) =>
                  paired(board, counts),
                ),
              ])}
            />
            {deals.flatMap((deal, index) =>
              describeLostHonours(deal, labels).map((why) => (
                <p>
                  Deal {start + index + 1}: {why}
                </p>
              )),
            )}
          </>
        );
      })}
    </>
  );
}

/** The sides in the order in which a page lists them: ours first. */
export function sidesInOrder({ ourSide }: PartnershipBoard): readonly [Pair, Pair] {
  return ourSide === 1 ? [1, 0] : [0, 1];
}

/** The short names of sides 0 and 1. */
export function sideLabels({ ourSide }: PartnershipBoard): readonly [string, string] {
  if (ourSide === null) return ['N–S', 'E–W'];
  return ourSide === 0 ? ['We', 'They'] : ['They', 'We'];
}

/** The players of sides 0 and 1, such as "You and Partner". */
export function sideNames({ seats }: PartnershipBoard): readonly [string, string] {
  return [`${seats[0].name} and ${seats[2].name}`, `${seats[1].name} and ${seats[3].name}`];
}

/** "8–5", with our side first. */
function paired(board: PartnershipBoard, counts: BySeat<number>): string {
  return sidesInOrder(board)
    .map((side) => counts[side])
    .join('–');
}

interface SummaryProps {
  readonly snapshot: Snapshot<TrickPageTypes<PartnershipBoard>>;
  readonly result: DealScore;
}

/** What a finished deal scored. */
export function Summary({ snapshot, result }: SummaryProps): VNode {
  const { board } = snapshot;
  const heading =
    result.gameWinner === null
      ? `${board.dealName} is over`
      : `${sideLabels(board)[result.gameWinner]} win the game`;
  return (
    <DealSummary snapshot={snapshot} heading={heading}>
      <DealFigures board={board} result={result} />
      <Duplicate snapshot={snapshot} />
    </DealSummary>
  );
}

/** Each side's tricks, honours and points in one deal, and its score after it. */
export function DealFigures({
  board,
  result,
}: {
  board: PartnershipBoard;
  result: DealScore;
}): VNode {
  const columns = Object.entries({
    Tricks: result.tricks,
    ...(board.hasHonours && { Honours: result.honours }),
    Points: result.points,
    Score: result.scores,
    ...(board.games && { Games: board.games }),
  });
  return (
    <>
      <Figures
        caption={board.dealName}
        headings={['Side', ...columns.map(([heading]) => heading)]}
        rows={sidesInOrder(board).map((side) => [
          sideLabels(board)[side],
          ...columns.map(([, counts]) => String(counts[side])),
        ])}
      />
      <Paragraphs texts={describeLostHonours(result, sideLabels(board))} />
    </>
  );
}

type Page = TrickPageTypes<PartnershipBoard>;

/** The tricks of the deal on show beside those of `expert` and of perfect play. */
export function Duplicate({ snapshot }: { snapshot: Snapshot<Page> }): VNode | null {
  const { board } = snapshot;
  const deal = board.dealNumber - 1;
  const compared = forHost(snapshot)?.comparisons[deal];
  if (compared === undefined || compared === 'failed') return null;
  return (
    <p class="duplicate" role="status">
      {compared === 'waiting' ? (
        'Comparing with expert…'
      ) : (
        <>
          {sideName(board)} <b>{compared.own}</b> · with expert <b>{compared.expert}</b> · double
          dummy{' '}
          {compared.isSolving ? (
            <>
              <progress aria-label="Solving" />{' '}
              <Link to={{ type: 'stopSolving', deal }}>Cancel</Link>
            </>
          ) : (
            <b>{compared.perfect ?? '?'}</b>
          )}{' '}
          {compared.differs && <Link to={{ type: 'compareLines', deal }}>Expert's line</Link>}
        </>
      )}
    </p>
  );
}

/** The same for every deal, with the total of the differences from `expert`. */
export function DuplicateSheet({
  snapshot: { board, comparisons },
}: {
  snapshot: HostSnapshot<Page>;
}): VNode | null {
  const deals = [...comparisons.entries()].filter(
    (entry): entry is [number, ComparedDeal] => typeof entry[1] === 'object',
  );
  if (deals.length === 0) return null;
  const lead = deals.reduce((sum, [, { own, expert }]) => sum + own - expert, 0);
  const gap =
    lead === 0
      ? 'as many tricks as'
      : `${counted(Math.abs(lead), 'trick')} ${lead > 0 ? 'more' : 'fewer'} than`;
  return (
    <>
      <h3>On the same cards</h3>
      <Figures
        caption="Tricks on the same cards"
        headings={[board.hasBoards ? 'Board' : 'Deal', 'Taken', 'Expert', 'Perfect']}
        rows={deals.map(([index, { own, expert, perfect }]) =>
          [board.sheet[index]?.number ?? index + 1, own, expert, perfect ?? '?'].map(String),
        )}
      />
      <p>
        {sideName(board)} took {gap} with expert in your place.
      </p>
    </>
  );
}

/** The comparison is for the side of the first human. */
function sideName(board: PartnershipBoard): string {
  if (board.ourSide !== null) return 'Your side';
  const human = FOUR_SEATS.find((seat) => board.seats[seat].type === 'human') ?? 0;
  return sideLabels(board)[pairOf(human)];
}
