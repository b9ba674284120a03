export { makeFragment } from './fragment';
export { useFragment } from './use-fragment';
