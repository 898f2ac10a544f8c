// The layers of docs/architecture.md.

/** In src-main, a folder imports only from those before it. */
const LAYERS = [
  'base',
  'contract',
  'games',
  'match',
  'record',
  'view',
  'storage',
  'bots',
  'study',
  'players',
  'learning',
  'network',
  'devices',
  'arena',
  'doctor',
  'session',
  'launcher',
];

const main = (...folders) => `^src-main/(${folders.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const GAME_FOLDER = '^(?:shared|src-main|src-renderer)/games/([^/]+)/';
const REGISTRY = '^src-(main|renderer)/games/index\\.ts$';

export default {
  forbidden: [
    rule('no-circles', {}, { circular: true }),
    rule('resolvable', {}, { couldNotResolve: true }),
    ...LAYERS.map((layer, i) =>
      rule(`layer-${layer}`, { path: main(layer) }, { path: main(...LAYERS.slice(i + 1), 'cli', 'shell') }),
    ),
    rule('cli-needs-no-shell', { path: main('cli') }, { path: main('shell') }),
    rule('shell-needs-no-cli', { path: main('shell') }, { path: main('cli') }),
    rule('only-the-shell-imports-electron', { pathNot: main('shell') }, { path: 'node_modules/electron/' }),
    rule(
      'processes-meet-in-shared',
      { path: '^(shared|src-main|src-renderer)/' },
      { path: '^(src-main|src-renderer|scripts|tests)/', pathNot: '^$1/' },
    ),
    rule('no-system-in-the-window', { path: '^(shared|src-renderer)/' }, { dependencyTypes: ['core'] }),
    rule('main-validates', { path: '^(shared|src-renderer)/' }, { path: 'node_modules/ajv/' }),
    rule(
      'rules-are-pure',
      { path: '^src-main/games/([^/]+)/rules/' },
      { pathNot: ['^src-main/games/$1/rules/', main('base', 'contract'), '^shared/', 'node_modules/'] },
    ),
    rule('rules-draw-no-entropy', { path: '^src-main/games/[^/]+/rules/' }, { path: '^src-main/base/entropy' }),
    rule('generic-code-names-no-game', { pathNot: [GAME_FOLDER, REGISTRY] }, { path: GAME_FOLDER }),
    rule('games-keep-apart', { path: GAME_FOLDER }, { path: GAME_FOLDER, pathNot: '/games/$1/' }),
    rule('only-the-lookup-reads-a-registry', { pathNot: '/games/lookup\\.ts$' }, { path: REGISTRY }),
    rule(
      'heavy-parts-load-on-use',
      { path: '^src-main/games/[^/]+/index\\.ts$' },
      { path: '^src-main/games/[^/]+/(bots/|learning/|network)', dynamic: false, dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'node', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
