// Stands in for `@pm2/io`. Colyseus would load it just after the start, and hold the main thread for 120 ms.
export default { metric: (): { set: () => void } => ({ set: () => undefined }) };
