import type { Taunt } from '@tabletop-tanks/shared/protocol/chat';
import type { VNode } from 'preact';
import './taunts.css';

const FEATURES: Readonly<Record<Taunt, VNode>> = {
  raspberry: (
    <>
      <path class="tongue" d="M-3 3v4a3.2 3.2 0 0 0 6.4 0V3Z" />
      <path d="M-6.5-6l4 2-4 2M6.5-6l-4 2 4 2M-5.5 3h11" />
    </>
  ),
  'missed-me': (
    <>
      <path class="dark" d="M-9-4.5H9c0 6-7.5 6-7.5 1h-3c0 5-7.5 5-7.5-1Z" />
      <path d="M-3 6q5 1.5 8-2" />
    </>
  ),
  yawn: (
    <>
      <path d="M-7-3q2.5 2.5 5 0M2-3q2.5 2.5 5 0" />
      <ellipse class="dark" cy="4.5" rx="2.2" ry="2.8" />
      <path class="snore" d="M7-12h5l-5 5h5" />
    </>
  ),
  'you-next': (
    <>
      <path class="tongue" d="M-9.5-5.5-11-12l6 2.3M9.5-5.5 11-12 5-9.7" />
      <path d="M-7-5.5l5 2.5M7-5.5 2-3M-4-2v1M4-2v1" />
      <path class="teeth" d="M-6 2.5H6a6 5 0 0 1-12 0Z" />
    </>
  ),
};

export function TauntArt({ taunt }: { taunt: Taunt }): VNode {
  return (
    <svg class="taunt-art" viewBox="-13 -13 26 26" aria-hidden="true">
      <circle class="face" r="11" />
      {FEATURES[taunt]}
    </svg>
  );
}
