import type { VNode } from 'preact';
import { Link } from 'wouter-preact';

const PATHS = {
  north: 'M12 19V5M6 11l6-6 6 6',
  east: 'M5 12h14M13 6l6 6-6 6',
  south: 'M12 5v14M6 13l6 6 6-6',
  west: 'M19 12H5M11 6l-6 6 6 6',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  'turn-left': 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  'turn-right': 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  bulb: 'M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z',
  info: 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM12 11.5v5M12 7.5v.1',
  home: 'M3 11l9-8 9 8M6 9v11h12V9',
  chart: 'M4 4v16h16M8 15l4-6 3 3 5-6',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  tick: 'M5 13l5 5 9-11',
  flag: 'M6 21V4l12 4.5L6 13',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  taunt:
    'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM8.5 9v.1M15.5 9v.1M7.5 13h9M10.5 13.5v2a2 2 0 0 0 4 0v-2',
  'zoom-in': 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6M10 7v6M7 10h6',
  'zoom-out': 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6M7 10h6',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  close: 'M6 6l12 12M18 6 6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h0M4.5 12h0M4.5 17h0',
  eye: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  follow: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c1-8 15-8 16 0',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z',
  crown: 'M4 18 3 7l5 4 4-7 4 7 5-4-1 11z',
  bricks: 'M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7',
  scales: 'M12 4v16M8 20h8M5 9l14-3M2 16l3-7 3 7zM16 13l3-7 3 7z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  pin: 'M12 21c-9-10-7-18 0-18s9 8 0 18zM12 8a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
  muted: 'M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5',
  heart: 'M12 20C-3 9 6-1 12 7c6-8 15 2 0 13z',
  share: 'M12 15V4M8 7l4-4 4 4M5 12v8h14v-8',
  tank: 'M5 14h13a2.5 2.5 0 0 1 0 5H5a2.5 2.5 0 0 1 0-5zM7 11V9a2 2 0 0 1 2-2h3a2 2 0 0 1 2 2v2zM14 8.5h8',
  shield: 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z',
  arrows: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  target: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v6M12 16v6M2 12h6M16 12h6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Exempts the button from the double-tap shield, as a stepper needs. */
  readonly repeats?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, pressed, repeats }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="square"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function IconLink({ icon, label, href }: { icon: IconName; label: string; href: string }): VNode {
  return (
    <Link href={href} class="button square" title={label} aria-label={label}>
      <Icon name={icon} />
    </Link>
  );
}
