// The table of all routes, by feature.
import { adminRoutes } from './admin/routes';
import { alertRoutes } from './alerts/routes';
import { clubRoutes } from './club/routes';
import { matchRoutes } from './match/routes';
import { playerRoutes } from './player/routes';
import type { Routes } from './protocol/route';

export const ROUTES: Readonly<Record<string, Routes>> = {
  admin: adminRoutes,
  match: matchRoutes,
  player: playerRoutes,
  alerts: alertRoutes,
  club: clubRoutes,
};
