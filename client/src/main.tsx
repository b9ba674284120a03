import '@fontsource-variable/nunito/wght.css';
import '@fontsource/patrick-hand/latin.css';
import { render } from 'preact';
import './no-eval';
import { theme } from './preferences';
import './styles/access.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/learn.css';
import './styles/pages.css';
import './styles/play.css';
import './styles/talk.css';
import { loadCommonText } from './text';
import { language } from './text/language';
import { speak } from './text/translate';
import { App } from './ui/app';
import { keepFocus } from './ui/keep-focus';

speak(language);
document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
theme.subscribe((name) => (document.documentElement.dataset.theme = name));
keepFocus();

// Should the language fail to load, English is better than a blank page.
void loadCommonText()
  .catch(reportError)
  .then(() => {
    const root = document.getElementById('app');
    if (root) render(<App />, root);
  });
