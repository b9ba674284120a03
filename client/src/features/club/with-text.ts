import { withTextFrom } from '../../text/with-text';

export const withClubText = withTextFrom(() => import('./text'));
