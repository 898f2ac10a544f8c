// Seeded damage to JSON and to bytes.
import type { Random } from '../../../src-main/base/random';

type Holder = Record<string, unknown>;

const nested = (depth: number): unknown => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const ODD_VALUES = [
  ...[null, true, false, 0, -1, 1, 2, 7, 68, 113, 1.5, 2 ** 31, 2 ** 53, -1e300, [], {}, [null], [[]], nested(70)],
  ...[
    '',
    ' ',
    '0',
    'null',
    '__proto__',
    'constructor',
    'toString',
    'network',
    '\u0000\u001b[2J',
    '\ud800',
    '{x} @:a |',
  ],
  ...['ü'.repeat(3000), { toString: null }, { length: 1e9 }],
];

/** Shallow places are as likely as the many deep ones. */
function placeIn(root: Holder, random: Random): [Holder, string] {
  for (let holder = root; ;) {
    const keys = Object.keys(holder);
    const branches = keys.filter((key) => typeof holder[key] === 'object');
    const key = random.pick(branches.length > 0 && random.below(3) > 0 ? branches : keys);
    const value = holder[key];
    const isLeaf = typeof value !== 'object' || value === null || Object.keys(value).length === 0;
    if (isLeaf || (holder !== root && random.below(5) === 0)) return [holder, key];
    holder = value as Holder;
  }
}

const CHANGES: ((holder: Holder, key: string, random: Random, root: Holder) => unknown)[] = [
  (holder, key, random) => (holder[key] = structuredClone(random.pick(ODD_VALUES))),
  (holder, key, random) => (holder[key] = structuredClone(random.pick(ODD_VALUES))),
  (holder, key, random) => (holder[key] = (Number(JSON.stringify(holder[key])) || 0) + random.pick([-2, -1, 1, 2])),
  (holder, key) => (Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key)),
  function swap(holder, key, random) {
    const other = random.pick(Object.keys(holder));
    [holder[key], holder[other]] = [holder[other], holder[key]];
  },
  function borrow(holder, key, random, root) {
    const [lender, other] = placeIn(root, random);
    holder[key] = structuredClone(lender[other]);
  },
  function repeat(holder, key, random) {
    const copies = Array.from({ length: random.pick([1, 1, 1, 200]) }, () => structuredClone(holder[key]));
    if (Array.isArray(holder)) holder.splice(Number(key), 0, ...copies);
    else holder[key] = copies;
  },
  function addKey(holder, _, random) {
    const key = random.pick(['__proto__', 'constructor', 'kind', 'type', 'seat', 'ending', 'mode', 'dialect', 'main']);
    const value = structuredClone(random.pick(ODD_VALUES));
    if (Array.isArray(holder)) return void holder.push(value);
    Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
  },
];

export function mutatedValue(value: unknown, random: Random): unknown {
  const root = { value: structuredClone(value) };
  for (let changes = random.pick([1, 1, 1, 2, 3]); changes > 0 && 'value' in root; changes--)
    random.pick(CHANGES)(...placeIn(root, random), random, root);
  return root.value ?? null;
}

export function mutatedBytes(text: string, random: Random): Buffer {
  const bytes = Buffer.from(text);
  const at = random.below(bytes.length);
  const [head, middle, tail] = [bytes.subarray(0, at), bytes.subarray(at, at + 20), bytes.subarray(at + 1)];
  const [anyByte, digit] = [Buffer.of(random.below(256)), Buffer.from(String(random.below(10)))];
  const zeros = Buffer.alloc(tail.length + 1);
  return Buffer.concat(
    random.pick([
      [head],
      [tail],
      [head, tail],
      [head, anyByte, tail],
      [head, digit, tail],
      [head, middle, tail],
      [head, zeros],
    ]),
  );
}

/** Mostly well-formed JSON, which gets past the parser. */
export const mutatedJson = (value: unknown, random: Random): Buffer =>
  random.below(5) === 0
    ? mutatedBytes(JSON.stringify(value), random)
    : Buffer.from(JSON.stringify(mutatedValue(value, random)));

/** Undefined for what is not JSON. */
export function jsonIn(text: Buffer | string): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}
