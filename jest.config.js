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

const common = {
  transform: {
    '\\.m?[jt]s$': [
      '@swc/jest',
      { jsc: { target: 'es2022', parser: { syntax: 'typescript' } }, module: { type: 'commonjs' } },
    ],
  },
  setupFiles: ['<rootDir>/server/test/support/same-sockets.js'],
  // It offers nothing to `require`.
  moduleNameMapper: { '^jschardet$': '<rootDir>/node_modules/jschardet/build/index.js' },
  // Looking these up through the sandbox makes the rules several times slower.
  sandboxInjectedGlobals: ['Math', 'Array', 'Object', 'Number', 'Map', 'Set', 'JSON', 'Infinity'],
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnlyPackages.join('|')})/)`],
};

export default {
  // A ceiling for hung tests only: every wait is on a condition.
  testTimeout: 240_000,
  // One more than CI has cores, since many tests spend their time waiting for a server.
  maxWorkers: 3,
  projects: [
    { ...common, displayName: 'rules', testMatch: ['<rootDir>/shared/test/**/*.test.ts'] },
    { ...common, displayName: 'client', testMatch: ['<rootDir>/client/test/**/*.test.ts'] },
    {
      ...common,
      displayName: 'server',
      testMatch: ['<rootDir>/{server/test,tests/fourth-game}/**/*.test.ts'],
    },
    { ...common, displayName: 'faults', testMatch: ['<rootDir>/tests/faults/**/*.test.ts'] },
    { ...common, displayName: 'browser', testMatch: ['<rootDir>/tests/{browser,engines}/**/*.test.ts'] },
  ],
};
