// Reloads the page when a script fails to load. Browsers cache the failure, and an upgrade removes old scripts.
import { signal } from '@preact/signals';
import { delay } from 'es-toolkit';
import * as z from 'zod';
import { tabArea } from '../storage/area';
import { draftSlot } from '../storage/slot';
import { api } from './api';
import { hasOfflineCopy } from './offline';

const RELOAD_AGAIN_MS = 60_000;
const SERVER_RETRY_MS = 3000;
const NAVIGATION_MS = 10_000;

const reloadedAt = draftSlot('reloaded', z.number());

/** The progress of recovering from a failed load. */
export const recovery = signal<'idle' | 'trying' | 'no-server' | 'failed'>('idle');

let leftAt = -Infinity;

/** Waits if the user is navigating away. Firefox fails pending loads then, and a reload would cancel the navigation. */
async function waitIfNavigating(): Promise<void> {
  if (performance.now() - leftAt < NAVIGATION_MS) await delay(NAVIGATION_MS);
}

function wasReloaded(): boolean {
  return performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload');
}

/** Reloads the page. Returns false instead if it just did, so that a lasting failure cannot cause a reload loop. */
export function reloadOnce(): boolean {
  if (Math.abs(Date.now() - (reloadedAt.read() ?? 0)) < RELOAD_AGAIN_MS) return false;
  reloadedAt.write(Date.now());
  // If storage is unavailable, detect a previous attempt by whether this page was opened by a reload.
  if (tabArea.isFailing.peek() && wasReloaded()) return false;
  location.reload();
  return true;
}

/** Call before reloading: a reload while the server is down would show the browser's error page. */
async function waitForServer(): Promise<void> {
  while (!(await api.server()).ok) {
    recovery.value = 'no-server';
    await delay(SERVER_RETRY_MS);
  }
}

/** Reloads as soon as the page can load again, from the offline copy or from the server. */
export async function reloadWhenPossible(): Promise<void> {
  if (!(await hasOfflineCopy())) await waitForServer();
  location.reload();
}

export async function recover(): Promise<void> {
  if (recovery.peek() === 'trying' || recovery.peek() === 'no-server') return;
  recovery.value = 'trying';
  await waitForServer();
  await waitIfNavigating();
  recovery.value = reloadOnce() ? 'trying' : 'failed';
}

/** For the user's retry button, which ignores the limit on how often to reload. */
export function tryAgain(): void {
  reloadedAt.clear();
  if (recovery.peek() === 'failed') location.reload();
  else void recover();
}

/** The offline copy holds every script of one version, so if there is one, reload without waiting for the server. */
async function recoverScripts(): Promise<void> {
  const hasCopy = await hasOfflineCopy();
  await waitIfNavigating();
  if (!(hasCopy && reloadOnce())) await recover();
}

/** Recovers if a worker's script fails to load. That fires a plain Event, while a thrown error fires an ErrorEvent. */
export function recoverFromLostWorker(worker: Worker): void {
  worker.addEventListener('error', (event: Event) => void (event instanceof ErrorEvent || recoverScripts()));
}

export function recoverFromLostScripts(): void {
  window.addEventListener('beforeunload', () => (leftAt = performance.now()));
  window.addEventListener('vite:preloadError', () => void recoverScripts());
}

/** Reloads if the Content Security Policy blocks a socket, as when a match moves to a node added after the page loaded. */
export function recoverFromNewNodes(): void {
  document.addEventListener('securitypolicyviolation', ({ blockedURI }) => {
    if (/^wss?:/.test(blockedURI) && blockedURI.includes('sessionId=')) reloadOnce();
  });
}
