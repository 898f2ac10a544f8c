// What the server for devices gives to whoever asks, and its limits.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Allowance } from '../../src-main/base/allowance';
import { LIMITS } from '../../src-main/devices/limits';
import { device, hostAt } from '../support/devices';
import { CLI } from '../support/files';

async function running() {
  const host = await hostAt();
  await host.newGame(['device', 'device']);
  const address = host.status().host;
  const [hostname, port] = address.split(':');
  async function get(path, more = {}) {
    const [response] = await once(request({ hostname, port, path, agent: false, ...more }).end(), 'response');
    response.resume();
    return response;
  }
  return { host, address, hostname, port: Number(port), get };
}

describe('the page', () => {
  it('is served compressed and under a strict policy', async () => {
    const { get } = await running();
    const script = readdirSync(join(CLI, '../../renderer/assets')).find((name) => name.endsWith('.js'));
    const [page, asset] = [await get('/'), await get(`/assets/${script}`, { headers: { 'Accept-Encoding': 'gzip' } })];
    expect([page.statusCode, asset.statusCode, asset.headers['content-encoding']]).toEqual([200, 200, 'gzip']);
    expect(page.headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(page.headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  });

  it('is all that is served', async () => {
    const { get } = await running();
    for (const path of [
      '/../main/cli.js',
      '/%2e%2e/main/cli.js',
      '/assets/..%2f..%2fmain%2fcli.js',
      '/assets/',
      '/%',
      '//',
    ])
      expect([path, (await get(path)).statusCode]).toEqual([path, path === '//' ? expect.any(Number) : 404]);
    expect((await get('/', { method: 'POST' })).statusCode).toBe(405);
    expect((await get('/', { headers: { Range: 'bytes=9-2' } })).statusCode).toBe(200);
  });

  it('and its socket are refused under another name, and to another site', async () => {
    const { get, address, port } = await running();
    const [Host, Origin] = [`rebound.example:${port}`, 'http://site.example'];
    expect((await get('/', { headers: { Host } })).statusCode).toBe(421);
    expect((await get('/', { headers: { Origin } })).statusCode).toBe(403);
    await expect(device(address, {}, { Origin })).rejects.toThrow('403');
    await expect(device(address, {}, {})).rejects.toThrow('403');
    await expect(device(address, {}, { Host, Origin: `http://${Host}` })).rejects.toThrow('421');
  });
});

describe('a device that misbehaves', () => {
  it.each([
    ['an oversized message', ['x'.repeat(LIMITS.messageBytes + 1)]],
    ['rubbish', ['{"id":']],
    ['a second hello', [JSON.stringify({ key: 'k'.repeat(32) })]],
    ['a flood', Array(5000).fill(JSON.stringify({ id: 1, name: 'stopHint', args: 'null' }))],
  ])('is dropped for %s, keeps its seat, and the game goes on', async (_, texts) => {
    const { host } = await running();
    const [first, rogue] = [await host.seat(0), await host.seat(1)];
    for (const text of texts) rogue.socket.send(text);
    await rogue.closed;
    await first.play();
    await (await (await host.visit({ key: rogue.key })).seated()).play();
    await host.shows({ cursor: 2 });
    expect(host.notices).toEqual([]);
  });

  it('cannot hold more than its share of connections, and those who sit play on', async () => {
    const { host, hostname, port } = await running();
    const phone = await host.seat(0);
    const sockets = Array.from({ length: LIMITS.connectionsPerAddress }, () =>
      connect(port, hostname).on('error', () => {}),
    );
    onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
    const closed = await Promise.race(sockets.map((socket) => once(socket.resume(), 'close').then(() => socket)));
    expect(closed.bytesRead).toBe(0);
    await phone.play();
    await host.shows({ cursor: 1 });
  });

  it('is dropped if it never says who it is', async () => {
    const { host } = await running();
    expect(await (await host.visit(null)).closed).toBe(1000);
  });
});

it('an allowance gives its burst, and then no more than its rate', () => {
  const allowance = new Allowance({ burst: 3, perSecond: 0 });
  expect(Array.from({ length: 5 }, () => allowance.take())).toEqual([true, true, true, false, false]);
});
