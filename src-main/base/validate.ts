import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject } from 'ajv';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import { Refusal } from './refusal';

// The schemas are our own, and checking them against the meta-schema would slow every start.
const ajv = new Ajv({ meta: false, validateSchema: false, code: { optimize: false } });

const LIMITS = {
  minimum: 'shape.tooLow',
  maximum: 'shape.tooHigh',
  minItems: 'shape.tooShort',
  minLength: 'shape.tooShort',
  maxItems: 'shape.tooLong',
  maxLength: 'shape.tooLong',
} as const;

type JsonType = 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean' | 'null';

function complaint({ keyword, params }: ErrorObject, place: string): Message {
  if (place === '') return message(params.type === 'object' ? 'shape.contentNoObject' : 'shape.content');
  if (keyword === 'required') return message('shape.missing', { place });
  if (keyword === 'type') return message(`shape.${String(params.type).split(',')[0] as JsonType}`, { place });
  if (keyword === 'const' || keyword === 'enum')
    return message('shape.oneOf', { place, values: (params.allowedValues ?? [params.allowedValue]).join(' | ') });
  if (keyword in LIMITS) return message(LIMITS[keyword as keyof typeof LIMITS], { place, limit: params.limit });
  return message('shape.forbidden', { place });
}

function refusalFor(error: ErrorObject, name: string): Refusal {
  const steps = [...error.instancePath.split('/'), error.params.missingProperty ?? error.params.additionalProperty];
  const path = steps
    .filter(Boolean)
    .reduce((all, step) => (/^\d+$/.test(step) ? `${all}[${step}]` : `${all}.${step}`), name);
  return new Refusal(complaint(error, shorten(path.replace(/^\./, ''), 60)));
}

/** Returns `value` with the schema's type, or refuses it. `name` is what the cause calls the value. */
export function validate<T extends TSchema>(schema: T, value: unknown, name = ''): Static<T> {
  const check = ajv.compile(schema); // cached by ajv
  if (check(value)) return value as Static<T>;
  throw refusalFor((check.errors ?? [])[0], name);
}

/** Checks a value against the schema that its `type` key names. */
export function validateTagged<T extends TSchema>(schemas: Record<string, T>, value: unknown, name = ''): Static<T> {
  const type = (value as { type?: unknown } | null | undefined)?.type;
  if (typeof type === 'string' && Object.hasOwn(schemas, type)) return validate(schemas[type], value, name);
  const place = name ? `${name}.type` : 'type';
  const types = Object.keys(schemas).join(' | ');
  throw new Refusal('shape.oneOf', { place, values: types });
}
