import { afterEach, describe, expect, it, vi } from 'vitest';
import { isSameName } from '@shared/names';
import { scratch } from '../support/files';
import { askingAbout } from '../support/players';
import { PLAN, snapshotIn } from '../support/session';

it.each([
  ['Straße', 'STRASSE'],
  ['Işık', 'IŞIK'],
  ['İpek', 'ipek'],
  ['Νίκος', 'ΝΙΚΟΣ'],
  ['Zoë  Ann', ' zoe\u0308\u00a0ann\u200b'],
  ['Ａｄａ', 'ada'],
])('%s and %s are one name', (one, other) => expect(isSameName(one, other)).toBe(true));

it.each([
  ['Jörg', 'Jorg'],
  ['Andrei', 'Andréi'],
  ['Мой', 'Мои'],
])('%s and %s are two names', (one, other) => expect(isSameName(one, other)).toBe(false));

describe('a renamed player', () => {
  afterEach(() => vi.useRealTimers());

  async function family() {
    const app = await askingAbout(scratch());
    async function playOut() {
      await app.shows({ cursor: 0 });
      while (!snapshotIn(app.session).result) await app.move(snapshotIn(app.session).legal[0]);
    }
    const playNew = async () => (await app.call('newGame', PLAN), playOut());
    const counts = async () =>
      Object.fromEntries(
        await Promise.all((await app.names()).map(async (name) => [name, (await app.profile(name)).games])),
      );
    await playNew();
    await app.names();
    return { ...app, playOut, playNew, counts };
  }

  it('keeps the new name in a deal that is played again, and in the network form', async () => {
    const { session, call, playOut, counts } = await family();
    session.changeSettings(({ network }) => ({ network: { ...network, name: 'a' } }));
    await call('changePlayer', { from: 'A', to: 'Cleo' });
    await call('playAgain', { swapped: true, anyway: true });
    await playOut();
    expect([await counts(), session.settings.current.network.name]).toEqual([{ B: 2, Cleo: 2 }, 'Cleo']);
  });

  it('who is removed takes only their own handicap out of the remembered set-up', async () => {
    const { session, call } = await family();
    const seats = ['A', 'B', 'C'].map((name) => ({ name, bot: null }));
    const options = { cards: null, variants: ['handicap'], stacks: [2, 8, 9] };
    session.changeSettings(() => ({ plans: [{ ...PLAN, game: 'labyrinth', seats, options }] }));
    await call('changePlayer', { from: 'A', to: null });
    expect(session.settings.current.plans).toMatchObject([{ seats: seats.slice(1), options: { stacks: [8, 9] } }]);
  });

  it.each([-1, 1])('leaves the old name to a newcomer, though the time of day has jumped by %i day', async (days) => {
    const { call, playNew, counts } = await family();
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * 86_400_000 });
    await call('changePlayer', { from: 'A', to: 'Cleo' });
    vi.useRealTimers();
    await playNew();
    expect(await counts()).toEqual({ A: 1, B: 2, Cleo: 1 });
  });
});
