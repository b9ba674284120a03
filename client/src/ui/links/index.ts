export { useFragment } from './use-fragment';
export { usePastedText } from './use-pasted-text';
