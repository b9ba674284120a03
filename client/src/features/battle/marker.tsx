import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { VNode } from 'preact';
import { project, type Stage } from '../../board/stage';
import './marker.css';

interface MarkerProps {
  readonly stage: Stage;
  readonly point: Point;
  readonly colour: string;
  readonly look: 'pointed' | 'singled-out';
}

/** A ring over a point in world coordinates. An off-screen point is marked at the nearest edge. */
export function Marker({ stage, point, colour, look }: MarkerProps): VNode {
  const { x, y } = project(stage.projection.value, point);
  const inside = (pixels: number): string => `clamp(12px, ${pixels}px, 100% - 12px)`;
  return <i class={look} style={{ left: inside(x), top: inside(y), '--side': colour }} />;
}
