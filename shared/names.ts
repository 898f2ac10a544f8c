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
