const esmOnlyPackages = [
  'jschardet',
  '@noble',
  '@scure',
  'json-stringify-pretty-compact',
  '@formatjs',
  'intl-messageformat',
  'd3-polygon',
  'd3-dsv',
];

// Looking these up through the sandbox makes the rules and zod several times slower.
const hotGlobals = [
  ...['Object', 'Array', 'Map', 'Set', 'WeakMap', 'Symbol', 'Error', 'RegExp', 'Reflect', 'JSON'],
  ...['Math', 'Number', 'Infinity', 'BigInt', 'String', 'Boolean'],
  ...['ArrayBuffer', 'DataView', 'Uint8Array', 'Uint32Array', 'Int32Array', 'Float32Array', 'Float64Array'],
];

const common = {
  transform: {
    '\\.m?[jt]s$': [
      '@swc/jest',
      { jsc: { target: 'es2022', parser: { syntax: 'typescript' } }, module: { type: 'commonjs' } },
    ],
  },
  setupFiles: ['<rootDir>/server/test/support/same-sockets.js'],
  moduleNameMapper: {
    // It offers nothing to `require`.
    '^jschardet$': '<rootDir>/node_modules/jschardet/build/index.js',
    '/bundled-file$': '<rootDir>/server/test/support/bundled-file.js',
  },
  sandboxInjectedGlobals: [...hotGlobals, 'Promise'],
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnlyPackages.join('|')})/)`],
};

export default {
  // A ceiling for hung tests only: every wait is on a condition.
  testTimeout: 240_000,
  // One more than CI has cores, since many tests spend their time waiting for a server.
  maxWorkers: 3,
  testSequencer: '<rootDir>/tests/sequencer.js',
  projects: [
    { ...common, displayName: 'rules', testMatch: ['<rootDir>/shared/test/**/*.test.ts'] },
    { ...common, displayName: 'client', testMatch: ['<rootDir>/client/test/**/*.test.ts'] },
    {
      ...common,
      displayName: 'server',
      // `workerpool` declares a `Promise` of its own.
      sandboxInjectedGlobals: hotGlobals,
      testMatch: ['<rootDir>/{server/test,tests/fourth-game,tests/upgrade}/**/*.test.ts'],
    },
    ...['browser', 'engines', 'faults', 'strength'].map((tier) => ({
      ...common,
      displayName: tier,
      testMatch: [`<rootDir>/tests/${tier}/**/*.test.ts`],
    })),
  ],
};
