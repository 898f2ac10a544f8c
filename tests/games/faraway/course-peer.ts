// Plays Faraway with the habits of the one known course client.
import { Random } from '../../../src-main/base/random';
import { rules as faraway } from '../../../src-main/games/faraway/rules';

const moveIn = ({ selectedCards, selectedCard, selectedSanctuaryCard, selectedRegionCard }) =>
  selectedCards
    ? { type: 'keep', cards: selectedCards }
    : selectedCard === undefined
      ? { type: 'collect', sanctuary: selectedSanctuaryCard, region: selectedRegionCard }
      : { type: 'explore', card: selectedCard };

const messageFor = ({ type, cards, card, sanctuary, region }) =>
  ({
    keep: ['SelectedStartingHandMessage', { selectedCards: cards }],
    explore: ['SelectedRegionCardMessage', { selectedCard: card }],
    collect: ['PhaseTwoMessage', { selectedSanctuaryCard: sanctuary, selectedRegionCard: region }],
  })[type];

/**
 * It refills from the bottom, never puts the others' sanctuaries under the deck, sends its starting hand at once,
 * and its frames swap when two follow each other. Returns how it ended, and the shortest pause that it was given.
 */
export async function playAsCoursePeer(client, name, hosting) {
  let init;
  const outbox = [];
  if (hosting) {
    const { sender } = await client.next('PlayerJoinedNotification');
    const { hands, regionDeck, sanctuaryDeck } = faraway.deal(2, { advanced: true }, new Random(5));
    init = {
      players: [sender, name].map((first, i) => ({ first, second: hands[i] })),
      drawStack: regionDeck,
      sanctuaryStack: sanctuaryDeck,
      isAdvanced: true,
    };
    outbox.push(['InitMessage', init]);
  } else init = JSON.parse((await client.next('GameActionMessage')).payload);

  const seat = init.players.findIndex(({ first }) => first === name);
  const hands = init.players.map(({ second }) => second);
  const dialect = { refill: 'bottom', sanctuaries: 'any' };
  let state = faraway.start(
    {
      advanced: init.isAdvanced,
      hands,
      regionDeck: init.drawStack,
      sanctuaryDeck: init.sanctuaryStack,
      reshuffle: null,
      dialect,
    },
    2,
  );
  const keep = { type: 'keep', cards: hands[seat].slice(0, 3) };
  if (init.isAdvanced) outbox.push(messageFor(keep));

  let [lastAction, shortestPause] = [-Infinity, Infinity];
  function flush() {
    if (outbox.length > 0 && state.phase !== 'keep') lastAction = performance.now();
    for (const message of outbox.splice(0).reverse()) client.act(...message);
  }
  while (state.phase !== 'over') {
    if (faraway.toMove(state) === seat) {
      const move = state.phase === 'keep' ? keep : faraway.legal(state)[0];
      if (move !== keep) outbox.push(messageFor(move));
      state = faraway.play(state, move);
      continue;
    }
    flush();
    const move = moveIn(JSON.parse((await client.next('GameActionMessage')).payload));
    shortestPause = Math.min(shortestPause, performance.now() - lastAction);
    state = {
      ...faraway.play(state, move),
      sanctuaryDeck: state.sanctuaryDeck.filter((card) => card !== move.sanctuary),
    };
  }
  flush();
  return { result: faraway.result(state), shortestPause };
}
