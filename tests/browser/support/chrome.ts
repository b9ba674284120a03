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
/** Where macOS and Windows install it, which is not on the PATH. */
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
  // Each new device would start a second process, for a next page that never comes.
  'SpareRendererForSitePerProcess',
  // Playwright turns these off too, but our list takes the place of its own.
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

/** The same engine without a browser round it, in which a new page costs far less. */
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
    // A whole browser keeps the pages that it leaves, for its Back button.
    ignoreDefaultArgs: isWhole ? ['--disable-back-forward-cache'] : [],
    args: [...QUIET, `--disable-features=${FEATURES_OFF.join()}`, ...args],
  });
}

/** Pixi then draws on a 2D canvas, at a fraction of software WebGL's cost. Two processes fewer save a tenth more. */
export const NO_WEBGL = [
  '--disable-gpu',
  '--disable-webgl',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];
