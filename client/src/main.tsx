import './no-eval';
import '@fontsource-variable/nunito/wght.css';
import '@fontsource/patrick-hand/latin.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/pages.css';
import './styles/play.css';
import './styles/talk.css';
import { render } from 'preact';
import { App } from './ui/app';

const root = document.getElementById('app');
if (root) render(<App />, root);
