import '@fontsource-variable/nunito/wght.css';
import '@fontsource/patrick-hand/latin.css';
import { render } from 'preact';
import './no-eval';
import './styles/base.css';
import './styles/controls.css';
import './styles/learn.css';
import './styles/pages.css';
import './styles/play.css';
import './styles/talk.css';
import { App } from './ui/app';

const root = document.getElementById('app');
if (root) render(<App />, root);
