// Values for a test server's NODE_OPTIONS.

/** Runs `code` before the server starts. */
export const preload = (code) => `--import=data:text/javascript,${encodeURIComponent(code)}`;

export const clockAhead = (ms) => preload(`const { now } = Date; Date.now = () => now() + ${ms};`);

/** The clock reads `time` now, and runs on from there. */
export const clockAt = (time) => clockAhead(Date.parse(time) - Date.now());
