export { Beside } from './beside';
export { Formation } from './formation';
export * from './forms';
export { Orientation, SAME_COORDINATES } from './orientation';
export { Footnote, quietWarning, FormationButtons, PromptLine, type Prompt } from './panels';
