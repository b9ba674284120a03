import { withTextFrom } from '../../text/with-text';

export const withShowText = withTextFrom(() => import('./text'));
