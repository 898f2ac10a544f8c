export const MAX_NAME_LENGTH = 200;

// Control characters steer terminals, and direction marks would reverse the sentence round a name.
const STEERING = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export const printable = (text: string): string => text.replace(STEERING, ' ');

/** A user's text, made safe and short enough to stand inside a sentence. */
export function shorten(text: string, most = 24): string {
  const plain = printable(text).trim();
  if (plain.length <= most) return plain;
  const letters = [...new Intl.Segmenter().segment(plain.slice(0, most * 8))].map(({ segment }) => segment);
  return letters.length <= most ? letters.join('') : `${letters.slice(0, most - 1).join('')}…`;
}

/** A program's output, with its lines and tabs but with nothing that steers a terminal. */
export const printableLines = (text: string): string =>
  text.replace(STEERING, (letter) => ('\n\t'.includes(letter) ? letter : letter === '\r' ? '' : ' '));

/** JSON with the same meaning, in which all that would steer a terminal is escaped. */
export const printableJson = (json: string): string =>
  json.replace(STEERING, (letter) =>
    letter === '\n' ? letter : `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/**
 * Two names are the same if their keys are: they differ only in capitals, spaces, or the way their letters are stored.
 * It is the same in every language, so "Straße" is "STRASSE", "Işık" is "IŞIK", and "Νίκος" is "ΝΙΚΟΣ".
 */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    // Invisible letters, the dot that a Turkish capital leaves on its i, and the accent that Greek capitals drop.
    .replace(/\p{Default_Ignorable_Code_Point}|(?<=i)\u0307|(?<=\p{Script=Greek}\u0308?)\u0301/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();

export const isSameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** The first name that an earlier one already is. */
export const repeatedName = (names: readonly string[]): string | undefined =>
  names.find((name, i) => names.slice(0, i).some((earlier) => isSameName(earlier, name)));
