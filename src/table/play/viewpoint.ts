import { undoRequestOf, withBotsUnnamed } from '../../engine/play/game.ts';
import { historyOf, type GameSeat, type GameState } from '../../engine/play/rules.ts';
import { messageOf } from '../../engine/words.ts';
import { FROM_DOCUMENT, readMessage, type DocumentPage } from '../../protocol/messages.ts';
import type { ShownRetry } from '../../protocol/replay.ts';
import type { Preferences, ShownTable, Speed } from '../../protocol/snapshot.ts';
import {
  FROM_HOST,
  FROM_PLAYER,
  type FromHost,
  type FromPlayer,
  type HostSnapshot,
  type TableSnapshot,
  type ToTable,
} from '../../protocol/table.ts';
import { isFinished, type Retry } from '../../store/playable.ts';
import type { Loss } from '../../store/savedGame.ts';
import { onScreen } from '../games/index.ts';
import { judgeRetry, taskOf } from '../replay/mistakes.ts';
import type { Recorded } from '../replay/replay.ts';
import type { Table } from './table.ts';

/** What the host's own page can have its window do. */
export interface HostActions {
  rememberSpeed(speed: Speed): void;
  saveRecord(): void;
  /** Opens the review of the seat at a place, or of any. */
  review(place: number | null): void;
  /** Opens a deal's replay on `expert`'s line, after some moves. */
  showExpertLine(deal: Recorded, move: number): void;
  /** Opens one of the places that a bot's fault names, by its index. */
  openFaultPlace(fault: string, place: number): void;
  /** Goes on here with a game that another window has taken or deleted. */
  takeBack(): void;
}

/** A page that comes to a table. With two or more `seats`, a curtain falls between their turns. */
export type Visitor = {
  post(message: ToTable): void;
  preferences(): Preferences;
} & (
  | { readonly role: 'watcher' }
  | { readonly role: 'guest'; readonly seats: readonly GameSeat[]; allowsHelp(): boolean }
  | HostVisitor
);

interface HostVisitor extends HostActions {
  readonly role: 'host';
  readonly seats: readonly GameSeat[];
  readonly pageNumber: number;
}

/** What a guest may ask only if the host allows it. */
const HELP: readonly FromPlayer['type'][] = ['advise', 'toggleHelp', 'undo'];

const WATCHED = new WeakMap<GameState, { readonly moment: string; readonly board: ShownTable }>();

/** One page's place at a table, from when it joins until it leaves. Its role decides what it is sent and may ask. */
export class Viewpoint {
  readonly #table: Table;
  readonly #visitor: Visitor;
  readonly #seats: readonly GameSeat[];
  readonly #stopListening: () => void;
  #hasLeft = false;
  #uncovered: GameSeat | null = null;
  #selected: string | null = null;
  #waitingHelp: (() => void) | undefined;

  constructor(table: Table, visitor: Visitor) {
    this.#table = table;
    this.#visitor = visitor;
    this.#seats = visitor.role === 'watcher' ? [] : visitor.seats;
    this.#stopListening = table.onChange(() => {
      const isStillTheirTurn = table.game.seatToMove(table.playable.state) === this.#uncovered;
      // Everyone looks at the page to answer an undo.
      if (!isStillTheirTurn || table.undoWaitsFor) this.#uncovered = null;
      if (table.isOver) this.#selected = null;
      if (this.#waitingHelp && !table.isRatingAtStake) this.#waitingHelp = undefined;
      this.#draw();
    });
  }

  /** Whether nobody at this page has a seat. */
  get isWatching(): boolean {
    return this.#seats.length === 0;
  }

  /** Acts on a message from the page. One that is malformed, late or beyond the page's role does nothing. */
  receive(raw: unknown): void {
    if (this.#hasLeft) return;
    const [table, visitor] = [this.#table, this.#visitor];
    const { type } = readMessage(FROM_DOCUMENT, raw) ?? {};
    if (type === 'ready' && visitor.role === 'host') table.start();
    if (type === 'ready') this.#draw();
    if (table.loss) {
      if (type === 'act' && visitor.role === 'host') visitor.takeBack();
      return;
    }
    const asPlayer = this.isWatching ? undefined : readMessage(FROM_PLAYER, raw);
    if (this.#isTimely(asPlayer)) this.#actAsPlayer(asPlayer);
    const asHost = readMessage(FROM_HOST, raw);
    if (visitor.role === 'host' && this.#isTimely(asHost)) this.#actAsHost(asHost, visitor);
  }

  /** Gives some help: at once or, if that would keep the game out of the rating, when the user has agreed. */
  beforeHelp(give: () => void): void {
    if (!this.#table.isRatingAtStake) return give();
    this.#waitingHelp = give;
    this.#draw();
  }

  /** The page is sent nothing more, and is no longer heard. */
  leave(): void {
    this.#hasLeft = true;
    this.#stopListening();
  }

  #isTimely<Message extends object>(message: Message | undefined): message is Message {
    return (
      message !== undefined && (!('turn' in message) || message.turn === this.#table.driver.turn)
    );
  }

  #actAsPlayer(message: FromPlayer): void {
    const table = this.#table;
    if (!this.#allowsHelp && HELP.includes(message.type)) return;
    switch (message.type) {
      case 'move': {
        const reason = table.move(this.#viewer, message.move);
        if (reason !== undefined) return this.#refuse(reason);
        this.#selected = null;
        this.#waitingHelp = undefined;
        break;
      }
      case 'uncover':
        this.#uncovered = this.#curtainFor ?? this.#uncovered;
        this.#draw();
        break;
      case 'goOn':
        table.driver.goOn();
        break;
      case 'select':
        this.#selected = message.card;
        this.#draw();
        break;
      case 'toggleHelp':
        this.beforeHelp(() => {
          if (this.#viewer !== null) table.help.toggle(this.#viewer);
          this.#draw();
        });
        break;
      case 'advise':
        if (this.#mayMove) this.beforeHelp(() => void this.#advise());
        else this.#refuse('A hint is for your own turn.');
        break;
      case 'undo': {
        const request = undoRequestOf(table.game, table.playable.state, this.#seats);
        if (request) this.beforeHelp(() => table.askToUndo(request));
        else this.#refuse('You have made no move to take back.');
        break;
      }
      case 'answerUndo': {
        if (message.undoNumber !== table.undoNumber) break;
        const seat = this.#seats.find((own) => this.#placeOf(own) === message.place);
        if (!message.agrees) table.declineUndo();
        else if (seat !== undefined) table.agreeToUndo(seat);
        break;
      }
    }
  }

  #actAsHost(message: FromHost, host: HostActions): void {
    const table = this.#table;
    switch (message.type) {
      case 'ready':
      case 'focus':
        void table.saved.checkOwner();
        break;
      case 'anotherTry': {
        const { game, state } = table.playable;
        const afterTry = this.#retry && historyOf(game, state)[this.#retry.move + 1];
        const request = afterTry && undoRequestOf(game, afterTry, this.#seats);
        if (request) table.askToUndo(request);
        break;
      }
      case 'answerHelp': {
        const give = this.#waitingHelp;
        this.#waitingHelp = undefined;
        if (message.agrees) give?.();
        if (give) this.#draw();
        break;
      }
      case 'saveRecord':
        this.beforeHelp(() => host.saveRecord());
        break;
      case 'openReview':
        if (table.isOver) this.beforeHelp(() => host.review(this.#placeOf(this.#seats[0])));
        break;
      case 'compareLines':
        this.#compareLines(message.deal, host);
        break;
      case 'stopSolving':
        table.comparisons.stopSolving(message.deal);
        break;
      case 'speed':
        table.setSpeed(message.speed);
        host.rememberSpeed(message.speed);
        break;
      case 'pause':
        if (this.isWatching) table.setPaused(message.isPaused);
        break;
      case 'step':
        if (this.isWatching) table.step();
        break;
      case 'playAgain':
        if (!table.isOver) break;
        this.#waitingHelp = undefined;
        table.playAgain(message.cards);
        break;
      case 'openFaultPlace':
        host.openFaultPlace(table.playable.stopped?.reason ?? '', message.place);
        break;
      case 'tryAgain':
        table.tryAgain();
        break;
    }
  }

  async #advise(): Promise<void> {
    const { driver, help } = this.#table;
    const { turn } = driver;
    try {
      await help.askForAdvice();
      if (driver.turn === turn) this.#draw();
    } catch (error) {
      // The cause may name the host's files.
      const cause = this.#visitor.role === 'host' ? `: ${messageOf(error)}` : '.';
      if (driver.turn === turn) this.#refuse(`There is no hint${cause}`);
    }
  }

  #compareLines(deal: number, host: HostActions): void {
    const { game, comparisons, playable } = this.#table;
    const compared = comparisons.of(playable)[deal];
    if (typeof compared !== 'object' || compared.sharedMoves === null) return;
    const [state, expertLine] = compared.lines;
    const origin = { name: `deal ${deal + 1} with expert` };
    host.showExpertLine({ game, state, expertLine, origin }, compared.sharedMoves + 1);
  }

  /** A guest has none once the game is over, since all its cards can then be seen. */
  get #allowsHelp(): boolean {
    const visitor = this.#visitor;
    return visitor.role === 'guest'
      ? visitor.allowsHelp() && !this.#table.isOver && !isFinished(this.#table.playable)
      : visitor.role === 'host';
  }

  get #shownState(): GameState {
    const { game, playable } = this.#table;
    const state = this.#visitor.role === 'host' ? playable.state : withBotsUnnamed(playable);
    return onScreen({ game, state });
  }

  get #viewer(): GameSeat | null {
    return this.#seats.length === 1 ? (this.#seats[0] ?? null) : this.#uncovered;
  }

  get #mayMove(): boolean {
    return this.#viewer !== null && this.#viewer === this.#table.driver.awaitedSeat;
  }

  get #curtainFor(): GameSeat | null {
    const seat = this.#table.undoWaitsFor ? null : this.#table.driver.awaitedSeat;
    return seat !== null && seat !== this.#viewer && this.#seats.includes(seat) ? seat : null;
  }

  /** The mistake that the game tries again, if it is that of a seat at this page. */
  get #retry(): Retry | undefined {
    const { retry } = this.#table.playable;
    return this.#seats.some((seat) => this.#placeOf(seat) === retry?.seat) ? retry : undefined;
  }

  /** The task, and then the verdict. */
  #shownRetry(): ShownRetry | null {
    const [{ game, presenter, playable }, retry] = [this.#table, this.#retry];
    if (!retry) return null;
    const move = game.moves(playable.state)[retry.move];
    return move === undefined
      ? { verdict: null, text: `${taskOf(presenter, retry.played)}.` }
      : judgeRetry(presenter, retry, move);
  }

  /** The place among the game's seats of one that is at this page. */
  #placeOf(seat: GameSeat | undefined): number | null {
    const { game, state } = this.#table.playable;
    return seat !== undefined && this.#seats.includes(seat)
      ? game.seats(state).indexOf(seat)
      : null;
  }

  #refuse(reason: string): void {
    if (!this.#hasLeft) this.#visitor.post({ type: 'refusal', reason });
  }

  #draw(): void {
    const [{ loss }, visitor] = [this.#table, this.#visitor];
    if (this.#hasLeft) return;
    const isHost = visitor.role === 'host';
    visitor.post(
      loss
        ? { type: 'document', document: isHost ? LOSS_PAGES[loss] : CLOSED_PAGE }
        : { type: 'snapshot', snapshot: isHost ? this.#forHost(visitor) : this.#snapshot() },
    );
  }

  #forHost({ pageNumber }: HostVisitor): HostSnapshot {
    const { playable, comparisons, ratingNews } = this.#table;
    return {
      ...this.#snapshot(),
      role: 'host',
      seed: playable.state.settings.seed,
      pageNumber,
      stopReason: playable.stopped?.reason ?? null,
      nextLevel: ratingNews?.nextLevel ?? null,
      asksBeforeHelp: this.#waitingHelp !== undefined,
      retry: this.#shownRetry(),
      comparisons: comparisons.of(playable).map((each) => {
        if (typeof each === 'string') return each;
        const { own, expert, perfect, isSolving, sharedMoves } = each;
        return { own, expert, perfect, isSolving, differs: sharedMoves !== null };
      }),
    };
  }

  #snapshot(): TableSnapshot {
    const { game, saved, driver, isOver, followsUndo, undoWaitsFor, help } = this.#table;
    const { stopped } = saved.playable;
    const { role } = this.#visitor;
    const nameAt = (seat: GameSeat): string => game.occupant(this.#shownState, seat).name;
    const viewer = this.#viewer;
    return {
      ...this.#visitor.preferences(),
      page: 'table',
      role,
      title: game.title,
      gameId: saved.gameId,
      turn: driver.turn,
      speed: driver.pacer.speed,
      isWatching: this.isWatching,
      isPaused: driver.pacer.isPaused,
      isOver,
      waitsForHuman: driver.isAtSummary,
      followsUndo,
      allowsHelp: this.#allowsHelp,
      stopReason: stopped ? `${nameAt(stopped.seat)} could not go on.` : null,
      ratingNews: this.isWatching ? null : (this.#table.ratingNews?.text ?? null),
      selected: this.#selected,
      switchedHelp:
        viewer === null || !this.#allowsHelp ? null : help.shownTo(viewer, this.#selected),
      advice: this.#mayMove && this.#allowsHelp ? help.advice : null,
      undo:
        undoWaitsFor?.map((seat) => ({
          name: nameAt(seat),
          place: this.#placeOf(seat),
        })) ?? null,
      undoNumber: this.#table.undoNumber,
      board: role === 'watcher' ? this.#watchersBoard() : this.#board(),
    };
  }

  #board(): ShownTable {
    const { presenter, driver, isOver } = this.#table;
    const [{ role }, viewer] = [this.#visitor, this.#viewer];
    return presenter.board({
      state: this.#shownState,
      isLingering: driver.isLingering,
      isOver,
      viewer,
      mayMove: this.#mayMove,
      curtainFor: this.#curtainFor,
      seenFrom: this.#seats[0],
      isAlone: role === 'guest',
      // A game file can show the host the computer players' cards, but nobody else.
      ...(role !== 'host' && { openSeats: viewer === null ? [] : [viewer] }),
    });
  }

  /** All watchers see the same, so it is worked out once for however many there are. */
  #watchersBoard(): ShownTable {
    const { playable, driver, isOver } = this.#table;
    const moment = `${driver.isLingering} ${isOver}`;
    const known = WATCHED.get(playable.state);
    const board = known?.moment === moment ? known.board : this.#board();
    WATCHED.set(playable.state, { moment, board });
    return board;
  }
}

/** What a page shows in place of a game that its window no longer has. */
const LOSS_PAGES: Readonly<Record<Loss, DocumentPage>> = {
  taken: {
    title: 'Another window has this game',
    paragraphs: [
      'A game is played in one window at a time. Take it back to see it here, with any moves that have been made there.',
    ],
    tables: [],
    action: 'Take it back',
  },
  deleted: {
    title: 'This game has been deleted',
    paragraphs: [
      'Its save is gone. You can still play on from the last move shown here, as a new game.',
    ],
    tables: [],
    action: 'Play on',
  },
};

const CLOSED_PAGE: DocumentPage = {
  title: 'The table is closed',
  paragraphs: ['Its host is no longer playing this game here.'],
  tables: [],
};
