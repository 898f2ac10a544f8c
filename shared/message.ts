// A message is a key with values. The compiler holds both to the English catalogue.
import type * as english from './locales/en';

type English = typeof english.common & Omit<typeof english, 'common'>;

type Entries<Tree, Path extends string = ''> = {
  [Name in keyof Tree & string]: Tree[Name] extends string | readonly string[]
    ? { key: `${Path}${Name}`; text: Tree[Name] }
    : Entries<Tree[Name], `${Path}${Name}.`>;
}[keyof Tree & string];

type Texts = { [Entry in Entries<English> as Entry['key']]: Entry['text'] };
type KeysOf<Text> = { [Key in keyof Texts]: Texts[Key] extends Text ? Key : never }[keyof Texts];

export type MessageKey = KeysOf<string>;
/** Of a list of texts. */
export type ListKey = KeysOf<readonly string[]>;
/** Of a text that needs no values. */
export type PlainKey = Exclude<MessageKey, KeysOf<`${string}{${string}`>>;

/** Of the native menu and dialogs. */
export type MenuKey = Extract<PlainKey, `menu.${string}`>;

/** The rest of each plain key that begins with `Path`. */
export type KeyUnder<Path extends string, Key = PlainKey> = Key extends `${Path}.${infer Rest}` ? Rest : never;

/** A message as a value is put into the same language. */
type Value = string | number | Message;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
/** The forms of a plural stand between bars, and `n` chooses among them. */
type Count<Text> = [Extract<Text, `${string} | ${string}`>] extends [never] ? unknown : { n: number };

export type ValuesOf<Key extends MessageKey> = [Placeholders<Texts[Key]>] extends [never]
  ? []
  : [values: Record<Placeholders<Texts[Key]>, Value> & Count<Texts[Key]>];

/** It has no language yet, so that the window can switch at any time. */
export interface Message {
  key: MessageKey;
  values?: Record<string, Value>;
}

export const message = <Key extends MessageKey>(key: Key, ...values: ValuesOf<Key>): Message => ({
  key,
  values: values[0],
});
