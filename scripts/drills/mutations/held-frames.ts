// The frames of a whole game whose host holds the deal, as our relay passes them on.
import type { Rules } from '../../../src-main/contract/rules';
import { isSecretMove } from '../../../src-main/match/sights';
import type { FrameOf, Share } from '../../../src-main/network/frames';
import { commitmentTo, dealTextOf } from '../../../src-main/network/held/deal-text';
import { heldMessage } from '../../../src-main/network/held/messages';
import { labyrinthRace } from '../../drive/labyrinth';
import { sampleGame } from '../../drive/records';
import { PLAYERS } from './frames';

type Split = FrameOf<'own.SplitAction'>;

const frameOf = (seat: number, { payload, ...rest }: { clazz: string; payload: object; shares: Share[] }): Split => ({
  kind: 'own.SplitAction',
  ...rest,
  payload: JSON.stringify(payload),
  sender: PLAYERS[seat],
});

/** With the guest's shares, which a spectator passes over. */
export function heldFrames(rules: Rules, seed: number): Split[] {
  const { setup, present, tree } =
    rules.id === 'labyrinth'
      ? labyrinthRace({ seed, moves: Infinity, options: { cards: 2 } })
      : sampleGame({ seed, moves: Infinity, options: { variants: rules.variants } });
  const deal = dealTextOf(setup);
  const commitment = commitmentTo(deal);
  const shares = (state: unknown) => [{ to: PLAYERS[1], text: JSON.stringify(rules.sights.shareOf(state, 1)) }];
  const start = tree.start.after;
  const opening = { game: rules.id, players: PLAYERS, commitment, view: rules.view(start, null) };
  const secret = present.steps.filter(({ previous, move }) => isSecretMove(rules, previous.after, move));
  return [
    frameOf(0, heldMessage('deal', opening, shares(start))),
    ...present.steps.flatMap((step, at) => {
      const { seat, move, after } = step;
      const told = secret.includes(step) ? { type: move.type } : move;
      const answer =
        rules.toMove(after) === null
          ? heldMessage('end', { deal, secretMoves: secret.map((one) => one.move), last: move })
          : heldMessage('step', { at, move: told, view: rules.view(after, null) }, shares(after));
      return [...(seat === 0 ? [] : [frameOf(seat, heldMessage('intention', { commitment, at }))]), frameOf(0, answer)];
    }),
  ];
}
