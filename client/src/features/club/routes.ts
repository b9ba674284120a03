import { clubRoutes } from '@tabletop-tanks/shared/club/routes';
import { clientFor } from '../../data/net/api';

export const clubApi = clientFor(clubRoutes);
