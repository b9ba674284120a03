// A browser remembers that a script failed, and after an upgrade the script is gone. Only a reload mends either.
import { signal } from '@preact/signals';
import { delay } from 'es-toolkit';
import * as z from 'zod';
import { tabArea } from '../storage/area';
import { draftSlot } from '../storage/draft';
import { api } from './api';
import { hasOfflineCopy } from './offline';

const RELOAD_AGAIN_MS = 60_000;
const ASK_AGAIN_MS = 3000;
const LEAVING_MS = 10_000;

const reloadedAt = draftSlot('reloaded', z.number());

/** How far the mending of a failed load has come. */
export const recovery = signal<'idle' | 'trying' | 'no-server' | 'failed'>('idle');

let leftAt = -Infinity;

/** Firefox fails a page's loads as soon as it is asked for another, and a reload would then call that off. */
async function unlessLeaving(): Promise<void> {
  if (performance.now() - leftAt < LEAVING_MS) await delay(LEAVING_MS);
}

function wasReloaded(): boolean {
  return performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload');
}

/** Returns false if a reload was just tried, since a lasting fault would loop. */
export function reloadOnce(): boolean {
  if (Math.abs(Date.now() - (reloadedAt.read() ?? 0)) < RELOAD_AGAIN_MS) return false;
  reloadedAt.write(Date.now());
  // With no storage, the last attempt can be known only by how this page was opened.
  if (tabArea.isFailing.peek() && wasReloaded()) return false;
  location.reload();
  return true;
}

/** A reload without the server would leave the browser's own error page. */
async function waitForServer(): Promise<void> {
  while (!(await api.server()).ok) {
    recovery.value = 'no-server';
    await delay(ASK_AGAIN_MS);
  }
}

/** For a change of language. */
export async function reloadWhenPossible(): Promise<void> {
  if (!(await hasOfflineCopy())) await waitForServer();
  location.reload();
}

export async function recover(): Promise<void> {
  if (recovery.peek() === 'trying' || recovery.peek() === 'no-server') return;
  recovery.value = 'trying';
  await waitForServer();
  await unlessLeaving();
  recovery.value = reloadOnce() ? 'trying' : 'failed';
}

/** For a person who asks, however lately it was tried. */
export function tryAgain(): void {
  reloadedAt.clear();
  if (recovery.peek() === 'failed') location.reload();
  else void recover();
}

/** The offline copy is always of one whole version, so with one there is no need to wait for the server. */
async function recoverScripts(): Promise<void> {
  const hasCopy = await hasOfflineCopy();
  await unlessLeaving();
  if (!(hasCopy && reloadOnce())) await recover();
}

/** A worker whose script did not load has no error of its own to report. */
export function recoverFromLostWorker(worker: Worker): void {
  worker.addEventListener('error', (event: Event) => void (event instanceof ErrorEvent || recoverScripts()));
}

export function recoverFromLostScripts(): void {
  window.addEventListener('beforeunload', () => (leftAt = performance.now()));
  window.addEventListener('vite:preloadError', () => void recoverScripts());
}

/** A page's security policy names the nodes that there were when it loaded. A match may move to a newer one. */
export function recoverFromNewNodes(): void {
  document.addEventListener('securitypolicyviolation', ({ blockedURI }) => {
    if (/^wss?:/.test(blockedURI) && blockedURI.includes('sessionId=')) reloadOnce();
  });
}
