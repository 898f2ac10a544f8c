// Plays Faraway with the quirks of the one known course client. It keeps its own decks, apart from the engine's dialects.
import { CARDS } from '@shared/games/faraway/cards';
import { Random } from '../../../src-main/base/random';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';

const takeOut = (list, card) => list.includes(card) && list.splice(list.indexOf(card), 1);

/** It must not hear of the deal before this. */
const JOINING_MS = 40;

async function dealOf(client, name, { hosts, advanced, seed, sitsFirst }) {
  if (!hosts) {
    const joined = performance.now();
    const init = JSON.parse((await client.next('GameActionMessage')).payload);
    return { init, outbox: [], wasRushed: performance.now() - joined < JOINING_MS };
  }
  const guest = hosts === true ? (await client.next('PlayerJoinedNotification')).sender : hosts;
  const { hands, regionDeck, sanctuaryDeck } = faraway.deal(2, { advanced }, new Random(seed));
  const players = (sitsFirst ? [name, guest] : [guest, name]).map((first, i) => ({ first, second: hands[i] }));
  const init = { players, drawStack: regionDeck, sanctuaryStack: sanctuaryDeck, isAdvanced: advanced };
  return { init, outbox: [['InitMessage', init]], wasRushed: false };
}

/**
 * It refills from the bottom, never puts the other's sanctuaries under the deck, returns its own starting cards first,
 * falls silent on a move that it cannot play, and its frames swap when two follow each other.
 * It plays its lowest card, or with `picksLast` its highest. `hosts` may name a guest who is already there.
 */
export async function playAsCoursePeer(client, name, options = {}) {
  const { init, outbox, wasRushed } = await dealOf(client, name, { advanced: false, seed: 5, ...options });
  const [regions, sanctuaries] = [[...init.drawStack], [...init.sanctuaryStack]];
  const players = init.players.map(({ first, second }) => ({
    name: first,
    hand: [...second],
    regions: [],
    sanctuaries: [],
  }));
  const me = players.find((player) => player.name === name);
  let [lastAction, shortestPause] = [-Infinity, Infinity];

  function flush() {
    if (outbox.length > 0 && me.regions.length > 0) lastAction = performance.now();
    for (const message of outbox.splice(0).reverse()) client.act(...message);
  }
  async function hear() {
    flush();
    const payload = JSON.parse((await client.next('GameActionMessage')).payload);
    shortestPause = Math.min(shortestPause, performance.now() - lastAction);
    return payload;
  }
  function keep(player, cards) {
    regions.push(...player.hand.filter((card) => !cards.includes(card)));
    player.hand = cards;
  }
  function collect(centre) {
    const { regions: row, sanctuaries: held } = me;
    const clues = [...row, ...held].filter((card) => CARDS[card].clue).length;
    const drawn = sanctuaries.splice(0, row.at(-1) > row.at(-2) ? 1 + clues : 0);
    sanctuaries.unshift(...drawn.slice(-1));
    sanctuaries.push(...drawn.slice(0, -1));
    const picks = { selectedSanctuaryCard: drawn.at(-1) ?? null, selectedRegionCard: centre[0] ?? null };
    outbox.push(['PhaseTwoMessage', picks]);
    return picks;
  }

  let centre = regions.splice(0, 3);
  if (init.isAdvanced) {
    keep(me, me.hand.slice(0, 3));
    outbox.push(['SelectedStartingHandMessage', { selectedCards: [...me.hand] }]);
    keep(
      players.find((player) => player !== me),
      (await hear()).selectedCards,
    );
  }
  for (let round = 1, order = players; round <= 8; round++) {
    for (const player of order) {
      const card =
        player === me ? Math[options.picksLast && round > 1 ? 'max' : 'min'](...me.hand) : (await hear()).selectedCard;
      if (player === me) outbox.push(['SelectedRegionCardMessage', { selectedCard: card }]);
      takeOut(player.hand, card);
      player.regions.push(card);
    }
    order = order.toSorted((a, b) => a.regions.at(-1) - b.regions.at(-1));
    for (const player of order) {
      const { selectedSanctuaryCard: sanctuary, selectedRegionCard: region } =
        player === me ? collect(centre) : await hear();
      if ((region !== null && !takeOut(centre, region)) || (sanctuary !== null && !takeOut(sanctuaries, sanctuary)))
        return { stalledIn: round };
      if (region !== null) player.hand.push(region);
      if (sanctuary !== null) player.sanctuaries.push(sanctuary);
    }
    centre = round < 7 ? regions.splice(-3).reverse() : [];
  }
  flush();
  return { scores: players.map((player) => scoreTableau(player).total), shortestPause, wasRushed };
}
