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
export { LineUp, type Offer } from './line-up';
export { Orientation, SAME_COORDINATES } from './orientation';
export { ActionRow, quietWarning, FormationButtons, MoveButton, PromptLine, type Prompt } from './panels';
export { partyBadge } from './party-badge';
export { pennantOf } from './pennant';
export { withLineUp, type NextMoveView } from './with-line-up';
