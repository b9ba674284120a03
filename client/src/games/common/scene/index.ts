export { Beside } from './beside';
export { Formation } from './formation';
export { focusConfirmation, FormationForm, PairForm, sightFlag, Sightings, type Sighting } from './forms';
export { Outlook } from './outlook';
export { Footnote, quietWarning, FormationButtons, PromptLine, type Prompt } from './panels';
export { MEASURED_PLACES } from './places';
