import { computed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Stage } from '../../board/stage';
import { t } from '../../text';
import { ConfirmButton, Dialog, Icon, IconButton, type Question } from '../../ui/controls';
import type { IconName } from '../../ui/controls/icon';
import { areSettingsOpen } from '../../ui/page';
import { isCramped, isWide } from './layout';
import { FoldedMoves } from './move-list';
import type { ShownMatch } from './shown-match';
import { useRewinding } from './use-rewinding';

const ZOOM_STEP = 1.6;
/** How many buttons a phone's strip holds besides the menu's. */
const PLACES_IN_STRIP = 2;

/** A button in the strip, or in the menu if the strip is full. */
export interface Tool {
  readonly icon: IconName;
  readonly label: string;
  /** What it does, or the address that it opens. */
  readonly action: (() => void) | string;
  readonly question?: Question | null;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly repeats?: boolean;
  readonly isUnread?: boolean;
}

export interface ToolsProps {
  readonly title: string;
  /** The most used first. */
  readonly tools: readonly (Tool | false)[];
  /** Always in the strip, where it takes the place of one tool. */
  readonly indicator?: ComponentChildren;
  /** The rest of the menu. */
  readonly menu?: (close: () => void) => ComponentChildren;
}

function useCameraTools(stage: Stage | undefined): Tool[] {
  const showsWhole = useMemo(
    () => computed(() => stage && (stage.projection.value, stage.camera.showsWhole)),
    [stage],
  ).value;
  const camera = stage?.camera;
  const framing: Tool =
    showsWhole && !camera?.isFollowing.value
      ? { icon: 'follow', label: t('follow-fight'), action: () => camera?.resume() }
      : { icon: 'whole', label: t('show-whole'), action: () => camera?.showMiddle(1) };
  const zoom = (icon: 'zoom-in' | 'zoom-out', factor: number): Tool => ({
    icon,
    label: t(icon),
    repeats: true,
    action: () => camera?.zoomBy(factor),
  });
  return isWide.value ? [framing, zoom('zoom-in', ZOOM_STEP), zoom('zoom-out', 1 / ZOOM_STEP)] : [framing];
}

/** With `onDone` it is an item of the menu, and shows its label. */
function ToolButton({ tool, onDone }: { tool: Tool; onDone?: () => void }): VNode {
  const { icon, label, action, question = null, disabled, pressed, repeats, isUnread } = tool;
  const look = `${onDone ? '' : 'square'} ${isUnread ? 'unread' : ''}`;
  const naming = onDone ? {} : { title: label, 'aria-label': label };
  const face = (
    <>
      <Icon name={icon} />
      {onDone && label}
    </>
  );
  if (typeof action === 'string')
    return (
      <Link href={action} class={`button ${look}`} {...naming}>
        {face}
      </Link>
    );
  const act = (): void => {
    onDone?.();
    action();
  };
  return (
    <ConfirmButton
      class={look}
      {...naming}
      aria-pressed={pressed}
      data-repeats={repeats}
      disabled={disabled}
      question={question}
      onConfirm={act}
    >
      {face}
    </ConfirmButton>
  );
}

/** The strip's buttons, and the menu that holds those that do not fit. */
export function Tools({
  title,
  tools,
  indicator,
  menu,
  stage,
  shown,
  mayRewind,
}: ToolsProps & { stage: Stage | undefined; shown: ShownMatch; mayRewind: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useRewinding(shown.timeline, close);
  const all: Tool[] = [
    ...tools.filter((tool) => tool !== false),
    ...useCameraTools(stage),
    { icon: 'sliders', label: t('settings'), action: () => (areSettingsOpen.value = true) },
  ];
  const places = isWide.value ? all.length : PLACES_IN_STRIP - (indicator ? 1 : 0) - Number(isCramped.value);
  const folded: Tool[] = isWide.value
    ? []
    : [...all.slice(places), { icon: 'home', label: t('go-home'), action: '/' }];
  return (
    <div class="tools">
      {indicator}
      {all.slice(0, places).map((tool, index) => (
        <ToolButton key={index} tool={tool} />
      ))}
      {(menu !== undefined || folded.length > 0) && (
        <span class={folded.some(({ isUnread }) => isUnread) ? 'row unread' : 'row'}>
          <IconButton icon="menu" label={t('menu')} onClick={() => setOpen(true)} />
        </span>
      )}
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {folded.length > 0 && (
            <div class="folded-tools">
              {folded.map((tool, index) => (
                <ToolButton key={index} tool={tool} onDone={close} />
              ))}
            </div>
          )}
          {!isWide.value && <FoldedMoves shown={shown} mayRewind={mayRewind} />}
          {menu?.(close)}
        </Dialog>
      )}
    </div>
  );
}
