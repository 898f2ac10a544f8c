import { message, type Message } from '@shared/message';
import type { Match } from './match';

/** The winner's score comes first, whoever hosted or began. */
export const wonText = (match: Match, winner: number, scores: number[]): Message =>
  message('verdict.won', {
    name: match.names[winner],
    scores: [scores[winner], ...scores.toSpliced(winner, 1)].join(' : '),
  });
