// Answers each line of input with what the TypeScript template's rules make of it.
import assert from 'node:assert';
import { createInterface } from 'node:readline';
import { Dice } from './out/dice.js';
import { guess } from './out/guess.js';
import { apply, legal } from './out/rules.js';
import { result } from './out/scoring.js';

function answer({ view, move, seed }) {
  try {
    if (seed !== undefined) return guess(view, new Dice(seed));
    return { legal: legal(view), after: move && apply(view, move), result: result(view) };
  } catch (error) {
    return error.message;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const question = JSON.parse(line);
  console.log(JSON.stringify(answer(question)));
  assert.equal(JSON.stringify(question), line, 'The view was changed.');
}
