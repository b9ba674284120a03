import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
/** Where macOS and Windows install Chrome, which is not on the PATH there. */
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
];
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
const FEATURES_OFF = [
  // Each new window would load two pages for an address bar that nobody sees.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
  // Otherwise each new browser context starts a spare renderer process that is never used.
  'SpareRendererForSitePerProcess',
  // Playwright disables these by default, but our list replaces its list, so repeat them.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

const onPath = (names: readonly string[]) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

export const chromePath = (
  process.env.CHROME_PATH ? [process.env.CHROME_PATH] : [...onPath(NAMES), ...USUAL_PLACES]
).find((path) => existsSync(path));

/** Chromium's headless shell, which opens pages much faster than the full browser. */
const shellPath = process.env.CHROME_PATH
  ? undefined
  : onPath(['chromium-headless-shell']).find((path) => existsSync(path));

export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const phoneOf = (width: number, height: number) => ({ ...PHONE, viewport: { width, height } });
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launchChrome(args: string[] = [], { isWhole = false } = {}) {
  return chromium.launch({
    executablePath: isWhole ? chromePath : (shellPath ?? chromePath),
    // Keep the back/forward cache on in the full browser, as it is for real users.
    ignoreDefaultArgs: isWhole ? ['--disable-back-forward-cache'] : [],
    args: [...QUIET, `--disable-features=${FEATURES_OFF.join()}`, ...args],
  });
}

/** Makes Pixi use a 2D canvas, which is far faster than software WebGL. The in-process flags save another 10%. */
export const NO_WEBGL = [
  '--disable-gpu',
  '--disable-webgl',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];
