import type { VNode } from 'preact';
import { Boundary, LoadFailure, LoadingLine } from './loading';
import { useLoaded } from './use-loaded';

type Component<Props> = (props: Props) => VNode;

export const Nothing = (): VNode => <></>;

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<Component<Props>>,
  Waiting: () => VNode = LoadingLine,
  Failed: () => VNode = LoadFailure,
): Component<Props> {
  function Inner(props: Props): VNode {
    const Loaded = useLoaded(load);
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  }
  return (props) => (
    <Boundary fallback={<Failed />}>
      <Inner {...props} />
    </Boundary>
  );
}
