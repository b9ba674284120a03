import { withTextFrom } from '../../text/with-text';

export const withPlayerText = withTextFrom(() => import('./text'));
