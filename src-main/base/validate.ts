import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject } from 'ajv';
import { shorten } from '@shared/names';
import { Refusal } from './refusal';

// The schemas are our own, and checking them against the meta-schema would slow every start.
const ajv = new Ajv({ meta: false, validateSchema: false, code: { optimize: false } });

const KINDS: Record<string, [string, string]> = {
  object: ['an object', 'ein Objekt'],
  array: ['a list', 'eine Liste'],
  string: ['a text', 'ein Text'],
  integer: ['a whole number', 'eine ganze Zahl'],
  number: ['a number', 'eine Zahl'],
  boolean: ['true or false', 'true oder false'],
  null: ['null', 'null'],
};

function complaint({ keyword, params }: ErrorObject): [string, string] {
  switch (keyword) {
    case 'required':
      return ['is missing', 'fehlt'];
    case 'type': {
      const [en, de] = KINDS[String(params.type).split(',')[0]];
      return [`must be ${en}`, `muss ${de} sein`];
    }
    case 'const':
    case 'enum': {
      const values = (params.allowedValues ?? [params.allowedValue]).join(' | ');
      return [`must be ${values}`, `muss ${values} sein`];
    }
    case 'minimum':
      return [`must be at least ${params.limit}`, `muss mindestens ${params.limit} sein`];
    case 'maximum':
      return [`must be at most ${params.limit}`, `darf höchstens ${params.limit} sein`];
    case 'minItems':
    case 'minLength':
      return [`is too short (at least ${params.limit})`, `ist zu kurz (mindestens ${params.limit})`];
    case 'maxItems':
    case 'maxLength':
      return [`is too long (at most ${params.limit})`, `ist zu lang (höchstens ${params.limit})`];
    default:
      return ['is not allowed', 'ist nicht erlaubt'];
  }
}

function refusalFor(error: ErrorObject, name: string): Refusal {
  const steps = [...error.instancePath.split('/'), error.params.missingProperty ?? error.params.additionalProperty];
  const path = steps
    .filter(Boolean)
    .reduce((all, step) => (/^\d+$/.test(step) ? `${all}[${step}]` : `${all}.${step}`), name);
  const place = shorten(path.replace(/^\./, ''), 60);
  const [en, de] = complaint(error);
  if (place === '') return new Refusal(`The content ${en}.`, `Der Inhalt ${de}.`);
  return new Refusal(`“${place}” ${en}.`, `„${place}“ ${de}.`);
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
  throw new Refusal(`“${place}” must be ${types}.`, `„${place}“ muss ${types} sein.`);
}
