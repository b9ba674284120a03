// Wrappers for tests that some operating systems cannot run. A skipped test prints the reason.

export const IS_WINDOWS = process.platform === 'win32';

function testWhere(canRun, reason) {
  if (canRun) return test;
  const announce = (title) => process.stderr.write(`\nSKIPPED “${title}”: ${reason}\n`);
  const skip = (title, body) => {
    announce(title);
    test.skip(title, body);
  };
  const each = (cases) => (title, body) => {
    announce(title);
    test.skip.each(cases)(title, body);
  };
  return Object.assign(skip, { each });
}

/** Like `test`, for a test whose server must handle a POSIX signal. */
export const posixTest = testWhere(!IS_WINDOWS, 'on Windows, any signal ends a process at once');

/** Like `test`, for a test that runs `prlimit`. */
export const linuxTest = testWhere(process.platform === 'linux', 'only Linux has prlimit');
