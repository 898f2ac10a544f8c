import { quickInstance } from './learning';

export const ANY_GAME = { opponent: null, outcome: null, isRated: null };

export async function askingAbout(home) {
  const app = await quickInstance(home);
  async function ask(name, args) {
    await app.stored();
    return (await app.call(name, args)).answer;
  }
  return {
    ...app,
    names: async () => (await ask('players', null)).players.map(({ name }) => name),
    profile: (name, filter, game = 'faraway') =>
      ask('profile', { name, game, filter: { ...ANY_GAME, ...filter }, most: 50 }),
    practice: (name, game) => ask('practice', { name, game }),
  };
}
