import { withTextFrom } from '../../text/with-text';

export const withSoloText = withTextFrom(() => import('./text'));
