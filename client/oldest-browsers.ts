/** Televisions of 2023 have Chromium 94. `public/boot.js` tells older browsers so, and docs/playing.md states these. */
export const OLDEST_BROWSERS = ['chrome94', 'safari15.4', 'ios15.4', 'firefox115'];
