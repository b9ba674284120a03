import '@fontsource-variable/nunito/wght.css';
import '@fontsource/patrick-hand/latin.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import './no-eval';
import { recoverFromLostScripts, recoverFromNewNodes, reloadWhenPossible } from './net/reload';
import { followOtherTabs } from './storage/area';
import { theme } from './storage/preferences';
import './styles/access.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/learn.css';
import './styles/pages.css';
import './styles/play.css';
import './styles/talk.css';
import { loadCommonText } from './text';
import { followLanguage, language } from './text/language';
import { speak } from './text/translate';
import { App } from './pages/app';
import { keepFocus } from './pages/frame/keep-focus';
import { keepOfflineCopy } from './pages/offline/start';
import { keepAlertsFresh } from './pages/player/parts';
import { followPlayer } from './player/start';
import { guardTaps } from './kit/controls/tap-shield';
import { keepTranslationsFresh } from './pages/frame/translated-text';

// Tells `public/boot.js` that this script has arrived.
document.documentElement.dataset.started = '';
speak(language);
document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
effect(() => void (document.documentElement.dataset.theme = theme.value));
followOtherTabs();
followLanguage(reloadWhenPossible);
recoverFromLostScripts();
recoverFromNewNodes();
keepFocus();
keepTranslationsFresh();
guardTaps();
if (!CSS.supports('selector(:has(a))'))
  void import('css-has-pseudo/browser').then(({ default: polyfill }) =>
    polyfill(document, { observedAttributes: ['aria-pressed'] }),
  );

// A browser that has the newest of the built-ins in `polyfills.ts` has them all, and is spared their 9 KB.
const builtIns = 'toSorted' in Array.prototype ? null : import('./polyfills');

// Should the language fail to load, English is better than a blank page.
void Promise.all([builtIns, loadCommonText().catch((error: unknown) => console.error(error))]).then(() => {
  followPlayer();
  keepAlertsFresh();
  const root = document.getElementById('app');
  if (root) render(<App />, root);
  keepOfflineCopy();
});
