// This device's socket to the host. It is made again whenever it breaks, and whenever the page is shown.
import { useEventListener, useLocalStorage } from '@vueuse/core';
import { ref } from 'vue';
import { BEAT_MS, type Dismissal, type HostMessage } from '@shared/device-link';
import type { DeviceCall, Hello } from '@shared/devices';

const RETRY_MS = 500;
/** A device without a seat may get one back when the host continues another game. */
const UNSEATED_RETRY_MS = 1500;
const SILENCE_MS = 2.5 * BEAT_MS;
/** So short a break is not worth a word. */
const UNNOTICED_MS = 1200;

/** Unlike `randomUUID`, this is there on plain HTTP too. */
const freshKey = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** `lost` is a host that cannot be reached. */
export const standing = ref<'connecting' | 'seated' | 'lost' | Dismissal>('connecting');

const key = useLocalStorage('device-key', freshKey());
/** It is offered until the host has answered it. */
let claim: Omit<Hello, 'key'> = {};
let attempt: AbortController | null = null;
let socket: WebSocket | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let noticing: ReturnType<typeof setTimeout> | undefined;
let listener: LinkListener;

export interface LinkListener {
  heard(message: HostMessage): void;
  /** No reply will come to the calls that are under way. */
  broke(): void;
}

function hangUp(): void {
  clearTimeout(timer);
  attempt?.abort();
  socket?.close();
  [attempt, socket] = [null, null];
  listener.broke();
}

function retryIn(ms: number): void {
  hangUp();
  if (!document.hidden) timer = setTimeout(connect, ms);
}

function lose(): void {
  if (standing.value === 'seated' || standing.value === 'connecting')
    noticing ??= setTimeout(() => (standing.value = 'lost'), UNNOTICED_MS);
  retryIn(RETRY_MS);
}

function expectWord(): void {
  clearTimeout(timer);
  timer = setTimeout(lose, SILENCE_MS);
}

function settle(next: typeof standing.value): void {
  clearTimeout(noticing);
  noticing = undefined;
  // What was wrong with a code stays on the form while the page goes on asking without one.
  const keepsCause = next === 'noSeat' && ['wrongCode', 'staleLink', 'tooManyTries'].includes(standing.value);
  if (!keepsCause) standing.value = next;
  if (next !== 'closed') claim = {};
}

function hear(message: HostMessage): void {
  expectWord();
  if (message.type === 'game') settle('seated');
  listener.heard(message);
  if (message.type !== 'dismissed') return;
  if (message.why === 'limit') return lose();
  settle(message.why);
  // Two tabs would take the seat from each other for ever.
  if (message.why === 'otherTab') hangUp();
  else retryIn(message.why === 'closed' ? RETRY_MS : UNSEATED_RETRY_MS);
}

export async function connect(): Promise<void> {
  hangUp();
  const { signal } = (attempt = new AbortController());
  expectWord();
  // After each socket that fails, a browser delays the next by up to a minute. It does not do so for a request.
  const isUp = await fetch('/', { method: 'HEAD', cache: 'no-store', signal }).catch(() => null);
  if (signal.aborted) return;
  if (!isUp?.ok) return lose();
  const opened = (socket = new WebSocket(`ws://${location.host}/`));
  opened.addEventListener('open', () => opened.send(JSON.stringify({ key: key.value, ...claim })), { signal });
  opened.addEventListener('message', ({ data }) => hear(JSON.parse(data)), { signal });
  opened.addEventListener('close', lose, { signal });
}

export function claimSeat(invitation: Omit<Hello, 'key'>): void {
  [claim, standing.value] = [invitation, 'connecting'];
  void connect();
}

/** False if there is no connection. */
export function send(call: DeviceCall): boolean {
  const isOpen = socket?.readyState === WebSocket.OPEN;
  if (isOpen) socket?.send(JSON.stringify(call));
  return isOpen;
}

/** A QR code's token is the address's fragment, which a browser sends to nobody. */
function takeLink(): void {
  const token = location.hash.slice(1, 65);
  history.replaceState(null, '', '/');
  claimSeat(token ? { token } : {});
}

export function openLink(linkListener: LinkListener): void {
  listener = linkListener;
  takeLink();
  useEventListener('hashchange', takeLink);
  // A socket that has slept may be dead without knowing it.
  useEventListener(document, 'visibilitychange', () => document.hidden || connect());
  useEventListener('online', connect);
}
