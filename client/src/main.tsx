import '@fontsource-variable/nunito/wght.css';
import '@fontsource/patrick-hand/latin.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import './no-eval';
import { recoverFromLostScripts, recoverFromNewNodes, reloadWhenPossible } from './data/net/reload';
import { followOtherTabs } from './data/storage/area';
import { theme } from './data/storage/preferences';
// The order of these sheets matters: where two rules are equally specific, the later one wins.
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './features/solo/lessons/lessons.css';
import './ui/styles/pages.css';
import './features/battle/battle.css';
import './features/match/talk.css';
import { followLanguage, language } from './data/language';
import { loadLanguage } from './app/translations';
import { preloadMatch } from './app/preload';
import { App } from './app/app';
import { keepFocus } from './ui/keep-focus';
import { keepOfflineCopy } from './features/offline/service-worker';
import { keepAlertsFresh } from './features/player/parts';
import { followPlayer } from './data/player/start';
import { guardTaps } from './ui/controls/tap-shield';
import { keepTranslationsFresh } from './ui/translated-text';

// Tells `public/boot.js` that this script has arrived.
document.documentElement.dataset.started = '';
document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
effect(() => void (document.documentElement.dataset.theme = theme.value));
followOtherTabs();
followLanguage(reloadWhenPossible);
recoverFromLostScripts();
recoverFromNewNodes();
keepFocus();
keepTranslationsFresh();
guardTaps();

const polyfills = Promise.all([
  // A browser with `toSorted` has every built-in in `polyfills.ts`.
  'toSorted' in Array.prototype || import('./polyfills'),
  // This one overlooks a style sheet that is still loading when it starts, so no page's code is fetched before it.
  CSS.supports('selector(:has(a))') ||
    import('css-has-pseudo/browser').then(({ default: polyfill }) =>
      polyfill(document, { observedAttributes: ['aria-pressed'] }),
    ),
]);
void polyfills.then(preloadMatch);

// If the language fails to load, English is better than a blank page.
void Promise.all([polyfills, loadLanguage(language).catch((error: unknown) => console.error(error))]).then(
  () => {
    followPlayer();
    keepAlertsFresh();
    const root = document.getElementById('app');
    if (root) render(<App />, root);
    keepOfflineCopy();
  },
);
