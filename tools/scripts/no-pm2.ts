// A stub for `@pm2/io`. Colyseus loads that just after startup, which would block the main thread for 120 ms.
export default { metric: (): { set: () => void } => ({ set: () => undefined }) };
