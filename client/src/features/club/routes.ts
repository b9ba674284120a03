import { clubRoutes } from '@tabletop-tanks/shared/club';
import { clientFor } from '../../data/net/api';

export const clubApi = clientFor(clubRoutes);
