// Preloaded into a server. Each SIGUSR2 moves its `Date.now` forward by 366 days.
const { now } = Date;
let jumpedMs = 0;
Date.now = () => now() + jumpedMs;
process.on('SIGUSR2', () => {
  jumpedMs += 366 * 86_400_000;
  console.log('The clock jumped');
});
