import { randomBytes } from 'node:crypto';
import type { MessageKey } from '@shared/message';
import { Refusal } from '../base/refusal';
import { RelaySocket, relayUrl } from '../network/client/relay-socket';
import { failed, ok, type Check } from './check';

const ADVICE: Partial<Record<MessageKey, string>> = {
  'server.badAddress': 'Mend it after --server, or under “relay” in the defaults.',
  'server.badSecret': 'Copy the secret again.',
  'server.wrongSecret': 'Ask whoever runs the relay for the secret. Its capitals matter.',
  'server.unreachable': 'Check the address and the port, that the relay runs, and that no firewall is in the way.',
};

/** It only connects, and enters no room. Without a secret, a relay shows itself by refusing a made-up one. */
export async function relay(server: string, secret: string | undefined): Promise<Check> {
  const name = `Doctor${randomBytes(3).toString('hex')}`;
  try {
    const socket = await RelaySocket.open(
      { server, secret: secret ?? name, name, seatToken: '' },
      { frame() {}, lost() {} },
    );
    await socket.close();
    return ok('Relay', `${relayUrl(server).host} lets us in.`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { key } = error.text;
    if (key === 'server.wrongSecret' && secret === undefined)
      return ok('Relay', `${relayUrl(server).host} answers. With --secret, that is tried too.`);
    return failed('Relay', error.message, ADVICE[key] ?? 'Ask whoever runs the relay.');
  }
}
