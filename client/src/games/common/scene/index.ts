export { Beside } from './beside';
export { Formation } from './formation';
export {
  describeLandmark,
  focusConfirmation,
  FormationForm,
  PairForm,
  flagItem,
  NearbyList,
  type Landmark,
  type NearbyItem,
} from './forms';
export { Orientation, SAME_COORDINATES } from './orientation';
export { ActionRow, quietWarning, FormationButtons, PromptLine, type Prompt } from './panels';
export { partyBadge } from './party-badge';
export { pennantOf } from './pennant';
