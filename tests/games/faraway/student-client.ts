// A group's client, written from the protocol alone: it shares no code with ours. `bug` plants one mistake in it.
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';

const CARDS = JSON.parse(readFileSync(new URL('../../../data/faraway/cards.json', import.meta.url), 'utf8'));
const NET = 'tools.aqua.bgw.net.common.';
const GAME = 'edu.udo.cs.sopra.ntf.';

class Stuck extends Error {}

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (limit) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0), Math.floor((state / 2 ** 32) * limit));
}

const shuffled = (cards, below) => cards.reduce((pile, card) => pile.toSpliced(below(pile.length + 1), 0, card), []);
const ids = (from, count) => Array.from({ length: count }, (_, i) => from + i);

function takeOut(pile, card) {
  if (!pile.includes(card)) throw new Stuck();
  pile.splice(pile.indexOf(card), 1);
}

function dealFor(names, isAdvanced, { bug, below }) {
  const random = bug === 'shuffles with a fixed seed' ? seeded(7) : below;
  const drawStack = bug === 'does not shuffle' ? ids(0, 68) : shuffled(ids(0, 68), random);
  const sanctuaryStack = shuffled(ids(bug === 'counts sanctuaries from 0' ? 0 : 68, 45), random);
  const size = isAdvanced && bug !== 'deals three in the advanced game' ? 5 : 3;
  const players = shuffled(names, below).map((first) => ({ first, second: drawStack.splice(0, size) }));
  if (bug === 'takes the centre out of the deal') drawStack.splice(0, 3);
  if (bug === 'seats a made-up name') players[0].first = 'Player1';
  if (bug === 'gives a pair a third key') players[1].third = 'bot';
  return { players, drawStack, sanctuaryStack, [bug === 'says advanced' ? 'advanced' : 'isAdvanced']: isAdvanced };
}

async function playGame(init, { name, bug, below, say, hear, hang, clock }) {
  const pick = (cards) => cards[below(cards.length)] ?? null;
  const [regions, sanctuaries] = [[...init.drawStack], [...init.sanctuaryStack]];
  const players = init.players.map(({ first, second }) => ({ name: first, hand: [...second], row: [], held: [] }));
  const me = players.find((player) => player.name === name);
  if (!me) await hang();
  let centre = regions.splice(0, players.length + 1);

  if (init.isAdvanced && bug !== 'knows no advanced game') {
    const keepOwn = () => {
      const cards = shuffled(me.hand, below).slice(0, 3);
      say('SelectedStartingHandMessage', {
        selectedCards: bug === 'names the returned cards' ? me.hand.filter((card) => !cards.includes(card)) : cards,
      });
      return cards;
    };
    const isHasty = ['returns its own cards first', 'keeps at once'].includes(bug);
    const kept = new Map(isHasty ? [[me, keepOwn()]] : []);
    for (const player of players)
      if (!kept.has(player)) kept.set(player, player === me ? keepOwn() : (await hear()).selectedCards);
    for (const player of bug === 'returns its own cards first' ? kept.keys() : players) {
      regions.push(...player.hand.filter((card) => !kept.get(player).includes(card)));
      player.hand = kept.get(player);
    }
  }

  function explore(round) {
    if (bug === 'thinks too long' && round === 3) clock.pass(11_000);
    const card = bug === 'plays a card again' && round === 4 ? me.row[0] : pick(me.hand);
    const selectedCard = bug === 'sends printed numbers' ? card + 1 : bug === 'sends ids as text' ? String(card) : card;
    for (let times = bug === 'sends twice' ? 2 : 1; times > 0; times--)
      say('SelectedRegionCardMessage', { selectedCard });
    return card;
  }
  function drawnBy(player) {
    const [before, now] = player.row.length > 1 ? player.row.slice(-2) : [bug === 'draws in round 1' ? -1 : 99, 0];
    const climbs = bug === 'draws after a lower card' && player.row.length > 1 ? now < before : now > before;
    const counted = bug === 'forgets the clues on sanctuaries' ? player.row : [...player.row, ...player.held];
    const count = 1 + counted.filter((card) => CARDS[card].clue).length + Number(bug === 'draws one too many');
    return climbs ? sanctuaries.slice(0, count) : [];
  }
  function collect(round, drawn, first) {
    const picks = {
      selectedSanctuaryCard: bug === 'never keeps a sanctuary' ? null : pick(drawn),
      selectedRegionCard: bug === 'takes a taken card' && first !== null ? first : pick(centre),
    };
    if (bug === 'sends -1 in round 8' && round === 8) picks.selectedRegionCard = -1;
    const isEmpty = Object.values(picks).every((card) => card === null);
    if (!(isEmpty && bug === 'skips an empty turn')) say('PhaseTwoMessage', picks);
    return picks;
  }

  for (let round = 1, order = players; round <= 8; round++) {
    if (bug === 'freezes' && round === 5) await hang();
    if (bug === 'crashes' && round === 5) return;
    const early = bug === 'chooses at once' ? explore(round) : null;
    for (const player of bug === 'chooses in starting order' ? players : order) {
      const card = player === me ? (early ?? explore(round)) : (await hear()).selectedCard;
      takeOut(player.hand, card);
      player.row.push(card);
    }
    if (bug === 'ends at the last reveal' && round === 8) return;
    order = order.toSorted((a, b) => (a.row.at(-1) - b.row.at(-1)) * (bug === 'collects from the highest' ? -1 : 1));
    let first = null;
    for (const player of order) {
      const drawn = drawnBy(player);
      const { selectedSanctuaryCard: kept, selectedRegionCard: taken } =
        player === me ? collect(round, drawn, first) : await hear();
      first = taken;
      if (taken !== null) takeOut(centre, taken);
      if (taken !== null) player.hand.push(taken);
      if (kept === null) continue;
      takeOut(sanctuaries, kept);
      player.held.push(kept);
      if (bug === 'does not cycle the others’ sanctuaries' && player !== me) continue;
      const rest = drawn.filter((card) => card !== kept);
      for (const card of rest) takeOut(sanctuaries, card);
      if (bug !== 'discards unkept sanctuaries')
        sanctuaries.push(...(bug === 'turns unkept ones round' ? rest.reverse() : rest));
    }
    const size = round < 7 ? players.length + 1 : 0;
    const left = bug === 'leaves the last card in the centre' && size > 0 ? centre : [];
    centre =
      bug === 'refills from the bottom'
        ? regions.splice(regions.length - size).reverse()
        : [...left, ...regions.splice(0, size - left.length)];
  }
  if (bug === 'plays a ninth round') explore(9);
}

/**
 * Plays one game on a new connection, and gives false if it was not let in. `clock.pass` lets time go by, and
 * `clock.idle` is told whenever the client has nothing to do until a promise settles.
 */
export async function playAsStudent(url, { secret, hosts, isAdvanced = false, bug, below, clock }) {
  const name = bug === 'has a space in its name' ? 'Group 7' : 'Group7';
  const headers = { PlayerName: name, NetworkSecret: bug === 'has another secret' ? 'other' : secret };
  if (bug === 'forgets a header') delete headers.NetworkSecret;
  if (bug === 'sends an origin') headers.Origin = 'http://localhost:3000';
  const socket = new WebSocket(url, { headers });
  const frames = [];
  let [wake, isClosed, isBusy] = [() => undefined, false, false];
  socket.on('error', () => undefined);
  const closed = new Promise((resolve) => socket.on('close', () => resolve(((isClosed = true), wake()))));
  // The check pings in each gap between its messages, so a gap can be told without a clock.
  socket.on('ping', () => (isBusy = false));
  socket.on('message', (data) => {
    const frame = JSON.parse(String(data));
    if (frame['@class'].endsWith('GameActionMessage')) {
      if (isBusy && bug === 'loses a message right behind another') return;
      isBusy = true;
    }
    frames.push(frame);
    wake();
  });
  await Promise.race([closed, new Promise((resolve) => socket.on('open', resolve))]);

  const send = (kind, keys) =>
    socket.send(JSON.stringify({ '@class': (bug === 'leaves out the package' ? '' : NET) + kind, ...keys }), {
      binary: bug === 'sends binary frames',
    });
  async function next(kind) {
    for (;;) {
      while (frames.length === 0 && !isClosed) await clock.idle(new Promise((resolve) => (wake = resolve)));
      const frame = frames.shift();
      if (!frame || (frame.status ?? 'SUCCESS') !== 'SUCCESS') throw new Stuck();
      if (frame['@class'].endsWith(kind)) return frame;
    }
  }
  function say(message, payload) {
    isBusy = false;
    const isDropped = ([, value]) => bug === 'leaves nulls out' && value === null;
    const keys = Object.fromEntries(Object.entries(payload).filter((entry) => !isDropped(entry)));
    if (bug === 'adds a key' && message === 'PhaseTwoMessage') keys.player = name;
    send('message.GameActionMessage', {
      clazz: GAME + (bug === 'misspells a class' ? message.replace('Selected', 'Select') : message),
      payload: bug === 'does not encode the payload' ? keys : JSON.stringify(keys),
      ...(bug !== 'leaves out prettyPrint' && { prettyPrint: bug === 'prints too much' ? 'x'.repeat(9000) : '' }),
      sender: name,
      ...(bug === 'adds a key to the envelope' && { timestamp: 1 }),
    });
  }
  let heardAt = -Infinity;
  async function hear() {
    const payload = JSON.parse((await next('GameActionMessage')).payload);
    if (bug === 'needs pauses' && performance.now() - heardAt < 1000) throw new Stuck();
    heardAt = performance.now();
    return payload;
  }
  const hang = () => next('nothing');

  let isIn = false;
  try {
    if (isClosed) return false;
    const gameID = bug === 'misspells the game' ? 'Faraway' : 'FarAway';
    if (hosts) send('request.CreateGameMessage', { gameID, sessionID: 'check', greetingMessage: 'Hi' });
    else
      send('request.JoinGameMessage', {
        sessionID: bug === 'asks for another room' ? 'room1' : 'check',
        greeting: 'Hi',
      });
    await next('Response');
    isIn = true;
    const guest = hosts && (await next('PlayerJoinedNotification')).sender;
    if (hosts && bug === 'never deals') await hang();
    const init = hosts ? dealFor([name, guest], isAdvanced, { bug, below }) : await hear();
    if (hosts) say('InitMessage', init);
    await playGame({ isAdvanced, ...init }, { name, bug, below, say, hear, hang, clock });
    if (bug !== 'crashes') send('request.LeaveGameMessage', { goodbyeMessage: 'Bye' });
  } catch (error) {
    if (!(error instanceof Stuck)) throw error;
    // Like the course's known client, it throws and stays connected.
    if (isIn) await clock.idle(closed);
  }
  socket.close();
  await closed;
  return isIn;
}
