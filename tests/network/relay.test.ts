import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodeFrame, encodeFrame } from '../../src-main/network/frames';
import { decodeMessage, loadCodecs } from '../../src-main/network/game-messages';
import { fixturePath } from '../support/files';
import { rawClient, relay, SECRET } from '../support/network';

const FRAMES = readFileSync(fixturePath('bgw-net-frames.jsonl'), 'utf8').trim().split('\n');
const frameWith = (...parts) => FRAMES.find((text) => parts.every((part) => text.includes(part)));

describe('the frames of the protocol', () => {
  it('are read and written key for key', () => {
    expect(FRAMES.map((text) => encodeFrame(decodeFrame(text)))).toEqual(FRAMES);
  });

  it('hold game messages that we write letter for letter, and read without a class name too', async () => {
    const actions = FRAMES.map(decodeFrame).filter(({ payload }) => payload);
    expect(actions).toHaveLength(5);
    for (const { clazz, payload, prettyPrint } of actions) {
      const { codec, move, names, setup } = decodeMessage('', payload.replace('{', '{"extra":1,'), await loadCodecs());
      const ours = move ? codec.encode(move) : codec.opening(names, setup);
      expect({ ...ours, payload: JSON.stringify(ours.payload) }).toEqual({ clazz, payload, prettyPrint });
    }
  });
});

describe('the relay', () => {
  it('answers as the protocol’s examples do', async () => {
    const { url } = await relay();
    const [host, guest, twin, watcher] = await Promise.all(
      ['Host', 'Guest', 'Guest', 'Watcher'].map((name) => rawClient(url, name)),
    );
    const exchange = async (client, request, response) => {
      client.socket.send(request);
      expect(await client.nextText()).toBe(response);
    };
    await exchange(guest, frameWith('.JoinGameMessage'), frameWith('INVALID_SESSION_ID'));
    await exchange(
      host,
      frameWith('CreateGameMessage').replace('FarAway', 'Faraway'),
      frameWith('GAME_ID_DOES_NOT_EXIST'),
    );
    await exchange(host, frameWith('CreateGameMessage'), frameWith('CreateGameResponse', 'SUCCESS'));
    await exchange(guest, frameWith('.JoinGameMessage'), frameWith('.JoinGameResponse', 'SUCCESS'));
    await exchange(watcher, frameWith('SpectatorJoinGameMessage'), frameWith('SpectatorJoinGameResponse'));
    expect([await host.nextText(), await host.nextText()]).toEqual([
      frameWith('PlayerJoinedN'),
      frameWith('SpectatorJoinedN'),
    ]);

    const action = frameWith('SelectedRegionCardMessage');
    await exchange(
      host,
      action.replace('"sender":"Host"', '"sender":"Liar"'),
      frameWith('GameActionResponse', 'SUCCESS'),
    );
    expect(await watcher.nextText()).toBe(action);
    watcher.socket.send(action);
    expect((await watcher.next('Response')).status).toBe('SPECTATOR_ONLY');
    host.act('PhaseTwoMessage', {});
    expect((await host.next('Response')).status).toBe('INVALID_JSON');
    await exchange(watcher, frameWith('LeaveGameMessage'), frameWith('LeaveGameResponse'));
    expect(await host.nextText()).toBe(frameWith('PlayerLeft', 'Watcher'));

    host.socket.terminate();
    await guest.next('LeftNotification');
    expect(await guest.nextText()).toBe(frameWith('PlayerLeft', 'disconnected'));
    await exchange(twin, frameWith('.JoinGameMessage'), frameWith('ALREADY_TAKEN'));
  });

  it('refuses a wrong secret, missing headers and too many connections', async () => {
    const { url } = await relay({ connections: 1 });
    expect(url).toMatch(/^ws:\/\/127.0.0.1:\d+\/bgw-net\/connect$/);
    await expect(rawClient(url, '', { PlayerName: 'A', NetworkSecret: 'guess' })).rejects.toThrow('401');
    await expect(rawClient(url, '', { NetworkSecret: SECRET })).rejects.toThrow('400');
    await rawClient(url, 'A');
    await expect(rawClient(url, 'B')).rejects.toThrow('503');
  });

  it.each([
    ['an oversized frame', 1009, ['x'.repeat(9000)]],
    ['rubbish', 1011, ['{"@class":']],
    ['a response', 1011, [frameWith('LeaveGameResponse')]],
    ['a flood', 1008, Array(3000).fill(frameWith('LeaveGameMessage'))],
  ])('drops a client for %s, and another room plays on', async (_, code, texts) => {
    const { url } = await relay({ framesPerSecond: 1 });
    const [host, guest, rogue] = await Promise.all(['Host', 'Guest', 'Rogue'].map((name) => rawClient(url, name)));
    await Promise.all([host.create().then(() => guest.join()), rogue.create('other')]);
    for (const text of texts) rogue.socket.send(text);
    expect((await once(rogue.socket, 'close'))[0]).toBe(code);
    host.act('SelectedRegionCardMessage', { selectedCard: 0 });
    expect((await guest.next('GameActionMessage')).payload).toBe('{"selectedCard":0}');
  });
});
