// Holds what the page draws against the engine's replay of a record.
import { isDeepStrictEqual } from 'node:util';
import type { FarawayView } from '@shared/games/faraway/types';
import { faceOf, SHAPES, SIZE, turnsOf, type Cell, type Tile } from '@shared/games/labyrinth/tiles';
import { variantsOf } from '@shared/variants';
import { bestOf } from '../../../src-main/base/lists';
import { openPlaces, push } from '../../../src-main/games/labyrinth/rules/play';
import type { State } from '../../../src-main/games/labyrinth/rules/state';
import { Cursor } from '../../../src-main/match/cursor';
import type { Match } from '../../../src-main/match/match';
import type { App } from './app';
import { lasting } from './drill';
import { savedGame } from './home';

const SETTLE_MS = 8000;

/** In the page. A tile's or pawn's cell is where its box lies, so a piece that motion has stranded is found. */
function readScreen() {
  const all = (selector: string, root: ParentNode = document) => [...root.querySelectorAll<HTMLElement>(selector)];
  const cards = (group: string) => all(`${group} [data-piece]`).map(({ dataset }) => Number(dataset.piece));
  const corner = document.querySelector('[data-cell="0,0"]')?.getBoundingClientRect() ?? new DOMRect();
  const step = (document.querySelector('[data-cell="0,1"]')?.getBoundingClientRect().x ?? 0) - corner.x;
  function cellOf(piece: HTMLElement): Cell {
    const { x, y, width, height } = piece.getBoundingClientRect();
    const steps = (pixels: number) => Math.round((pixels / step) * 20) / 20 + 0;
    return [steps(y + height / 2 - corner.y - corner.height / 2), steps(x + width / 2 - corner.x - corner.width / 2)];
  }
  const frame = document.querySelector<HTMLElement>('[data-cursor]');
  return (
    frame &&
    !window.received.game?.table.exercise && {
      cursor: Number(frame.dataset.cursor),
      logLines: all('[role=log] p').length,
      ghosts: all('body > [inert]').length,
      centre: cards('.supply .centre'),
      offer: cards('.supply .offer'),
      players: all('.area[data-seat]').map((_, seat) => ({
        hand: cards(`[data-hand="${seat}"]`),
        regions: cards(`[data-seat="${seat}"] .row`),
        sanctuaries: cards(`[data-seat="${seat}"] .sanctuaries`),
        hasChosen: all(`[data-seat="${seat}"] .chosen`).length > 0,
      })),
      journeys: all('.journey').map((_, seat) => ({
        faceDown: all(`.journey:nth-child(${seat + 1}) .turned`).length,
        regions: cards(`.journey:nth-child(${seat + 1}) .regions`),
        sanctuaries: cards(`.journey:nth-child(${seat + 1}) .sanctuaries`),
      })),
      tiles: all('[data-tile]:not(.gone)').map((tile) => ({
        cell: cellOf(tile),
        walls: tile.querySelector<HTMLImageElement>('.walls')?.src ?? '',
        quarters: parseInt(all('.walls', tile)[0].style.rotate) / 90,
        mark: tile.querySelector<HTMLImageElement>('.mark')?.src ?? null,
      })),
      pawns: all('[data-pawn]').map(cellOf),
    }
  );
}

type Screen = Exclude<ReturnType<typeof readScreen>, null | false>;

const differs = (what: string, shown: unknown, wanted: unknown) =>
  isDeepStrictEqual(shown, wanted)
    ? []
    : [`The screen has ${what} ${JSON.stringify(shown)}, and the engine ${JSON.stringify(wanted)}.`];

const inSight = (cards: readonly (number | null)[]) => cards.filter((card) => card !== null);

function farawayDifferences(screen: Screen, view: FarawayView): string[] {
  const { phase, players, centre, offer } = view;
  if (phase !== 'over') {
    return [
      ...differs(
        'the players',
        screen.players,
        players.map(({ hand, regions, sanctuaries, hasChosen }) => ({
          hand: inSight(hand),
          regions,
          sanctuaries,
          hasChosen,
        })),
      ),
      ...differs('the centre', screen.centre, centre),
      ...differs('the offer', screen.offer, inSight(offer)),
    ];
  }
  const journeys = players.map(({ regions, sanctuaries }, seat) => {
    // The rows are turned up seat by seat, so a later one may be a card behind the first.
    const [first, own] = [0, seat].map((one) => screen.journeys[one]?.faceDown);
    // Meteors keep some regions face up out of turn.
    const faceUp = variantsOf(view).includes('stars')
      ? regions.filter((card) => screen.journeys[seat]?.regions.includes(card))
      : regions.slice(own === first + 1 ? own : first);
    return { faceDown: regions.length - faceUp.length, regions: faceUp, sanctuaries };
  });
  return differs('the rows', screen.journeys, journeys);
}

const isOutside = (cell: Cell) => cell.some((value) => value < 0 || value >= SIZE);

/** The position, or those after the push that the board previews, with each turn of the spare. */
function boardsFor({ tiles }: Screen, state: State): State[] {
  const fallen = tiles.find(({ cell }) => isOutside(cell))?.cell;
  if (!fallen) return [state];
  const [row, column] = fallen;
  const side = row === SIZE ? 'top' : row < 0 ? 'bottom' : column === SIZE ? 'left' : 'right';
  const place = openPlaces(state).find((open) => open.side === side && fallen.includes(open.index));
  return place ? turnsOf(state.spare.open).map((open) => push(state, place, open)) : [state];
}

/** Pictures have addresses that say nothing, so each must stand for one thing all along, and each thing have one. */
class Pictures {
  constructor(readonly pairs = new Map<string, string>()) {}

  fits(address: string, thing: string): boolean {
    if (!this.pairs.has(address) && !this.pairs.has(thing)) this.pairs.set(address, thing).set(thing, address);
    return this.pairs.get(address) === thing;
  }
}

function isDrawn(shown: Screen['tiles'][number], { open, treasure }: Tile, pictures: Pictures): boolean {
  const turns: readonly string[] = SHAPES.find((shape) => shape.some((turn) => turn === open)) ?? [];
  const isFixed = shown.cell.every((value) => value % 2 === 0);
  const isHome = shown.cell.every((value) => value === 0 || value === SIZE - 1);
  const mark = isHome ? `home ${shown.cell}` : treasure === null ? null : `treasure ${treasure}`;
  return (
    turns.at(shown.quarters % turns.length) === open &&
    pictures.fits(shown.walls, `walls ${turns[0]} ${isFixed}`) &&
    (shown.mark && mark ? pictures.fits(shown.mark, mark) : shown.mark === mark)
  );
}

export class ScreenCheck {
  private pictures = new Pictures();

  constructor(private readonly app: App) {}

  /** What differs once motion and saving are over, or null if the stored game is not on the screen. */
  async differences(game: () => Match = () => savedGame(this.app.home)): Promise<string[] | null> {
    let hasTable = false;
    const wrong = await lasting(async () => {
      const screen = await this.app.page.evaluate(readScreen);
      hasTable = Boolean(screen);
      try {
        return screen ? this.compare(screen, game()) : [];
      } catch (error) {
        // Continuing a game renames its save, so this counts only if it lasts.
        return [`The save cannot be compared: ${error}`];
      }
    }, SETTLE_MS);
    return hasTable ? wrong : null;
  }

  /** Looking back is not saved, so the screen may stand at any position that the game has. */
  private compare(screen: Screen, game: Match): string[] {
    const lines = [game.present.line, ...game.tree.lines];
    const all = lines.map((line) => this.compareAt(screen, game, new Cursor(game.tree, line, screen.cursor)));
    return all.find(({ length }) => length === 0) ?? all[0];
  }

  private compareAt(screen: Screen, { seats, disclosures }: Match, present: Cursor): string[] {
    const { rules, state, at: cursor } = present;
    if (screen.cursor !== cursor) return differs('the cursor', screen.cursor, cursor);
    const isScorePad = rules.id === 'faraway' && present.toMove === null;
    // With closed hands, the screen has the table's view or one seat's.
    const views = [null, ...seats.keys()].map((seat) => rules.view(state, seat) as FarawayView);
    return [
      ...differs('log lines:', screen.logLines, isScorePad ? 0 : present.log().length + disclosures.length),
      ...differs('cards in flight:', screen.ghosts, 0),
      ...(rules.id === 'faraway'
        ? bestOf(
            views.map((view) => farawayDifferences(screen, view)),
            ({ length }) => -length,
          )
        : this.labyrinthDifferences(screen, state as State)),
    ];
  }

  private labyrinthDifferences(screen: Screen, state: State): string[] {
    const tries = boardsFor(screen, state).map(({ board, players }) => {
      const pictures = new Pictures(new Map(this.pictures.pairs));
      const wrong = board.flatMap((tiles, row) =>
        tiles.flatMap((tile, column) => {
          const shown = screen.tiles.filter(({ cell }) => isDeepStrictEqual(cell, [row, column]));
          const face = tile.treasure === null ? null : faceOf(state, tile.treasure);
          const fits = shown.length === 1 && isDrawn(shown[0], { ...tile, treasure: face }, pictures);
          return fits ? [] : differs(`at ${row},${column}`, shown, tile);
        }),
      );
      const pawns = players.map(({ at }) => at);
      return { pictures, wrong: [...differs('the pawns', screen.pawns, pawns), ...wrong.slice(0, 2)] };
    });
    const right = tries.find(({ wrong }) => wrong.length === 0);
    if (right) this.pictures = right.pictures;
    return (right ?? tries[0]).wrong;
  }
}
