// Seats on other devices: what the big screen knows of them, and what crosses a device's socket.
import { Type, type Static } from '@sinclair/typebox';
import type { Seat } from './game';
import type { Message } from './message';

export interface DeviceSeat {
  seat: Seat;
  /** Null once a device has taken the seat. `link` is for a QR code, and `code` for typing. */
  invitation: { link: string; code: string } | null;
  isConnected: boolean;
}

export interface DeviceStatus {
  seats: DeviceSeat[];
  address: string;
  /** All that the host can choose from, the likeliest first. */
  addresses: OwnAddress[];
  /** What is typed into a browser. Null while nothing listens. */
  host: string | null;
  problem: Message | null;
}

export interface OwnAddress {
  address: string;
  /** Who can reach it: a home or office network, perhaps the whole internet, or only this computer. */
  reach: 'private' | 'public' | 'loopback';
}

/** A device's first message. `key` is its own secret; a `token` or a `code` takes the seat that it invites to. */
export const Hello = Type.Object({
  key: Type.String({ minLength: 32, maxLength: 64 }),
  token: Type.Optional(Type.String({ maxLength: 64 })),
  code: Type.Optional(Type.String({ maxLength: 64 })),
});
export type Hello = Static<typeof Hello>;

/** Each later one. `args` is JSON text, as the `Bridge` has it. */
export const DeviceCall = Type.Object({ id: Type.Integer(), name: Type.String(), args: Type.String() });
export type DeviceCall = Static<typeof DeviceCall>;
