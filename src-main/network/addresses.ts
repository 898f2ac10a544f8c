// This computer's addresses, on which a relay or a table with devices can listen.
import { BlockList } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { OwnAddress } from '@shared/devices';

const PRIVATE = new BlockList();
for (const block of ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '169.254.0.0/16', '100.64.0.0/10']) {
  const [network, bits] = block.split('/');
  PRIVATE.addSubnet(network, Number(bits));
}

/** Those of containers, virtual machines and tunnels. No phone at the table is on such a network. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|tun|tap|utun|wg|tailscale|zt)|virtual|vmware/i;

/** Those that the people nearby most likely reach come first. */
export function ownAddresses(interfaces = networkInterfaces()): OwnAddress[] {
  const all = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family }) => family === 'IPv4')
      .map(({ address, internal }) => {
        const reach = internal ? 'loopback' : PRIVATE.check(address) ? 'private' : 'public';
        const isUnlikely = VIRTUAL.test(name) || address.startsWith('169.254.');
        return { address, reach, rank: internal ? 3 : isUnlikely ? 2 : Number(reach === 'public') } as const;
      }),
  );
  return all.sort((a, b) => a.rank - b.rank).map(({ address, reach }) => ({ address, reach }));
}

export const isOwnAddress = (wanted: string): boolean => ownAddresses().some(({ address }) => address === wanted);
