import { KindGuard, type TSchema } from '@sinclair/typebox';
import { message, type Message } from '@shared/message';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';

const CAUSES_TOLD = 3;

export const firstCauses = (causes: Message[]): Message =>
  [
    ...causes.slice(0, CAUSES_TOLD),
    ...(causes.length > CAUSES_TOLD ? [message('moreCauses', { n: causes.length - CAUSES_TOLD })] : []),
  ].reduce((first, second) => message('both', { first, second }));

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Keeps all of `value` that fits. A key that does not takes its part of `usual`, and a list loses only its bad entries.
 * Unknown keys stay. The cause of each change goes to `note`; a missing key loses nothing, and is filled in silently.
 */
export function mended(
  schema: TSchema,
  value: unknown,
  usual: unknown,
  name: string,
  note: (cause: Message) => void,
): unknown {
  if (value === undefined) return usual;
  if (KindGuard.IsObject(schema) && isObject(value) && isObject(usual)) {
    const parts = Object.entries(schema.properties).map(([key, part]) => [
      key,
      mended(part, value[key], usual[key], name ? `${name}.${key}` : key, note),
    ]);
    return { ...value, ...Object.fromEntries(parts) };
  }
  if (KindGuard.IsArray(schema) && Array.isArray(value))
    return value
      .map((entry, i) => mended(schema.items, entry, undefined, `${name}[${i}]`, note))
      .filter((entry) => entry !== undefined);
  const checked = attempt(() => validate(schema, value, name));
  if (!(checked instanceof Refusal)) return value;
  note(checked.text);
  return usual;
}
