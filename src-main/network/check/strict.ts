// Reads what a program sends as strictly as BGW-Net and the course's clients do, and says what they would not take.
import type { IncomingMessage } from 'node:http';
import type { TSchema } from '@sinclair/typebox';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import { parseJsonText } from '../../base/json';
import { attempt, Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import type { Codec, Decoded } from '../../contract/codec';
import type { Finding } from '../../contract/examiner';
import { checkName, decodeFrame, encodeFrame, RELAY_PATH, type Frame } from '../frames';

/** `value` is null where the meaning is not clear enough to go on. */
export interface Read<Value> {
  value: Value | null;
  flaws: Finding[];
}

const HEADERS = ['PlayerName', 'NetworkSecret'];
const CLASS_KEY = '@class';

export const quoted = (text: string): string => shorten(text, 160);

export const both = (first: Message, second: Message): Message => message('both', { first, second });

/** The class's name without its package. */
export const shortName = (clazz: string): string => shorten(clazz.slice(clazz.lastIndexOf('.') + 1), 60);

export function refusedHandshake(status: number, { url = '', headers }: IncomingMessage): Message {
  if (status === 404)
    return message('check.handshake.path', { path: shorten(url.split('?')[0], 60), right: RELAY_PATH });
  if (status === 401) return message('check.handshake.secret');
  if (status !== 400) return message('server.full');
  const header = HEADERS.find((name) => !headers[name.toLowerCase()]);
  return header ? message('check.handshake.header', { header }) : message('check.handshake.longName');
}

export function handshakeFlaws({ headers: { playername, origin, host } }: IncomingMessage): Finding[] {
  const badName = attempt(() => checkName(String(playername)));
  const isForeign = origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host);
  return [
    ...(badName instanceof Refusal ? [badName.text] : []),
    ...(isForeign ? [message('check.handshake.origin', { origin: shorten(origin, 60) })] : []),
  ].map((why) => ({ check: 'handshake', why }));
}

export function readFrame(text: string): Read<Frame> {
  const flaw = (cause: Message) => [
    { check: 'envelope', why: message('check.envelope.frame', { frame: quoted(text), cause }) },
  ];
  const frame = attempt(() => decodeFrame(text));
  if (frame instanceof Refusal) return { value: null, flaws: flaw(both(frame.text, message('check.envelope.closes'))) };
  const given = JSON.parse(text) as Record<string, unknown>;
  if (!frame || !/^(request|message)\./.test(frame.kind)) {
    const name = shorten(String(given[CLASS_KEY]), 100);
    return { value: null, flaws: flaw(message('check.envelope.unknown', { key: CLASS_KEY, name })) };
  }
  const known = Object.keys(JSON.parse(encodeFrame(frame)));
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray === undefined) return { value: frame, flaws: [] };
  const cause = message('check.strayKey', { key: shorten(stray, 60), keys: known.join(', ') });
  return { value: frame, flaws: flaw(both(cause, message('check.envelope.closes'))) };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The first key, at any depth, that the schema does not have. */
function strayKeyIn(schema: TSchema, value: unknown): Message | undefined {
  if (Array.isArray(value)) return schema.items && value.map((item) => strayKeyIn(schema.items, item)).find(Boolean);
  if (!isObject(value) || !schema.properties) return undefined;
  const known = Object.keys(schema.properties);
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray !== undefined) return message('check.strayKey', { key: shorten(stray, 60), keys: known.join(', ') });
  return known.map((key) => strayKeyIn(schema.properties[key], value[key])).find(Boolean);
}

/** A payload with all the keys of one message is that message, whatever it is called. */
function classOf(clazz: string, payload: unknown, { schemas }: Codec): string | undefined {
  const names = Object.keys(schemas);
  const hasKey = (key: string) => isObject(payload) && key in payload;
  const fitting = names.filter((name) => schemas[name].required.every(hasKey));
  if (fitting.length > 0) return fitting.includes(clazz) ? clazz : fitting[0];
  return names.includes(clazz) ? clazz : names.find((name) => schemas[name].required.some(hasKey));
}

/** `parsed` is the payload's JSON, or why it has none. */
function readPayload(schema: TSchema, parsed: unknown): { payload: object | null; causes: Message[] } {
  if (parsed instanceof Refusal) return { payload: null, causes: [parsed.text] };
  const checked = (value: unknown) => attempt(() => validate(schema, value, 'payload') as object);
  const [payload, stray] = [checked(parsed), strayKeyIn(schema, parsed)];
  if (!(payload instanceof Refusal)) return { payload, causes: stray ? [stray] : [] };
  if (stray) return { payload: null, causes: [payload.text, stray] };
  // Many libraries leave nulls out. That is a flaw, but its meaning is clear.
  const nulls = Object.fromEntries(schema.required.map((key: string) => [key, null]));
  const mended = isObject(parsed) ? checked({ ...nulls, ...parsed }) : payload;
  return { payload: mended instanceof Refusal ? null : mended, causes: [payload.text] };
}

export function readMessage(clazz: string, text: string, codec: Codec): Read<Decoded & { name: string }> {
  const parsed = attempt(() => parseJsonText(text));
  const right = classOf(clazz, parsed instanceof Refusal ? null : parsed, codec);
  const about = { given: shorten(clazz, 100), payload: quoted(text) };
  if (right === undefined) {
    const why = message('check.unknownClass', { ...about, names: Object.keys(codec.schemas).join(', ') });
    return { value: null, flaws: [{ check: 'class-names', why }] };
  }
  const name = shortName(right);
  const { payload, causes } = readPayload(codec.schemas[right], parsed);
  const flaws: Finding[] = [];
  if (right !== clazz) flaws.push({ check: 'class-names', why: message('check.wrongClass', { ...about, right }) });
  if (causes.length > 0) {
    const why = message('check.payload', { name, payload: about.payload, cause: causes.reduce(both) });
    flaws.push({ check: 'keys-and-types', why });
  }
  return { value: payload && { name, ...codec.decode(right, payload) }, flaws };
}
