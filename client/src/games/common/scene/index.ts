export { Beside } from './beside';
export { Formation } from './formation';
export { focusConfirmation, FormationForm, PairForm, flagItem, NearbyList, type NearbyItem } from './forms';
export { Orientation } from './orientation';
export { Footnote, quietWarning, FormationButtons, PromptLine, type Prompt } from './panels';
export { SAME_COORDINATES } from './places';
