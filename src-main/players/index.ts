// What is loaded only once somebody asks about a player.
export { historyCsv } from './csv';
export { Ledger } from './ledger';
export { Puzzling } from './practice';
export { lineOf, profileOf } from './profile';
