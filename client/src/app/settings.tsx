import type { VNode } from 'preact';
import { canBuzz } from '../board/sound/buzz';
import { chosenLanguage, LANGUAGE_NAMES, switchLanguage } from '../data/language';
import { offlineCopy } from '../data/net/offline';
import { recovery } from '../data/net/reload';
import {
  animationPace,
  hidesDoodles,
  PACES,
  theme,
  THEMES,
  wantsBuzz,
  wantsQuiet,
  wantsSound,
  wantsWords,
  type Preference,
} from '../data/storage/preferences';
import { AlertSwitch } from '../features/player/parts';
import { gameCards } from '../games/registry';
import { t } from '../text';
import { LANGUAGES } from '../text/translate';
import { Dialog, Problem, Select, Toggle } from '../ui/controls';
import { areSettingsOpen } from '../ui/page';

function Settings(): VNode {
  return (
    <div class="stack tight">
      {/* Not a select, which would switch language and reload at each arrow key. */}
      <div class="row wrap tight fill" role="group" aria-label={t('language')}>
        {[null, ...LANGUAGES].map((id) => (
          <button
            key={id}
            lang={id ?? undefined}
            aria-pressed={id === chosenLanguage}
            onClick={() => switchLanguage(id)}
          >
            {id ? LANGUAGE_NAMES[id] : t('as-browser')}
          </button>
        ))}
      </div>
      <Problem text={recovery.value === 'no-server' ? t('awaiting-server') : null} />
      <Select
        label={t('theme')}
        value={theme.value}
        choices={THEMES.map((id) => [id, t(`theme-${id}`)] as const)}
        onChange={(id) => (theme.value = id)}
      />
      <Select
        label={t('animations')}
        value={animationPace.value}
        choices={PACES.map((id) => [id, t(`pace-${id}`)] as const)}
        onChange={(id) => (animationPace.value = id)}
      />
      <Switch label={t('sounds')} preference={wantsSound} />
      {canBuzz() && <Switch label={t('buzz')} preference={wantsBuzz} />}
      <AlertSwitch />
      {gameCards.map(
        ({ id, quiet }) => quiet && <Switch key={id} label={quiet.label} preference={wantsQuiet} />,
      )}
      <Switch label={t('show-words')} preference={wantsWords} />
      <Switch label={t('hide-doodles')} preference={hidesDoodles} />
      {offlineCopy.value && <small>{t(`offline-${offlineCopy.value}`)}</small>}
    </div>
  );
}

function Switch({ label, preference }: { label: string; preference: Preference<boolean> }): VNode {
  return <Toggle label={label} value={preference.value} onChange={(value) => (preference.value = value)} />;
}

/** Mounted at the root, so that it stays open while the page behind it changes. */
export function SettingsDialog(): VNode | null {
  if (!areSettingsOpen.value) return null;
  return (
    <Dialog title={t('settings')} onClose={() => (areSettingsOpen.value = false)}>
      <Settings />
    </Dialog>
  );
}
